"""TLS to PostgreSQL. Each case has a process of its own, since libpq reads the environment."""

import os
import subprocess
import sys

import pytest

from tests.postgres import Postgres

pytestmark = pytest.mark.slow

PROBE = """
import encodings.idna, os, ssl, sys
import psycopg
from linkhall_service.store.postgres.database import Postgres

{prelude}
with psycopg.connect(sys.argv[1].partition("?")[0]) as plain_libpq:
    print("libpq", plain_libpq.pgconn.ssl_in_use)
with Postgres(sys.argv[1], serving=True).connection() as ours:
    print("ours", ours.pgconn.ssl_in_use)
"""
NOT_AS_ROOT = "os.geteuid() or os.setuid(65534)"


@pytest.fixture(scope="module")
def secure(postgres):
    with Postgres(tls=True) as running:
        yield running


def probe(url, home, prelude=""):
    ours = ("PG", "SSL_CERT")
    environment = {name: text for name, text in os.environ.items() if not name.startswith(ours)}
    command = [sys.executable, "-c", PROBE.format(prelude=prelude), url]
    environment["HOME"] = str(home)
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    return done.stdout + done.stderr


@pytest.mark.parametrize("query", ["", "?sslmode=require"])
def test_a_home_that_cannot_be_read_does_not_turn_tls_off(secure, tmp_path, query):
    (home := tmp_path / "home").mkdir(mode=0)
    try:
        assert probe(secure.url() + query, home, NOT_AS_ROOT) == "libpq False\nours True\n"
    finally:
        home.rmdir()


def test_any_other_fall_to_plain_text_is_logged_unless_it_was_asked_for(secure, tmp_path):
    (tmp_path / ".postgresql").mkdir()
    (tmp_path / ".postgresql/postgresql.crt").write_text("Not a certificate")
    assert "database_not_encrypted" in probe(secure.url(), tmp_path)
    assert probe(f"{secure.url()}?sslmode=disable", tmp_path) == "libpq False\nours False\n"


def test_verify_full_trusts_a_named_file_or_what_python_trusts(secure, tmp_path):
    url = f"{secure.url()}?sslmode=verify-full"
    assert "root.crt" in probe(url, tmp_path)
    assert "ours True" in probe(f"{url}&sslrootcert={secure.certificate}", tmp_path)
    assert "certificate verify failed" in probe(f"{url}&sslrootcert=system", tmp_path)
    trusting = (
        f"paths = ssl.get_default_verify_paths()._replace(cafile='{secure.certificate}')\n"
        "ssl.get_default_verify_paths = lambda: paths"
    )
    assert "ours True" in probe(f"{url}&sslrootcert=system", tmp_path, trusting)
