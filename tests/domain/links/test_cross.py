import pytest

from linkhall_domain.games.links.modes.cross.spaces import CrossCard, spaces_around
from tests.domain.links.playing import Playing, card, only, texts
from tests.domain.sitting import refused, types

# The rulebook's example: a row of three, and a column of two through its middle.
EXAMPLE = {
    (0, 0): "Heavier than a watermelon",
    (1, 0): "Longer than the box",
    (2, 0): "Vegetable",
    (1, 1): "Flat",
}


def started(players=2, table=None, **options):
    play = Playing("cross", players, **options).all_ready()
    if table:
        cards = tuple(CrossCard(x, y, card(text).up) for (x, y), text in table.items())
        play.rig({"table": cards, "spaces": spaces_around(cards)})
    return play


def first_card(play, x, y):
    return {"card": play.state.hands[play.state.board.turn][0].id, "side": 0, "x": x, "y": y}


def lay(play, x, y):
    return play.link(play.state.board.turn, **first_card(play, x, y))


def test_setup():
    play = started(6)
    state = play.sees(2)
    assert (state["hand_sizes"], len(state["hand"]), state["deck_size"]) == ([7] * 6, 7, 22)
    assert [(c["x"], c["y"]) for c in state["table"]] == [(0, 0)]
    assert {(s["x"], s["y"]) for s in state["spaces"]} == {(1, 0), (-1, 0), (0, 1), (0, -1)}
    assert (state["turn"], play.sand, play.sees()["hand"]) == (0, 30_000, None)


def test_a_card_must_be_yours_on_your_turn_and_share_an_edge():
    play = started()
    with refused("not_your_turn"):
        play.shout(1, **first_card(play, 1, 0))
    with refused("illegal_move", "do not hold"):
        play.shout(0, card=play.state.hands[1][0].id, side=0, x=1, y=0)
    for x, y in ((0, 0), (1, 1), (2, 0)):
        with refused("illegal_move", "no empty space"):
            play.shout(0, **first_card(play, x, y))


@pytest.mark.parametrize(
    ("word", "x", "y", "faces", "phase"),
    [
        (
            "Pioppo",
            3,
            0,
            ["Heavier than a watermelon", "Longer than the box", "Vegetable"],
            "discard",
        ),
        ("Tombino", 1, 2, ["Longer than the box", "Flat"], "play"),
        ("Aiuola", 2, 1, ["Flat", "Vegetable"], "play"),
    ],
)
def test_the_rulebooks_three_spaces(word, x, y, faces, phase):
    play = started(table=EXAMPLE)
    hand = (card("Rural", back="Urban"), *play.state.hands[0])
    play.rig(hands=(hand, play.state.hands[1]))
    events = play.link(0, word, card=900, side=1, x=x, y=y)
    assert texts(only(events, "links.shouted")["faces"]) == ["Urban", *faces]
    assert (play.sees()["table"][-1]["face"]["text"], play.sees()["phase"]) == ("Urban", phase)


def test_a_line_counts_both_sides_of_a_gap_and_stops_at_the_next():
    play = started(table={(0, 0): "a", (2, 0): "b", (3, 0): "c", (5, 0): "d"})
    [space] = [s for s in play.sees()["spaces"] if (s["x"], s["y"]) == (1, 0)]
    assert (texts(space["faces"]), space["bonus"]) == (["a", "b", "c"], True)


@pytest.mark.parametrize(("choice", "left"), [("card", 5), ("none", 6), ("silence", 5)])
def test_the_discard_is_made_with_the_hourglass_on_its_side(choice, left):
    play = started(table=EXAMPLE)
    play.wait(8)
    lay(play, 3, 0)
    play.wait(9)
    assert play.sees()["hourglass"] == {"running": False, "remaining_ms": 22_000, "ends_at": None}
    with refused("illegal_move"):
        play.move(0, "cross.discard", card=play.state.hands[1][0].id)
    if choice == "silence":
        play.wait(1)
    else:
        play.move(0, "cross.discard", card=play.state.hands[0][2].id if choice == "card" else None)
    assert (play.sees()["hand_sizes"], play.sees()["turn"], play.sand) == ([left, 7], 1, 8_000)


@pytest.mark.parametrize(("floor", "sands"), [(0, [5_000, 28_000]), (10, [10_000, 23_000])])
def test_the_hourglass_is_flipped_not_reset(floor, sands):
    play, seen = started(min_turn_seconds=floor), []
    for seconds, x in ((5, 1), (3, -1)):
        play.wait(seconds)
        lay(play, x, 0)
        seen.append(play.sand)
    assert (seen, play.sees()["round"]) == (sands, 3)


@pytest.mark.parametrize("reason", ["ran_out", "pass", "no_tries_left"])
def test_a_failed_turn_draws_a_card_and_leaves_a_full_hourglass(reason):
    play = started(tries=2)
    play.wait(7)
    play.miss(0, **first_card(play, 1, 0))
    events = {
        "ran_out": lambda: play.wait(23),
        "pass": lambda: play.move(0, "links.pass"),
        "no_tries_left": lambda: play.miss(0, **first_card(play, 1, 0)),
    }[reason]()
    assert only(events, "cross.turn_failed")["reason"] == reason
    assert (play.sees()["hand_sizes"], play.sees()["turn"], play.sand) == ([8, 7], 1, 30_000)
    assert only(play.events(1), "cross.card_drawn")["card"] is None
    assert only(play.events(0), "cross.card_drawn")["card"] == play.sees(0)["hand"][-1]


@pytest.mark.parametrize("cards", [1, 2])
def test_an_empty_hand_wins_by_a_link_or_by_its_discard(cards):
    play = started(table=EXAMPLE)
    play.rig(hands=(play.state.hands[0][:cards], play.state.hands[1]))
    lay(play, 3, 0)
    if cards == 2:
        play.move(0, "cross.discard", card=play.state.hands[0][0].id)
    assert play.result == {"winners": [0], "scores": None, "reason": "hand_empty"}


def test_with_the_deck_empty_fewest_cards_win_once_everyone_in_a_row_has_failed():
    play = started(min_turn_seconds=5)
    play.rig(deck=play.state.deck[:1])
    play.move(0, "links.pass")
    assert "cross.card_drawn" not in types(play.move(1, "links.pass"))
    lay(play, 1, 0)
    lay(play, 0, 1)
    play.move(0, "links.pass")
    assert play.result is None
    play.move(1, "links.pass")
    assert play.result == {"winners": [1], "scores": None, "reason": "cards_out"}
