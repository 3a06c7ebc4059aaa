"""Names, crossed revisions, and writing after the end."""

import pytest

from linkhall_domain.refusals import Refusal
from tests.domain.rise.cockpit import Cockpit
from tests.domain.sitting import HOST, refused

DAY = 24 * 3600


def one_scene(**options):
    rise = Cockpit(**options)
    rise.turn_up("warmth")
    rise.write(0, "First.")
    rise.resolve("mission", note="A note.")
    return rise


@pytest.mark.parametrize(
    ("command", "which", "saved", "seat", "reason"),
    [
        ("rise.revise", {"passage": 1}, "First.", 0, "passage_changed"),
        ("rise.revise_note", {"scene": 1}, "A note.", 1, "note_changed"),
    ],
)
def test_of_two_saves_that_cross_the_later_is_stale(command, which, saved, seat, reason):
    rise = one_scene()
    rise.send(0, command, **which, text="One.", replaces=saved)
    with pytest.raises(Refusal) as refusal:
        rise.send(seat, command, **which, text="Two.", replaces=saved)
    assert (refusal.value.code, refusal.value.reason) == ("stale", reason)
    rise.send(seat, command, **which, text=None, replaces="One.")
    rise.send(0, command, **which, text="Three.", replaces="")
    assert rise.send(0, command, **which, text="Four.")[0]["text"] == "Four."


def test_a_passage_that_the_view_has_dropped_is_still_compared():
    rise = Cockpit()
    rise.turn_up("warmth")
    for number in range(1, 31):
        rise.write(0, f"Passage {number}.")
    with refused("stale"):
        rise.send(0, "rise.revise", passage=2, text="New.", replaces="Passage 3.")
    rise.send(0, "rise.revise", passage=2, text="New.", replaces="Passage 2.")
    rise.send(0, "rise.revise", passage=3, text="New.", replaces="Passage 3.")


def test_names_are_given_and_taken_away_also_after_the_end():
    rise = one_scene()
    rise.turn_up()
    rise.send(1, "rise.name", subject="scene", scene=2, text="Landfall")
    rise.send(1, "rise.name", subject="pilot", text="Kestrel")
    rise.send(HOST, "table.abandon")
    rise.send(0, "rise.name", subject="story", text="Book One")
    names = {"story": "Book One", "pilots": [None, "Kestrel"], "scenes": [None, "Landfall"]}
    assert rise.sees()["names"] == names
    rise.send(1, "rise.name", subject="story", text=None)
    assert rise.sees()["names"] == names | {"story": None}


@pytest.mark.parametrize(
    ("subject", "scene"), [("scene", None), ("scene", 0), ("scene", 2), ("story", 1), ("pilot", 1)]
)
def test_only_a_scene_whose_cards_are_up_can_be_named(subject, scene):
    with refused("illegal_move"):
        one_scene().send(0, "rise.name", subject=subject, scene=scene, text="Name")


ENDINGS = {
    "expired": lambda rise: rise.wait(181 * DAY),
    "pilot_left": lambda rise: rise.send(1, "table.leave"),
    "host": lambda rise: [rise.send(HOST, kind) for kind in ("table.pause", "table.abandon")],
    "pilots_wish": lambda rise: [rise.both(kind) for kind in ("rise.end_story", "rise.close")],
}


@pytest.mark.parametrize("reason", ENDINGS)
def test_however_a_story_ended_its_epilogue_can_be_written(reason):
    rise = one_scene(table={"expires_after_days": 180})
    rise.turn_up("warmth")
    rise.write(1, "In the last scene.")
    ENDINGS[reason](rise)
    assert rise.match.table.result.reason == reason
    assert rise.write(0, "Years later.")[0]["scene"] is None
    assert [each["text"] for each in rise.sees()["passages"]] == ["Years later."]
    assert rise.write(0, "Begun before the end.", scene=2)[0]["scene"] == 2


def test_version_2_takes_no_passage_after_the_end():
    rise = one_scene(rules_version=2)
    rise.send(HOST, "table.abandon")
    with refused("wrong_phase"):
        rise.write(0, "Years later.")
