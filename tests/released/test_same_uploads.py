"""A file that the real 1.1.0 took keeps its id, whichever way its text was saved."""

import pytest

from linkhall_domain.games.rise.playsets.files import BUILT_IN, built_in_file
from tests.api import Api, ok
from tests.domain.links.code_pages import full_decks, saved_as
from tests.earlier import RELEASE_1_1, install
from tests.server import Server

pytestmark = pytest.mark.slow


def uploads():
    for name, page, _, faces in full_decks():
        for encoding in (page, "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
            yield f"{name} in {encoding}", "decks", saved_as(encoding, faces), "text/csv"
        yield f"{name}, labelled", "decks", saved_as(page, faces), f"text/csv; charset={page}"
    for name in BUILT_IN:
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            body = built_in_file(name).decode().encode(encoding)
            yield f"{name} in {encoding}", "playsets", body, "application/toml"


def ids_at(server):
    with Api(server.url) as api:
        return {
            name: ok(api.post(f"/v1/{route}", content=body, headers={"Content-Type": kind}), 201)[
                "id"
            ]
            for name, route, body, kind in uploads()
        }


def test_decks_and_playsets_keep_their_ids(sqlite_server, tmp_path):
    with Server(tmp_path, None, "--no-rate-limit", program=install(RELEASE_1_1).program) as earlier:
        assert ids_at(sqlite_server) == ids_at(earlier)
