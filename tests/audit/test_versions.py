"""Each command is judged by the versions that it recorded, and can use nothing newer."""

import dataclasses
import subprocess
from typing import Annotated

import pytest
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.table.state import Settings
from linkhall_domain.engine.table_rules.opening import create
from linkhall_domain.engine.table_rules.rules import RULES
from linkhall_domain.engine.versions import FIRST, Versions
from linkhall_domain.fields import Since
from linkhall_domain.messages import Action, Command, PublicEvent
from linkhall_domain.testing import sitting as sittings
from linkhall_service.audit.commands import verify
from linkhall_service.audit.file import read_audit
from linkhall_service.audit.verification import ExitStatus, examine
from tests.audit.forgery import first_of, forge, rechain
from tests.audit.matches import audit_of, events_of, examined, run, short_match
from tests.domain.sitting import HOST, NOON, Sitting, refused
from tests.earlier import install
from tests.games import GAMES

LINKO = GAMES["linko"]


class LaterRules(LINKO.rules, frozen=True, tag="linko"):
    jokers: Annotated[int | UnsetType, Since(2)] = UNSET


class LaterSettings(Settings, frozen=True):
    quiet: Annotated[bool | UnsetType, Since(2)] = UNSET


class Knock(Command, frozen=True, tag="linko.knock"):
    since = 2


class Wave(Command, frozen=True, tag="linko.wave"):
    hands: Annotated[int | UnsetType, Since(2)] = UNSET


class Finger(Struct, frozen=True):
    bent: Annotated[bool | UnsetType, Since(3)] = UNSET
    beside: "Finger | None" = None


class Point(Command, frozen=True, tag="linko.point"):
    fingers: Annotated[tuple[Finger, ...], Meta(max_length=5)] | None = None


class Knocked(PublicEvent, frozen=True, tag="linko.knocked"):
    since = 2


class Waved(PublicEvent, frozen=True, tag="linko.waved"):
    pass


# Linko as a later release might have it.
LATER = Registry(
    [
        dataclasses.replace(
            LINKO,
            rules_version=2,
            rules=LaterRules,
            commands=(Knock, Wave, Point),
            events=(*LINKO.events, Knocked, Waved),
            decide=lambda umpire, seat, move: umpire.emit(
                Knocked() if move == Knock() else Waved()
            ),
            evolve=lambda state, event, moment: (
                state if event in (Knocked(), Waved()) else LINKO.evolve(state, event, moment)
            ),
            actions=lambda state, seat: map(Action, (Knock(), Wave(), Wave(2))),
            allowed=lambda state, seat: (Knock, Wave),
        )
    ]
)


@pytest.fixture
def later(monkeypatch):
    monkeypatch.setattr(sittings, "installed_games", lambda: LATER)
    monkeypatch.setattr(sittings, "_any", LATER.fill)

    def play(*moves, **options):
        sitting = Sitting("linko", **options)
        for move in moves:
            sitting.send(0, move)
        sitting.send(HOST, "table.abandon")
        return audit_of(sitting)

    return play


@pytest.fixture(scope="module")
def first_release_says():
    program = [*install().program, "verify", "-"]
    return lambda content: subprocess.run(program, input=content, capture_output=True).returncode


def as_version_1(content, kind=None):
    events = events_of(content)
    for event in [first_of(events, kind)] if kind else events:
        if event.pop("versions", None):
            event["rules_version"] = 1
    return rechain(content, events)


@pytest.mark.parametrize(
    ("moves", "options"), [([Knock()], {}), ([Wave(2)], {}), ([], {"jokers": 3})]
)
def test_what_is_new_needs_version_2(later, first_release_says, moves, options):
    honest = later(*moves, **options)
    assert examine(LATER, read_audit(honest)).status == ExitStatus.SOUND
    assert first_release_says(honest) == ExitStatus.UNKNOWN_RULES
    forged = examine(LATER, read_audit(as_version_1(honest)))
    assert forged.status == ExitStatus.NOT_SOUND
    assert "needs version 2 of the rules, not 1" in forged.fault.expected


