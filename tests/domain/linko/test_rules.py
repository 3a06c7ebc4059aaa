from collections import Counter

import pytest
from msgspec.structs import replace

from linkhall_domain.games.linko.cards import DECK
from tests.domain.sitting import HOST, Sitting, refused, types

ROW = "1 2 3 4 5 6".split()


def given(*hands, row=ROW, pile=(), **options):
    """Each seat holds the named cards, and enough others that it will not run out."""
    hands = [hand.split() for hand in hands]
    spare = list((Counter(DECK) - Counter([*sum(hands, []), *row, *pile])).elements())  # noqa: RUF017
    stack = [
        card for hand in hands for card in hand + [spare.pop(0) for _ in range(13 - len(hand))]
    ]
    return Sitting("linko", len(hands), stack=[*stack, *row, *pile], **options)


def play(sitting, seat, cards):
    return sitting.send(seat, "linko.play", cards=cards.split())


def rig(sitting, **changes):
    """Skip ahead to the end of a deal."""
    sitting.match = replace(sitting.match, state=replace(sitting.state, **changes))


def robbed(**changes):
    """Seat 1 has snatched two 7s from seat 0."""
    sitting = given("7 7", "9 9", pile=["12", "13", "11"])
    play(sitting, 0, "7 7")
    play(sitting, 1, "9 9")
    rig(sitting, **changes)
    return sitting


def test_the_deck_is_eight_of_each_number_and_five_jokers():
    assert Counter(DECK) == {**{str(number): 8 for number in range(1, 14)}, "X": 5}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_each_holds_thirteen_and_six_lie_in_the_row(players):
    state = Sitting("linko", players).sees(0)
    assert (len(state["hand"]), state["hand_sizes"]) == (13, [13] * players)
    assert (len(state["row"]), state["pile_size"]) == (6, 109 - 6 - 13 * players)


def test_it_takes_two_to_five():
    with refused("player_count", "2, 3, 4 or 5 players, not 1"):
        Sitting("linko", 1)
    with refused("match_full"):
        Sitting("linko", 6)


def test_the_first_seat_starts_and_turns_go_up_the_seats():
    sitting = given("13", "12", "11 11", first_seat=5)
    with refused("not_your_turn"):
        play(sitting, 0, "13")
    assert play(sitting, 2, "11 11")[-1] == {"type": "linko.turn_began", "seat": 0}
    assert play(sitting, 0, "13")[-1] == {"type": "linko.turn_began", "seat": 1}


def test_any_number_of_one_value_may_be_played():
    """The rulebook's example 1a: one or both 7s, or up to three 6s."""
    sitting = given("7 7 6 6 6", "")
    sets = {action.command.cards for action in sitting.actions(0)}
    assert {cards for cards in sets if cards[0] in "67"} == {
        ("7",),
        ("7", "7"),
        ("6",),
        ("6", "6"),
        ("6", "6", "6"),
    }


def test_sets_pile_up_whatever_lies_below():
    """The rulebook's example 1b."""
    sitting = given("7 6 6 6 X 12 12", "2 3 4")
    for mine, theirs in (("7", "2"), ("6 X 6 6", "3"), ("12 12", "4")):
        play(sitting, 0, mine)
        play(sitting, 1, theirs)
    assert sitting.sees()["stacks"][0] == [["7"], ["6", "6", "6", "X"], ["12", "12"]]


@pytest.mark.parametrize(
    ("cards", "detail"),
    [
        ("6 7", "one value"),
        ("6 6 6", "You hold two 6s, not three."),
        ("7 7", "You hold one 7, not two."),
        ("6 X", "You hold no jokers."),
    ],
)
def test_a_set_must_be_of_one_value_and_in_hand(cards, detail):
    with refused("illegal_move", detail):
        play(given("6 6 7", ""), 0, cards)


@pytest.mark.parametrize(
    ("top", "played", "snatched"),
    [
        ("7", "8", True),
        ("7", "7", False),
        ("7", "6", False),
        ("7 7", "8", False),
        ("7", "8 8", False),
        ("9", "10", True),
        ("7 X", "8 8", True),
        ("7 7", "6 X", False),
        ("13 13", "X X", True),  # the rulebook's example
        ("X", "13", False),
        ("X", "X", False),
    ],
)
def test_a_set_snatches_one_of_the_same_size_and_a_lower_value(top, played, snatched):
    sitting = given(top, played)
    play(sitting, 0, top)
    assert ("linko.snatched" in types(play(sitting, 1, played))) == snatched


