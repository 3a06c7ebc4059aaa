"""Every kind of token in every match of a chain, after each way of revoking it."""

from contextlib import ExitStack

import pytest

from tests.api import Api, at_once, bearer, ok
from tests.chains.evening import WAYS, Evening
from tests.earlier import RELEASE_1_1, install
from tests.operations.nodes import linkhall, nodes_on
from tests.server import Server

ENDS = {"token": "Bo watches", "invite": "spectator", "keep_out": "Bo", "group": "host"}


@pytest.fixture(scope="module")
def nodes(postgres, tmp_path_factory):
    folder = tmp_path_factory.mktemp("nodes")
    with (
        nodes_on(folder, postgres.new_database(), "--no-rate-limit") as (one, other),
        Api(one.url) as first,
        Api(other.url) as second,
    ):
        yield first, second


def revoke_under_streams(evening, way, index, reader):
    """The streams keep every match in the reader's memory, and those of a revoked token end."""
    with ExitStack() as stack:
        ending = []
        for match in evening.matches(reader):
            next(stack.enter_context(match.stream(evening.tokens["Ada"])))
            ending.append(stack.enter_context(match.stream(evening.tokens[ENDS[way]])))
            next(ending[-1])
        evening.revoke(way, index)
        assert [list(updates) for updates in ending] == [[], [], []]
        evening.check(reader)


@pytest.mark.parametrize("index", range(3))
@pytest.mark.parametrize("way", WAYS)
def test_on_one_node_and_in_the_next_rematch(api, way, index):
    evening = Evening(api)
    revoke_under_streams(evening, way, index, api)
    evening.play_on()
    evening.check()


@pytest.mark.parametrize("index", range(3))
@pytest.mark.parametrize("way", WAYS)
def test_another_node_ends_its_streams(nodes, way, index):
    revoke_under_streams(Evening(nodes[0]), way, index, nodes[1])


@pytest.mark.parametrize("index", range(3))
@pytest.mark.parametrize("way", WAYS)
def test_another_node_that_is_not_told_takes_no_revoked_token(nodes, way, index):
    evening = Evening(nodes[0])
    evening.check(nodes[1])
    evening.revoke(way, index)
    evening.check(nodes[1])


def test_of_replacements_that_race_on_two_nodes_one_holds_everywhere(nodes):
    evening = Evening(nodes[0])
    matches = [match for api in nodes for match in evening.matches(api)]

    def replace(match):
        return ok(match.post(evening.key, "/players/p2/token"), 201)["token"]

    tokens = [evening.tokens["Bo"], *at_once(replace, matches * 2)]
    [working] = {tuple(each for each in tokens if match.get(each).is_success) for match in matches}
    assert len(working) == 1
    assert working != (evening.tokens["Bo"],)


@pytest.mark.slow
def test_chains_that_release_1_1_stored(new_database, tmp_path):
    def replace_in_latest(evening):
        evening.revoke("token", -1)
        evening.revoke("invite", -1)

    database, cases = new_database(), [(way, index) for way in WAYS for index in range(3)]
    earlier = Server(tmp_path, database, "--no-rate-limit", program=install(RELEASE_1_1).program)
    with earlier, Api(earlier.url) as api:
        evenings = [(Evening(api), *case) for case in cases]
        evenings += [(Evening(api, between=replace_in_latest), *case) for case in cases]
    with Server(tmp_path, database, "--no-rate-limit") as server, Api(server.url) as api:
        for evening, way, index in evenings:
            evening.api = api
            path = f"/v1/groups/{evening.group['id']}/matches"
            listed = ok(api.get(path, headers=bearer(evening.key)))["matches"]
            assert [match["players"][0]["kicked"] for match in listed] == [False] * 3
            evening.check()
            evening.revoke(way, index)
            evening.check()
    assert linkhall("check", "--database", database).exit_code == 0