def test_a_new_field_that_is_not_used_needs_nothing_and_is_not_stored(later):
    content = as_version_1(later(Wave()))
    assert examine(LATER, read_audit(content)).status == ExitStatus.SOUND
    assert first_of(events_of(content), "linko.waved")["command"] == {"type": "linko.wave"}


def test_the_newest_rules_refuse_a_later_mark_on_a_nested_struct(later):
    later(Point((Finger(),)))
    with refused("illegal_move", "needs version 3 of the rules, not 2"):
        later(Point((Finger(beside=Finger(bent=True)),)))


def test_older_rules_offer_nothing_new(later):
    old, new = Sitting("linko", rules_version=1), Sitting("linko")
    assert (old.actions(0), len(new.actions(0))) == ([Action(Wave())], 3)
    assert set(new.view(0)["allowed"]) - set(old.view(0)["allowed"]) == {"linko.knock"}


def test_a_new_table_command_follows_the_tables_version(monkeypatch):
    class Yield(commands.Chat, frozen=True, tag="table.yield"):
        since = 2

    monkeypatch.setitem(RULES, Yield, RULES[commands.Chat])
    assert Sitting("linko", rules_version=1).send(0, Yield("so"))
    with refused("illegal_move", "needs version 2"):
        Sitting("links-speedy", table_version=1).send(0, Yield("so"))


def test_a_new_setting_brings_an_event_that_stops_the_first_release():
    def opened(versions=None, **new):
        command = commands.Create("7K3M9QXW2B", LaterSettings(LINKO.rules(), **new))
        entries = create(GAMES, command, None, bytes(32), NOON, versions).entries
        return [type(entry.record.data).__name__ for entry in entries]

    assert opened() == opened(FIRST) == ["Created"]
    assert opened(quiet=False) == ["Created", "VersionRequired"]
    with refused("illegal_move", "A setting needs version 2"):
        opened(FIRST, quiet=False)


def test_no_version_falls_below_an_event_of_the_match(later):
    forged = examine(LATER, read_audit(as_version_1(later(Knock()), "table.abandoned")))
    assert (forged.status, forged.fault.expected) == (1, "at least game 2, table 1")


@pytest.mark.parametrize("game", ["linko", "rise", "links-storm"])
def test_the_first_release_leaves_todays_files_unjudged(first_release_says, game):
    assert first_release_says(short_match(game)) == ExitStatus.UNKNOWN_RULES


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"versions": {"game": 99, "table": 2}}, ExitStatus.UNKNOWN_RULES),
        ({"versions": {"game": 1, "table": 99}}, ExitStatus.UNKNOWN_RULES),
        ({"versions": {"game": 0, "table": 2}}, ExitStatus.NOT_SOUND),
        ({"versions": {"game": 1, "table": 1}}, ExitStatus.NOT_SOUND),
        ({"rules_version": 1}, ExitStatus.NOT_SOUND),
    ],
)
def test_recorded_versions_must_be_known_and_agree(change, status):
    content, version = forge(short_match("linko"), "linko.played", lambda e: e.update(change))
    assert (examined(content).status, examined(content).fault.version) == (status, version)


def test_each_command_keeps_its_own_rules_and_every_change_is_listed():
    sitting = Sitting("links-cruel", 0, start=False)
    sitting.join("Ada")
    sitting.match = replace(sitting.match, pinned=FIRST)
    sitting.join("\u0410da")
    sitting.match = replace(sitting.match, pinned=Versions(2, 2))
    sitting.send(HOST, "table.abandon")
    content = audit_of(sitting)
    changes = examined(content).summary.rules_versions
    assert [(c.version, c.game, c.table) for c in changes] == [(1, 3, 3), (3, 1, 1), (4, 2, 2)]
    report = run(verify, content).stdout
    assert "from version 3, 2026-01-01T12:00:00.000Z: game 1, table 1" in report
    assert "Why older rules came back" in report

    events = events_of(content)
    rolls = events[2].pop("rolls")
    events[2] |= {"rules_version": 2, "versions": {"game": 2, "table": 2}, "rolls": rolls}
    assert examined(rechain(content, events)).fault.expected.startswith("name_taken")