def test_a_snatch_is_compulsory_and_lifts_the_set_off_its_stack():
    sitting = robbed()
    state = sitting.sees()
    assert (state["phase"], state["to_act"], state["stacks"][0]) == ("snatch", 1, [])
    assert state["snatch"] == {"victim": 0, "cards": ["7", "7"], "draws_left": 0}
    with refused("wrong_phase"):
        play(sitting, 1, "1")


def test_the_attacker_takes_the_set_and_the_victim_draws_as_many():
    sitting = robbed()
    sitting.send(1, "linko.snatch", take=True)
    assert sitting.sees(1)["hand"].count("7") == 2
    assert sitting.sees()["snatch"]["draws_left"] == 2
    sitting.send(0, "linko.draw", card="5")
    assert sitting.sees()["row"] == ["1", "2", "3", "4", "6"]
    assert sitting.send(0, "linko.draw") == [
        {"type": "linko.card_drawn", "seat": 0, "source": "pile", "card": "12"},
        {"type": "linko.row_topped_up", "cards": ["13"]},
        {"type": "linko.turn_began", "seat": 0},
    ]
    assert sitting.sees()["hand_sizes"] == [13, 13]
    assert sitting.sees()["row"] == ["1", "2", "3", "4", "6", "13"]


def test_a_card_from_the_row_is_public_and_one_from_the_pile_is_not():
    sitting = robbed()
    sitting.send(1, "linko.snatch", take=True)
    sitting.send(0, "linko.draw", card="5")
    sitting.send(0, "linko.draw", card=None)
    for who, cards in ((0, ["5", "12"]), (1, ["5", None]), (None, ["5", None])):
        assert [e["card"] for e in sitting.events(who) if "card" in e] == cards


def test_the_victim_takes_back_a_set_that_was_left_and_draws_nothing():
    sitting = robbed()
    sitting.send(1, "linko.snatch", take=False)
    events = sitting.send(0, "linko.reclaim", take_back=True)
    assert types(events) == ["linko.set_reclaimed", "linko.turn_began"]
    assert sitting.sees(0)["hand"].count("7") == 2


def test_or_discards_it_and_draws_as_many():
    sitting = robbed()
    sitting.send(1, "linko.snatch", take=False)
    sitting.send(0, "linko.reclaim", take_back=False)
    state = sitting.sees()
    assert (state["discards"], state["phase"]) == (["7", "7"], "draw")
    assert state["snatch"]["draws_left"] == 2
    with refused("illegal_move", "no 9 in the row"):
        sitting.send(0, "linko.draw", card="9")


def test_each_opponent_is_robbed_once_in_turn_order_with_the_row_topped_up_between():
    sitting = given("13", "13", "13", "13", first_seat=2)
    rig(sitting, stacks=((("2",), ("3",)), (("4", "4"),), (), (("5",),)))
    assert play(sitting, 2, "13")[-1]["victim"] == 3
    sitting.send(2, "linko.snatch", take=True)
    events = sitting.send(3, "linko.draw", card="1")
    assert types(events) == ["linko.card_drawn", "linko.row_topped_up", "linko.snatched"]
    assert events[-1]["victim"] == 0
    sitting.send(2, "linko.snatch", take=False)
    assert sitting.send(0, "linko.reclaim", take_back=True)[-1]["type"] == "linko.turn_began"
    assert sitting.sees()["stacks"][0] == [["2"]]


def test_emptying_the_hand_ends_the_deal_and_snatches_nothing():
    sitting = given("", "")
    rig(sitting, hands=(("9",), ("1", "2", "3")), stacks=((("4", "4"),), (("5",),)))
    assert types(play(sitting, 0, "9")) == ["linko.played", "linko.deal_scored", "table.finished"]
    assert sitting.view()["result"] == {"winners": [0], "scores": [3, -2], "reason": "hand_empty"}


