"""The order in which the seats finish."""

import pytest

from tests.domain.sitting import HOST, Sitting


def places(sitting):
    assert sitting.replayed().table == sitting.match.table
    return sitting.view()["places"]


def test_after_the_winners_come_the_others_by_score_and_then_those_who_left():
    ties = 0
    for seed in range(12):
        sitting = Sitting("linko", 5, seed=seed)
        for seat in (3, 1):
            sitting.send(seat, "table.leave")
        assert places(sitting) is None
        while not sitting.match.table.over:
            seat = sitting.match.waiting.seats[0]
            sitting.send(seat, sitting.actions(seat)[0].command)
        scores = {seat: sitting.match.table.result.scores[seat] for seat in (0, 2, 4)}
        own = [1 + sum(other > score for other in scores.values()) for score in scores.values()]
        sitting.send(0, "table.leave")  # which changes nothing after the end
        assert places(sitting) == [own[0], 4, own[1], 5, own[2]]
        ties += len(set(own)) < 3
    assert ties


def test_in_cruel_it_goes_by_how_long_they_lasted():
    sitting = Sitting("links-cruel", 5, objection_seconds=0, check_words=False)
    words = iter("ant bee cat dog eel fox gnu hen".split())
    for safe in ((0, 1, 2, 4), (1, 4), (4,)):
        state = sitting.sees()
        sitting.send(state["dealer"], "cruel.deal", round=state["round"])
        for seat in safe:
            sitting.send(seat, "cruel.shout", round=state["round"], word=next(words))
        sitting.wait(sitting.view()["rules"]["hourglass_seconds"])
    assert places(sitting) == [3, 2, 3, 5, 1]


def test_in_cross_it_goes_by_the_fewest_cards():
    sitting = Sitting("links-cross", 5, table={"auto_pause": False})
    while not sitting.match.table.over:  # each turn that runs out draws a card
        sitting.wait(600)
    hands = sitting.sees()["hand_sizes"]
    assert len(set(hands)) > 1
    assert places(sitting) == [1 + sum(other < own for other in hands) for own in hands]


@pytest.mark.parametrize("table_version", [1, 2, 3])
def test_the_last_to_leave_comes_first_though_the_result_has_no_winner(table_version):
    sitting = Sitting("linko", 3, table_version=table_version)
    for seat in (1, 2, 0):
        sitting.send(seat, "table.leave")
    view = sitting.view()
    assert (view["status"], view["result"]["winners"]) == ("abandoned", [])
    assert places(sitting) == [1, 3, 2]


def test_bots_that_are_left_behind_come_between_the_last_to_leave_and_the_others():
    sitting = Sitting("linko", start=False)
    for _ in range(2):
        sitting.send(HOST, "table.add_bot", level="easy")
    sitting.send(HOST, "table.start")
    for seat in (1, 0):
        sitting.send(seat, "table.leave")
    assert places(sitting) == [1, 4, 2, 2]


def test_whoever_resigns_and_stays_keeps_that_place_when_they_go_later():
    sitting = Sitting("linko", 4)
    sitting.send(0, "table.resign", stay=True)
    sitting.send(1, "table.resign")
    sitting.send(0, "table.leave")
    sitting.send(2, "table.resign")
    assert places(sitting) == [4, 3, 2, 1]


def test_a_story_and_a_match_that_the_host_abandons_have_none():
    story, given_up = Sitting("rise"), Sitting("linko", 3)
    story.send(0, "table.leave")
    if not story.match.table.over:
        story.send(1, "table.leave")
    given_up.send(0, "table.leave")
    given_up.send(HOST, "table.abandon")
    assert (places(story), places(given_up)) == (None, None)
