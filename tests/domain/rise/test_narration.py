import msgspec
import pytest

from linkhall_domain.fields import TO_FILL
from linkhall_domain.games.rise.commands import Revise
from linkhall_domain.messages import Action
from tests.domain.rise.cockpit import Cockpit
from tests.domain.sitting import refused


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


def test_after_the_end_only_revising_is_left(rise):
    rise.write(0, "Teh end.")
    rise.both("rise.end_story")
    rise.both("rise.close")
    assert rise.actions(0) == [Action(Revise(1, TO_FILL), ("text",)), Action(Revise(1, None))]
    assert rise.actions(1) == []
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


def test_neither_the_view_nor_the_actions_grow_with_the_story(rise):
    sizes = []
    for _ in range(2):
        for number in range(120):
            rise.write(number % 2, f"{number:03}")
        sizes.append((len(msgspec.json.encode(rise.view(0))), len(rise.actions(0))))
    assert sizes[0] == sizes[1]
    assert texts(rise) == [str(number) for number in range(110, 120)]
