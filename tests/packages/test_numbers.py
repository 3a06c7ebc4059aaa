"""A game whose players fill in a number, and the typed models that its author generates."""

import re
import shlex
import sys
from pathlib import Path
from typing import Annotated

import pytest
from msgspec import Meta, defstruct

from linkhall_domain.messages import Action, Command
from linkhall_domain.testing import Chance
from tests.api import Api, ok, problem
from tests.packages.installing import AUCTION, ROOT, Site
from tests.server import Server

RANDOM_PLAY = """
import pytest
from msgspec.structs import replace
from linkhall_domain.testing import RandomPlay

class TestAuction(RandomPlay):
    @pytest.fixture
    def table(self):
        return "auction", 4, {}

    def check_conserved(self, sitting):
        assert all(bid is None or 0 <= bid <= 100 for bid in sitting.state.bids)

    def disguise(self, state, seat, rng):
        bids = (b if s == seat or b is None else b + 1 for s, b in enumerate(state.bids))
        return replace(state, bids=tuple(bids))

    def disguise_event(self, event, seat, rng):
        return replace(event, chips=0) if hasattr(event, "chips") else event
"""
TYPED = """
import sys
from linkhall_client import Linkhall
from my_hall.models import AuctionBid, AuctionState

match = Linkhall(sys.argv[1]).create_match("auction")
ada, _ = match.join("Ada"), match.join("Bo")
match.start()
print(AuctionState.from_dict(ada.send(AuctionBid(chips=42)).match.state.to_dict()).your_bid)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return Site(tmp_path_factory.mktemp("site")).add("auction", AUCTION)


@pytest.fixture(scope="module")
def server(site):
    with Server(site.folder, env=site.environment) as running:
        yield running


def test_a_bid_is_one_action_with_a_label_and_a_range(server):
    with Api(server.url) as api:
        table = api.open("auction")
        [action] = table.view(0, actions="true", lang="it")["actions"]
        assert (action["fill"], action["text"]) == (["chips"], "Bid (gladly: sì)")
        schemas = ok(api.get("/openapi.json"))["components"]["schemas"]
        chips = schemas["AuctionBid"]["properties"]["chips"]
        assert (chips["type"], chips["minimum"], chips["maximum"]) == ("integer", 0, 100)
        assert problem(table.send(0, action["command"], chips=101)) == (400, "invalid")


@pytest.mark.slow
def test_random_play_plays_it(site):
    (site.folder / "test_auction.py").write_text(RANDOM_PLAY)
    assert " passed" in site.check(sys.executable, "-m", "pytest", "test_auction.py")


@pytest.mark.parametrize(
    ("kind", "numbers"),
    [
        (Annotated[int, Meta(ge=0, le=3)], {0, 1, 2, 3}),
        (Annotated[int, Meta(gt=-2, lt=1, description="Few.")] | None, {-1, 0}),
        (Annotated[int, Meta(ge=1, le=10, multiple_of=5)], {5, 10}),
    ],
)
def test_chance_fills_in_every_number_of_the_range_and_no_other(kind, numbers):
    bid = defstruct("Bid", [("chips", kind)], bases=(Command,), frozen=True)
    chance = Chance(0)
    assert {chance.fill(Action(bid(0), ("chips",))).chips for _ in range(100)} == numbers


@pytest.mark.slow
def test_the_guides_commands_give_typed_models(site, server):
    guide = (ROOT / "docs/add-a-game.md").read_text().replace("http://localhost:8000", server.url)
    typescript, python = map(shlex.split, re.findall(r"^.*/openapi.json --.*", guide, re.MULTILINE))
    site.check(ROOT / "clients/typescript/node_modules/.bin" / typescript[1], *typescript[2:])
    assert "export type AuctionState =" in (site.folder / "my-hall.d.ts").read_text()
    site.check(Path(sys.executable).with_name(python[0]), *python[1:])
    assert site.check(sys.executable, "-c", TYPED, server.url) == "42\n"
