import msgspec
import pytest

from linkhall_domain.fields import TO_FILL
from linkhall_domain.games.rise.commands import Describe, Revise
from linkhall_domain.messages import Action
from tests.domain.rise.cockpit import Cockpit
from tests.domain.sitting import refused
from tests.notes.readers import notes


@pytest.fixture
def rise():
    rise = Cockpit()
    rise.turn_up("echo")
    return rise


def texts(rise):
    return [passage["text"] for passage in rise.sees()["passages"]]


def test_the_first_passage_belongs_to_first_say(rise):
    with refused("not_your_turn", "first say"):
        rise.write(1, "Me first.")
    rise.write(0, "One.")
    rise.wait(5)
    rise.write(1, "Two.", scene=1)
    assert rise.sees()["passages"] == [
        {"number": 1, "seat": 0, "at": "2026-01-01T12:00:00.000Z", "text": "One."},
        {"number": 2, "seat": 1, "at": "2026-01-01T12:00:05.000Z", "text": "Two."},
    ]


def test_after_an_offer_both_write(rise):
    with refused("not_your_turn"):
        rise.send(1, "rise.offer")
    rise.send(0, "rise.offer")
    rise.write(1, "Thanks.")
    rise.write(0, "Go on.")
    assert texts(rise) == ["Thanks.", "Go on."]
    with refused("wrong_phase"):
        rise.send(0, "rise.offer")


def test_a_slow_writer_names_the_earlier_scene(rise):
    rise.resolve("mission")
    with refused("wrong_phase", "name an earlier scene"):
        rise.write(0, "Late.")
    assert rise.write(0, "Late.", scene=1)[0]["scene"] == 1
    rise.turn_up("surge")
    rise.write(0, "Later.", scene=1)
    assert (texts(rise), rise.sees()["first_say"]) == ([], 1)
    for scene in (0, 3):
        with refused("illegal_move", "no scene"):
            rise.write(1, "Lost.", scene=scene)


def test_in_the_epilogue_the_last_scene_is_an_earlier_one(rise):
    rise.both("rise.end_story")
    assert rise.write(1, "Late.", scene=1)[0]["scene"] == 1
    assert rise.write(1, "Years pass.")[0]["scene"] is None
    assert texts(rise) == ["Years pass."]


def test_a_scene_that_was_never_set_gives_its_passages_to_the_epilogue():
    rise = Cockpit()
    rise.both("rise.end_story")
    assert rise.write(1, "Years pass.", scene=1)[0]["scene"] is None


def test_a_writer_revises_takes_out_and_restores_their_own_passage(rise):
    rise.write(0, "Teh mech.")
    for text, shown in (("The mech.", ["The mech."]), (None, []), ("A mech.", ["A mech."])):
        rise.send(0, "rise.revise", passage=1, text=text)
        assert texts(rise) == shown
    with refused("forbidden"):
        rise.send(1, "rise.revise", passage=1, text="Mine.")
    for passage in (0, 2):
        with refused("illegal_move"):
            rise.send(0, "rise.revise", passage=passage, text="None.")


def test_after_the_end_version_2_left_only_revising_and_describing():
    rise = Cockpit(rules_version=2)
    rise.turn_up("warmth")
    rise.write(0, "Teh end.")
    rise.both("rise.end_story")
    rise.both("rise.close")
    subjects = ("pilot", "mech", "mission", "enemy")
    describing = [Action(Describe(subject, TO_FILL, ""), ("text",)) for subject in subjects]
    revising = [Action(Revise(1, TO_FILL), ("text",)), Action(Revise(1, None))]
    assert (rise.actions(0), rise.actions(1)) == (describing + revising, describing)
    rise.send(1, "rise.describe", subject="mech", text="Rusted")
    assert rise.sees()["descriptions"]["mech"] == "Rusted"
    assert rise.send(0, "rise.revise", passage=1, text="The end.")[0]["text"] == "The end."
    with refused("wrong_phase"):
        rise.write(0, "More.")


