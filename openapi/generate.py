"""Writes openapi.json, and the Python client's `generated` package from it."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from linkhall_domain.engine.registry import Registry
from linkhall_domain.games import BUILT_IN
from linkhall_service.bootstrap import openapi_document

ROOT = Path(__file__).parent.parent
CLIENT = ROOT / "clients/python/linkhall_client"

# Each union that a newer server may add to, and the model that takes what the client does not know.
OPEN_UNIONS = {
    "Command": "UnknownCommand",
    "EventData": "UnknownEvent",
    "Rules": "UnknownRules",
    "RulesView": "UnknownRules",
    "State": "UnknownState",
}
# `state.game == "linko"` narrows a union only if every tag in it is a literal. So checkers are
# told that an unknown kind's tag is "unknown". At run time it is the tag that came.
LITERAL_TAG = r"""    \1: Literal["unknown"]
    additional_properties: dict[str, Any]

    def __init__(self, \1: str) -> None:
        self.\1 = cast(Literal["unknown"], \1)
        self.additional_properties = {}"""
TO_SYNCHRONOUS = {
    r"linkhall_client\.asynchronous": "linkhall_client.generated.synchronous",
    r"import asyncio\n": "import time\n",
    r"await asyncio\.to_thread\(([\w.]+)(?:, )?": r"\1(",
    r"asyncio\.sleep": "time.sleep",
    r"\.asyncio\(": ".sync(",
    r"\b(async|await) ": "",
    r"Async": "",
    r"_async_": "_",
    r"\ba(close|closing|read|iter_sse|connect_sse)\b": r"\1",
    r"__a(enter|exit)__": r"__\1__",
}


def loosen(node: Any) -> Any:
    """A released client must go on working when replies gain fields and values."""
    if isinstance(node, list):
        return [loosen(item) for item in node]
    if not isinstance(node, dict):
        return node
    limits = ("enum", "allOf", "additionalProperties")  # an `allOf` of ours only wraps an enum
    return {key: loosen(value) for key, value in node.items() if key not in limits}


def for_the_generator(document: dict[str, Any]) -> dict[str, Any]:
    loose: dict[str, Any] = loosen(document)
    schemas = loose["components"]["schemas"]
    for union, unknown in OPEN_UNIONS.items():
        tag = schemas[union].pop("discriminator")["propertyName"]
        schemas[union]["oneOf"].append({"$ref": f"#/components/schemas/{unknown}"})
        schemas[unknown] = {
            "type": "object",
            "description": "A kind that is newer than this client. Read its fields as a dict's.",
            "properties": {tag: {"type": "string"}},
            "required": [tag],
        }
    return loose


def make_narrowable(unknown_model: Path) -> None:
    fields = r"    (\w+): str\s+additional_properties: .*"
    source = re.sub(fields, LITERAL_TAG, unknown_model.read_text())
    source = source.replace("from typing import ", "from typing import Literal, cast, ", 1)
    unknown_model.write_text(source.replace("@_attrs_define", "@_attrs_define(init=False)"))


def name_unions(index: Path, schemas: dict[str, Any]) -> None:
    names = "".join(f'"{union}", ' for union in OPEN_UNIONS)
    source = index.read_text().replace("__all__ = (", f"__all__ = ({names}")
    for union in OPEN_UNIONS:
        kinds = " | ".join(kind["$ref"].rpartition("/")[2] for kind in schemas[union]["oneOf"])
        source += f"\n{union} = {kinds}\n"
    index.write_text(source)


def write_synchronous(package: Path) -> None:
    package.mkdir()
    for module in (CLIENT / "asynchronous").glob("*.py"):
        source = module.read_text()
        for pattern, replacement in TO_SYNCHRONOUS.items():
            source = re.sub(pattern, replacement, source)
        origin = f"# Written by `make generate` from asynchronous/{module.name}.\n"
        (package / module.name).write_text(origin + source)


def run(module: str, *arguments: object) -> None:
    subprocess.run([sys.executable, "-m", module, *map(str, arguments)], check=True, cwd=ROOT)


def main() -> None:
    document = openapi_document(Registry(BUILT_IN))  # whatever else is installed here
    (ROOT / "openapi/openapi.json").write_text(json.dumps(document, indent=2) + "\n")
    generated, loosened = CLIENT / "generated", for_the_generator(document)
    shutil.rmtree(generated, ignore_errors=True)
    with tempfile.TemporaryDirectory() as scratch:
        loose, config = Path(scratch, "openapi.json"), Path(scratch, "config.json")
        loose.write_text(json.dumps(loosened))
        config.write_text(json.dumps({"post_hooks": []}))
        flags = ["--meta=none", "--fail-on-warning", f"--output-path={generated}"]
        run("openapi_python_client", "generate", f"--path={loose}", f"--config={config}", *flags)
    for unknown_model in generated.glob("models/unknown_*.py"):
        make_narrowable(unknown_model)
    name_unions(generated / "models/__init__.py", loosened["components"]["schemas"])
    write_synchronous(generated / "synchronous")
    run("ruff", "check", "--quiet", "--fix-only", "--unsafe-fixes", generated)
    run("ruff", "format", "--quiet", generated)


if __name__ == "__main__":
    main()
