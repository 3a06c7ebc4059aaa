import json
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from openapi_spec_validator import validate

from linkhall_domain.refusals import RefusalCode
from linkhall_service.http.problems import STATUS
from tests.server import Server, patched

FILE = Path(__file__).parents[2] / "openapi/openapi.json"
DOCUMENT = json.loads(FILE.read_text())
SCHEMAS = DOCUMENT["components"]["schemas"]


def is_typed(schema):
    if "anyOf" in schema or "oneOf" in schema:
        return all(map(is_typed, schema.get("anyOf", schema.get("oneOf"))))
    if schema.get("type") == "array":
        return is_typed(schema.get("items", {}))
    if isinstance(schema.get("additionalProperties"), dict):
        return is_typed(schema["additionalProperties"])
    if schema.get("type") == "object":
        return bool(schema.get("properties")) and all(map(is_typed, schema["properties"].values()))
    return "type" in schema or "$ref" in schema


def test_the_server_serves_the_committed_document(either_server):
    assert httpx.get(f"{either_server.url}/openapi.json", timeout=60).json() == DOCUMENT


def test_the_server_leaves_writing_the_document_to_a_worker(tmp_path):
    program = patched("from linkhall_service.http.openapi import document", "del document.build")
    with Server(tmp_path, program=program) as server:
        assert httpx.get(f"{server.url}/openapi.json", timeout=60).json() == DOCUMENT


def test_a_linter_accepts_it():
    assert validate(DOCUMENT) is None


def test_nothing_is_untyped_or_undescribed():
    assert [name for name, schema in SCHEMAS.items() if not is_typed(schema)] == []
    fields = {
        f"{name}.{field}": about
        for name, schema in SCHEMAS.items()
        for field, about in schema.get("properties", {}).items()
    }
    assert [
        name for name, part in {**SCHEMAS, **fields}.items() if not part.get("description")
    ] == []


def test_every_error_code_has_a_status_and_is_documented():
    assert (
        set(STATUS)
        == set(RefusalCode.__args__)
        == set(SCHEMAS["Problem"]["properties"]["code"]["enum"])
    )
    page = (FILE.parents[1] / "docs/api.md").read_text()
    assert [code for code in STATUS if f"`{code}`" not in page] == []


@pytest.mark.parametrize("union", ["Command", "Rules"])
def test_requests_refuse_unknown_fields(union):
    for ref in SCHEMAS[union]["discriminator"]["mapping"].values():
        assert SCHEMAS[ref.rpartition("/")[2]]["additionalProperties"] is False


def test_a_generator_takes_the_document_as_it_is_without_a_warning(tmp_path):
    (tmp_path / "config.json").write_text('{"post_hooks": []}')
    command = [sys.executable, "-m", "openapi_python_client", "generate", f"--path={FILE}"]
    command += ["--fail-on-warning", "--config=config.json"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