def test_the_latest_description_stands(rise):
    for seat, subject, text in [(1, "pilot", "Kit"), (0, "mech", "Tall"), (1, "mech", "Short")]:
        rise.send(seat, "rise.describe", subject=subject, text=text)
    assert rise.sees()["descriptions"] == {
        "pilots": [None, "Kit"],
        "mech": "Short",
        "mission": None,
        "enemy": None,
    }


def test_a_description_replaces_only_what_its_writer_saw(rise):
    rise.send(0, "rise.describe", subject="mech", text="Tall", replaces="")
    for seen in ("", "Short"):
        with refused("stale", "has changed"):
            rise.send(1, "rise.describe", subject="mech", text="Red", replaces=seen)
    rise.send(1, "rise.describe", subject="mech", text="Tall and red", replaces="Tall")
    for seat in (0, 1):
        rise.send(seat, "rise.describe", subject="pilot", text=f"Seat {seat}", replaces="")
    described = rise.sees()["descriptions"]
    assert (described["mech"], described["pilots"]) == ("Tall and red", ["Seat 0", "Seat 1"])


def test_either_pilot_revises_a_resolved_scenes_note_also_after_the_end(rise):
    with refused("wrong_phase", "no outcome"):
        rise.send(0, "rise.revise_note", scene=1, text="Early.")
    rise.resolve("mission", note="Teh bridge.")
    for scene in (0, 3):
        with refused("illegal_move", "no scene"):
            rise.send(0, "rise.revise_note", scene=scene, text="Lost.")
    rise.send(1, "rise.revise_note", scene=1, text=None)
    assert notes(rise, "json")["scenes"][0]["note"] is None
    rise.both("rise.end_story")
    rise.both("rise.close")
    rise.send(0, "rise.revise_note", scene=1, text="The bridge.")
    assert notes(rise, "json")["scenes"][0]["note"] == "The bridge."


def test_a_log_says_who_wrote_and_leaves_the_prose_to_the_table(rise):
    before = len(rise.entries)
    rise.write(0, "Prose.")
    rise.send(0, "rise.revise", passage=1, text="Prose!")
    rise.send(1, "rise.describe", subject="mech", text="Prose.")
    rise.resolve("mission", note="Prose.")
    rise.send(1, "rise.revise_note", scene=1, text="Prose!")
    shown = (entry.record.data.show(0) for entry in rise.entries[before:])
    assert list(filter(None, (event.tell_briefly(["Ada", "Bo"]) for event in shown))) == [
        "Ada writes in scene 1.",
        "Ada revises a passage.",
        "Bo describes the mech.",
        "Ada proposes: The mission comes closer.",
        "Bo agrees.",
        "Scene 1 is over. The mission comes closer.",
        "The mission clock ticks to 1.",
        "Scene 2 begins, and Bo leads.",
        "Bo revises the note of scene 1.",
    ]


def test_version_1_has_none_of_this():
    rise = Cockpit(rules_version=1)
    rise.run("mission")
    rise.send(0, "rise.end_story")
    for kind, fields in [
        ("rise.describe", {"subject": "mech", "text": "Tall", "replaces": ""}),
        ("rise.revise_note", {"scene": 1, "text": "New."}),
        ("rise.withdraw_wish", {}),
    ]:
        with refused("illegal_move", "version 2"):
            rise.send(0, kind, **fields)
    rise.send(1, "table.leave")
    assert rise.actions(0) == []
    with refused("wrong_phase", "over"):
        rise.send(0, "rise.describe", subject="mech", text="Tall")


def test_neither_the_view_nor_the_actions_grow_with_the_story(rise):
    sizes = []
    for _ in range(2):
        for number in range(120):
            rise.write(number % 2, f"{number:03}")
        sizes.append((len(msgspec.json.encode(rise.view(0))), len(rise.actions(0))))
    assert sizes[0] == sizes[1]
    assert texts(rise) == [str(number) for number in range(110, 120)]
