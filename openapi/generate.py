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
TO_SYNCHRONOUS = {
    r"import asyncio\n": "import time\n",
    r"await asyncio\.to_thread\(([\w.]+)(?:, )?": r"\1(",
    r"asyncio\.sleep": "time.sleep",
    r"\.asyncio\(": ".sync(",
    r"\b(async|await) ": "",
    r"Async": "",
    r"_async_": "_",
    r"\ba(close|read|iter_sse|connect_sse)\b": r"\1",
    r"__a(enter|exit)__": r"__\1__",
}


def loosen(node: Any) -> Any:
    """A released client must go on working when replies gain fields and values."""
    if isinstance(node, list):
        return [loosen(item) for item in node]
    if not isinstance(node, dict):
        return node
    return {k: loosen(v) for k, v in node.items() if k not in ("enum", "additionalProperties")}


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


def synchronous(source: str) -> str:
    for pattern, replacement in TO_SYNCHRONOUS.items():
        source = re.sub(pattern, replacement, source)
    return f"# Written by `make generate` from asynchronous.py.\n{source}"


def run(module: str, *arguments: object) -> None:
    subprocess.run([sys.executable, "-m", module, *map(str, arguments)], check=True, cwd=ROOT)


def main() -> None:
    document = openapi_document(Registry(BUILT_IN))  # whatever else is installed here
    (ROOT / "openapi/openapi.json").write_text(json.dumps(document, indent=2) + "\n")
    generated = CLIENT / "generated"
    shutil.rmtree(generated, ignore_errors=True)
    with tempfile.TemporaryDirectory() as scratch:
        loose, config = Path(scratch, "openapi.json"), Path(scratch, "config.json")
        loose.write_text(json.dumps(for_the_generator(document)))
        config.write_text(json.dumps({"post_hooks": []}))
        flags = ["--meta=none", "--fail-on-warning", f"--output-path={generated}"]
        run("openapi_python_client", "generate", f"--path={loose}", f"--config={config}", *flags)
    (generated / "synchronous.py").write_text(synchronous((CLIENT / "asynchronous.py").read_text()))
    run("ruff", "check", "--quiet", "--fix-only", "--unsafe-fixes", generated)
    run("ruff", "format", "--quiet", generated)


if __name__ == "__main__":
    main()
