"""Whatever is done to a file, `verify` names the first bad version."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linkhall_service.audit.commands import replay, verify
from linkhall_service.audit.verification import ExitStatus
from tests.audit.forgery import leaves, rechain, renumber
from tests.audit.matches import events_of, examined, run, short_match
from tests.games import GAMES

games = st.sampled_from(list(GAMES))
quickly = settings(derandomize=True, database=None, deadline=None, max_examples=100)
odd_values = st.sampled_from(
    [None, True, -1, 0, 3, 10**30, 1.5, "", "p9", "\x1b[2J\n", "9999-12-31T23:59:59.999Z", [], {}]
)


def change_a_byte(lines, version, data):
    line = lines[version]
    place = data.draw(st.integers(0, len(line) - 1))
    byte = data.draw(st.integers(0, 255).filter(lambda byte: byte != line[place]))
    lines[version] = line[:place] + bytes([byte]) + line[place + 1 :]
    return version


def drop(lines, version, data):
    del lines[version]
    return version


def repeat(lines, version, data):
    place = data.draw(st.integers(version + 1, len(lines)))
    lines.insert(place, lines[version])
    return place


def reorder(lines, version, data):
    other = data.draw(st.integers(1, len(lines) - 1).filter(lambda other: other != version))
    lines[version], lines[other] = lines[other], lines[version]
    return min(version, other)


def cut_off(lines, version, data):
    lines[version:] = [lines[version][: data.draw(st.integers(0, len(lines[version]) - 1))]]
    return version


@pytest.mark.parametrize("tamper", [change_a_byte, drop, repeat, reorder, cut_off])
@quickly
@given(games, st.data())
def test_tampering_is_found_where_it_begins(tamper, game, data):
    lines = short_match(game).splitlines()
    first_bad = tamper(lines, data.draw(st.integers(1, len(lines) - 1)), data)
    verification = examined(b"\n".join(lines))
    assert (verification.status, verification.fault.version) == (ExitStatus.NOT_SOUND, first_bad)


@quickly
@given(games, st.data(), odd_values)
def test_any_changed_outcome_is_found_though_the_chain_is_rebuilt(game, data, value):
    events = events_of(short_match(game))
    event = data.draw(st.sampled_from(events[1:]))
    holder, key = data.draw(st.sampled_from(list(leaves(event["data"]))))
    holder[key] = "other" if json.dumps(holder[key]) == json.dumps(value) else value
    verification = examined(rechain(short_match(game), events))
    assert (verification.status, verification.fault.version) == (
        ExitStatus.NOT_SOUND,
        event["version"],
    )


@quickly
@given(games, st.data())
def test_an_outcome_that_is_left_out_is_missed_though_the_chain_is_rebuilt(game, data):
    events = events_of(short_match(game))
    event = data.draw(st.sampled_from([event for event in events if "command" not in event]))
    events.remove(event)
    verification = examined(rechain(short_match(game), renumber(events)))
    assert (verification.status, verification.fault.version) == (
        ExitStatus.NOT_SOUND,
        event["version"],
    )


@quickly
@given(games, st.data(), odd_values)
def test_no_forgery_passes_for_the_kept_head_or_causes_a_traceback(game, data, value):
    content = short_match(game)
    events, head = events_of(content), examined(content).head
    event = data.draw(st.sampled_from(events[:1]) | st.sampled_from(events))
    holder, key = data.draw(st.sampled_from(list(leaves(event))))
    holder[key] = "other" if json.dumps(holder[key]) == json.dumps(value) else value
    forged = rechain(content, events)
    checked = run(verify, forged, "--head", head)
    told = run(replay, forged, "--at", str(len(events)))
    assert checked.exit_code == ExitStatus.NOT_SOUND
    assert told.exit_code in (0, 1)
    assert "\x1b" not in checked.output + told.output
