"""Original and Negative."""

import pytest

from linkhall_domain.games.links.modes.grid.paths import joins_opposite_sides, longest_path
from tests.domain.links.playing import Playing, card, only, texts
from tests.domain.sitting import refused, types


def stars(play):
    return {cell: c["star"] for cell, c in enumerate(play.sees()["grid"]) if c["star"] is not None}


def place(play, seat, *cells):
    for cell in cells:
        play.link(seat, cell=cell)


def test_setup():
    state = Playing("original", 5).sees()
    assert (len(state["grid"]), state["deck_size"], state["round"]) == (16, 55 - 17, 1)
    assert (state["stars_left"], state["parties"]) == ([6] * 5, [[0], [1], [2], [3], [4]])


def test_the_rulebooks_grass_and_foglio():
    play = Playing("original")
    grid = (card("Green"), card("Common"), *play.state.board.cards[2:])
    deck = (card("6 Letters", "length=6"), *play.state.deck)
    play.rig({"cards": grid}, revealed=(card("Thin"),), deck=deck)

    events = play.link(1, "Erba", cell=0)
    assert texts(only(events, "links.shouted")["faces"]) == ["Thin", "Green"]
    assert only(events, "links.star_placed")["cell"] == 0
    assert [texts(held) for held in play.sees()["held"]] == [[], ["Thin"]]
    with refused("illegal_move", "has a star"):
        play.shout(0, cell=0)

    events = play.link(1, "Foglio", cell=1)
    assert texts(only(events, "links.shouted")["faces"]) == ["6 Letters", "Common", "Thin"]
    assert texts(play.sees()["held"][1]) == ["Thin", "6 Letters"]
    assert (stars(play), play.sees()["stars_left"]) == ({0: 1, 1: 1}, [6, 4])


def test_the_rulebooks_elephant_in_negative():
    play = Playing("negative")
    held = ((card("Shorter than the box"),), ())
    play.rig({"cards": (card("Liquid"),) * 16, "held": held}, revealed=(card("Red"),))
    faces = only(play.link(0, "Elefante", cell=5), "links.shouted")["faces"]
    assert (texts(faces), stars(play)) == (["Red", "Liquid", "Shorter than the box"], {5: 0})


def test_when_the_sand_runs_out_the_game_disconnects():
    play = Playing("original")
    place(play, 0, 0)
    place(play, 1, 5)
    grid = play.sees()["grid"]
    assert play.wait(100) == []
    play.move(1, "links.turn_hourglass")
    with refused("illegal_move", "running"):
        play.move(0, "links.turn_hourglass")
    assert play.wait(29.999) == []
    events = play.wait(0.001)
    assert types(events)[:2] == ["hourglass.ran_out", "grid.disconnected"]
    assert len(events[1]["faces"]) == 3
    state = play.sees()
    assert (state["held"], state["grid"], state["round"]) == ([[], []], grid, 4)
    assert state["hourglass"] is None


def test_the_hourglass_is_not_turned_in_a_review_and_ends_with_its_round():
    play = Playing("original")
    play.move(0, "links.turn_hourglass")
    place(play, 0, 0)
    assert play.sees()["hourglass"] is None
    play.shout(0, cell=1)
    with refused("wrong_phase"):
        play.move(1, "links.turn_hourglass")


def test_a_player_with_no_star_left_moves_one():
    play = Playing("original")
    place(play, 1, 15)
    place(play, 0, 0)
    with refused("illegal_move", "only when"):
        play.shout(0, cell=1, from_cell=0)
    place(play, 0, 1, 2, 4, 5, 6)
    for from_cell in (None, 15, 14):
        with refused("illegal_move", "from_cell"):
            play.shout(0, cell=8, from_cell=from_cell)
    assert only(play.link(0, cell=8, from_cell=5), "links.star_placed")["from_cell"] == 5
    place(play, 1, 5)
    assert (stars(play)[5], stars(play)[8], play.sees()["stars_left"]) == (1, 0, [0, 4])


