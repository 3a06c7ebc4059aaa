"""What a front end puts on its buttons, and whom it tells to come."""

from itertools import islice

import pytest

from linkhall_domain.sentences import in_language
from linkhall_domain.testing import Chance
from linkhall_service.languages import Languages
from tests.domain.rise.cockpit import Cockpit
from tests.domain.sitting import HOST, Sitting, refused, types
from tests.games import GAMES

LINKS = [game for game in GAMES if game.startswith("links-")]


def labels(sitting, who):
    return [action.text for action in sitting.actions(who, with_text=True)]


def test_linko_says_which_cards_a_button_plays():
    sitting = Sitting("linko", stack=["6", "6", "X"])
    assert {"Play one 6", "Play two 6s", "Play two 6s and one joker"} <= set(labels(sitting, 0))


@pytest.mark.parametrize("game", GAMES)
def test_no_two_buttons_read_the_same_and_all_are_translated(game):
    italian, sitting = (
        Languages(GAMES).load("it"),
        Sitting(game, GAMES[game].about.player_counts[0]),
    )
    for _ in islice(Chance(1).play(sitting), 80):
        for seat in sitting.match.table.present:
            english = labels(sitting, seat)
            translated = [in_language(label, italian) for label in english]
            assert len(set(english)) == len(set(translated)) == len(english), english
            assert not set(english) & set(translated)


@pytest.mark.parametrize("game", LINKS)
def test_a_shout_that_was_not_filled_in_is_refused(game):
    sitting = Sitting(game, GAMES[game].about.player_counts[0])
    seat, action = next(
        (seat, action)
        for _ in Chance(1).play(sitting)
        for seat in sitting.match.table.present
        for action in sitting.actions(seat)
        if action.fill
    )
    with refused("illegal_move", "Type your word"):
        sitting.send(seat, action.command)


def test_version_2_took_the_placeholder_for_a_word():
    sitting = Sitting("links-original", rules_version=2, check_words=False)
    assert "links.shouted" in types(sitting.send(0, sitting.actions(0)[0].command))


def test_the_placeholder_is_text_in_chat_and_in_a_story():
    cockpit = Cockpit()
    cockpit.turn_up()
    [first] = cockpit.view()["waiting_for"]
    assert cockpit.write(first, "…")[0]["text"] == "…"
    assert cockpit.send(0, "table.chat", text="…")[0]["text"] == "…"


def test_it_is_nobodys_move_during_a_pause():
    sitting = Sitting("linko")
    assert sitting.view()["to_move"] == [0]
    sitting.send(HOST, "table.pause")
    assert (sitting.view()["waiting_for"], sitting.view()["to_move"]) == ([0], [])


def test_in_a_scene_it_is_the_move_of_the_pilot_who_did_not_write_last():
    cockpit = Cockpit()
    cockpit.run("mission")
    cockpit.turn_up()
    [first] = cockpit.view()["to_move"]
    for seat in (first, first, 1 - first):
        cockpit.write(seat, "Onward.")
        assert (cockpit.view()["waiting_for"], cockpit.view()["to_move"]) == ([0, 1], [1 - seat])
    cockpit.write(first, "An afterthought.", scene=1)
    assert cockpit.view()["to_move"] == [first]
    cockpit.propose("mission", seat=first)
    assert cockpit.view()["to_move"] == [1 - first]


def test_the_last_pilot_in_the_epilogue_is_told_to_close_it_even_after_writing():
    cockpit = Cockpit()
    cockpit.both("rise.end_story")
    assert cockpit.view()["to_move"] == [0, 1]
    cockpit.write(0, "The end.")
    assert cockpit.view()["to_move"] == [1]
    cockpit.send(1, "rise.close")
    assert cockpit.view()["to_move"] == [0]