def test_the_highest_score_wins_and_a_tie_is_shared():
    sitting = given("", "", "")
    rig(sitting, hands=(("9",), ("1",), ("1",)), stacks=((), (("5",) * 3,), (("13",) * 3,)))
    play(sitting, 0, "9")
    assert sitting.view()["result"]["winners"] == [1, 2]


def test_an_empty_pile_alone_ends_nothing():
    sitting = robbed(pile=())
    sitting.send(1, "linko.snatch", take=True)
    with refused("illegal_move", "pile is empty"):
        sitting.send(0, "linko.draw")
    sitting.send(0, "linko.draw", card="1")
    assert types(sitting.send(0, "linko.draw", card="2"))[1:] == ["linko.turn_began"]


def test_the_last_card_of_pile_and_row_ends_the_deal_in_the_middle_of_a_draw():
    sitting = given("9 9", "", "")
    rig(sitting, stacks=((), (("7", "7"),), (("8", "8"),)), pile=(), row=("1",))
    play(sitting, 0, "9 9")
    sitting.send(0, "linko.snatch", take=True)
    sitting.send(1, "linko.draw", card="1")
    result = sitting.view()["result"]
    assert (result["reason"], result["scores"]) == ("cards_out", [2 - 13, -14, 2 - 13])


def test_a_series_has_a_deal_for_each_player_and_the_totals_decide():
    sitting = given("", "", "", series=True, first_seat=1)
    for deal, starter, stack in ((1, 1, 4), (2, 2, 2), (3, 0, 0)):
        assert (sitting.sees()["deal"], sitting.sees()["turn"]) == (deal, starter)
        rig(sitting, hands=(("9",),) * 3, stacks=((("1",) * stack,), (), ()))
        play(sitting, starter, "9")
    assert sitting.sees()["deal_scores"] == [[3, 1, -1], [1, -1, 1], [1, -1, -1]]
    assert sitting.view()["result"]["scores"] == [5, -1, -1]


def test_a_double_tap_cannot_answer_the_next_question():
    sitting = robbed()
    sitting.send(1, "linko.snatch", take=True)
    step = sitting.sees()["step"]
    sitting.send(0, "linko.draw", step=step)
    with refused("stale"):
        sitting.send(0, "linko.draw", step=step)


def test_when_time_runs_out_the_stand_in_moves_and_is_recorded_as_such():
    sitting = given("1 1 1 1 1 1 1", "", turn_seconds=20)
    assert sitting.sees()["ends_at"] == "2026-01-01T12:00:20.000Z"
    assert sitting.wait(19.999) == []
    assert types(sitting.wait(0.001)) == ["linko.timed_out", "linko.played", "linko.turn_began"]
    senders = [(entry.record.by, entry.record.actor) for entry in sitting.entries[-3:-1]]
    assert senders == [("timer", None), ("stand_in", "p1")]
    assert sitting.sees()["ends_at"] == "2026-01-01T12:00:40.000Z"


@pytest.mark.parametrize("phase", ["play", "snatch", "reclaim", "draw"])
def test_play_goes_on_when_the_awaited_player_leaves(phase):
    sitting = given("7", "9", "")
    steps = {
        "snatch": lambda: (play(sitting, 0, "7"), play(sitting, 1, "9")),
        "reclaim": lambda: sitting.send(1, "linko.snatch", take=False),
        "draw": lambda: sitting.send(0, "linko.reclaim", take_back=False),
    }
    while sitting.sees()["phase"] != phase:
        steps.pop(next(iter(steps)))()
    leaver = sitting.sees()["to_act"]
    sitting.send(HOST, "table.kick", player=f"p{leaver + 1}")
    assert sitting.entries[-1].record.by == "stand_in"
    assert sitting.view()["waiting_for"] not in ([], [leaver])


def test_a_seat_that_left_never_wins():
    sitting = given("", "")
    sitting.send(1, "table.leave")
    rig(sitting, hands=(("9",), ("1",)), stacks=((), (("5",) * 8,)))
    play(sitting, 0, "9")
    assert sitting.view()["result"] == {"winners": [0], "scores": [1, 7], "reason": "hand_empty"}