@pytest.mark.parametrize(
    ("cells", "joins", "longest"),
    [
        ({4, 9, 6, 7}, True, 4),  # the rulebook's yellow: left to right, by corners too
        ({1, 4, 10, 14}, False, 2),  # its red: the two middle stars do not touch
        ({0, 5, 10, 15}, True, 4),
        ({1, 5, 9, 13}, True, 4),
        ({2, 3, 4, 5}, True, 4),
        ({3, 4, 11, 12}, False, 1),  # the rows do not wrap round
        ({0, 1, 2, 4, 8}, False, 5),
        ({0, 2, 5, 8, 10}, False, 3),  # a walk cannot cross its middle twice
        (set(), False, 0),
    ],
)
def test_paths(cells, joins, longest):
    assert joins_opposite_sides(frozenset(cells)) == joins
    assert longest_path(frozenset(cells)) == longest


@pytest.mark.parametrize("mode", ["original", "negative"])
def test_joining_two_sides_wins_at_once(mode):
    play = Playing(mode)
    place(play, 0, 0, 1, 2)
    place(play, 1, 4, 9, 6, 7)
    assert play.result == {"winners": [1], "scores": [3, 4], "reason": "connected"}


def test_on_a_full_grid_most_stars_win():
    play = Playing("original", 3)
    place(play, 0, 0, 1, 2, 4, 5, 6)
    place(play, 1, 8, 9, 12, 13, 3)
    place(play, 2, 7, 10, 11, 14, 15)
    assert play.result == {"winners": [0], "scores": [6, 5, 5], "reason": "grid_full"}


@pytest.mark.parametrize(
    ("first", "second", "disconnect", "winners", "by"),
    [
        ((0, 1), (8, 15), True, [1], "cards_held"),  # more cards held beat a longer path
        ((0, 1), (8, 15), False, [0], "longest_path"),
        ((0, 1), (8, 9), False, [0, 1], None),
    ],
)
def test_ties_go_to_cards_held_then_the_longest_path(first, second, disconnect, winners, by):
    play = Playing("original")
    place(play, 0, *first)
    if disconnect:
        play.move(0, "links.turn_hourglass")
        play.wait(30)
    play.rig(deck=play.state.deck[:1])
    place(play, 1, *second)
    assert play.result == {"winners": winners, "scores": [2, 2], "reason": "cards_out"}
    play.send(1, "table.leave")  # after the end, which changes nothing
    tie_break = play.view()["tie_break"]
    assert (tie_break and tie_break["by"]) == by
    if tie_break:
        assert tie_break["values"][winners[0]] > tie_break["values"][1 - winners[0]]


def test_a_team_shares_its_cards_and_its_path_but_each_moves_their_own_stars():
    play = Playing("original", 4, teams=True)
    assert (play.sees()["parties"], play.sees()["stars_left"]) == ([[0, 1], [2, 3]], [3] * 4)
    place(play, 2, 0, 1, 2)
    assert len(only(play.link(3, cell=8), "links.shouted")["faces"]) == 2 + 3
    with refused("illegal_move", "your own"):
        play.shout(2, cell=3, from_cell=8)
    place(play, 3, 3)
    assert play.result == {"winners": [2, 3], "scores": [0, 0, 5, 5], "reason": "connected"}


def test_a_player_takes_over_the_stars_of_a_team_mate_who_left():
    play = Playing("original", 4, teams=True)
    place(play, 1, 15)
    assert only(play.send(1, "table.leave"), "grid.stars_inherited")["seat"] == 0
    assert (play.sees()["stars_left"], stars(play)) == ([5, 0, 3, 3], {15: 0})
    place(play, 0, 0, 1, 2, 4, 5)
    play.link(0, cell=3, from_cell=15)
    assert (play.result["winners"], play.result["reason"]) == ([0], "connected")
    assert types(play.events()).count("grid.stars_inherited") == 1


@pytest.mark.parametrize("options", [{"teams": True, "rules_version": 1}, {}])
def test_nobody_takes_over_stars_under_version_1_or_without_teams(options):
    play = Playing("original", 4, **options)
    before = play.sees()["stars_left"]
    assert types(play.send(1, "table.leave")) == ["table.left"]
    assert play.sees()["stars_left"] == before


@pytest.mark.parametrize("players", [2, 5])
def test_teams_need_pairs(players):
    with refused("player_count", "4, 6, 8 or 10"):
        Playing("original", players, teams=True)
