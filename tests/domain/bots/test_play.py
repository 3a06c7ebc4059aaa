"""Whole matches: bots alone, and beside people who do anything or nothing."""

import random

import pytest

from linkhall_domain.bot import LEVELS
from linkhall_domain.engine.bot_schedule import bot_view_of
from linkhall_domain.games.links.model.claim_events import Shouted
from linkhall_domain.games.links.referee import advise, words_for
from tests.audit.matches import audit_of, chance_for, examined
from tests.domain.bots.tables import (
    LINKS,
    MOST_STEPS,
    bots_records,
    extremes,
    play_out,
    seated,
    step,
    win_rate,
)
from tests.domain.linko.test_random_play import redeal
from tests.domain.links import test_random_play as links_secrets
from tests.domain.random_play import fork
from tests.domain.sitting import HOST, types
from tests.games import BOTS, GAMES
from tests.waiting import rounds

HASTY = {"hourglass_seconds": 1, "objection_seconds": 1, "ready_seconds": 1, "tries": 1}


def assert_sound(sitting):
    assert sitting.match.table.status == "finished"
    assert sitting.replayed() == sitting.match
    assert examined(audit_of(sitting), sitting.match.head).fault is None


def assert_the_referee_passes_every_word(sitting, level):
    negative = sitting.match.game.id == "links-negative"
    deck = sitting.match.table.settings.rules.deck
    known = set(words_for((), simple=level == "easy", deck=deck))
    shouts = [record.data for record in bots_records(sitting) if type(record.data) is Shouted]
    assert shouts
    for shout in shouts:
        faces = [face.text for face in shout.aim.faces]
        verdicts = advise(shout.word, faces, never=negative, deck=deck)
        assert {each.verdict for each in verdicts} == {"no" if negative else "yes"}, shout
        assert shout.word in known


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("game", "players", "options"), [(g, *table) for g in BOTS for table in extremes(g)], ids=str
)
def test_bots_alone_finish_a_match_that_verifies(game, players, options, level):
    sitting = play_out(seated(game, *[level] * players, **options))
    assert_sound(sitting)
    unwanted = {"links.shout_dismissed", "links.challenged", "links.timed_out", "table.paused"}
    assert not unwanted & set(types(sitting.events()))
    if game in LINKS:
        assert_the_referee_passes_every_word(sitting, level)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", LINKS)
def test_bots_play_every_mode_in_italian(game, level):
    sitting = play_out(seated(game, *[level] * GAMES[game].about.player_counts[0], deck="it"))
    assert_sound(sitting)
    assert not {"links.shout_dismissed", "links.challenged"} & set(types(sitting.events()))
    assert_the_referee_passes_every_word(sitting, level)


@pytest.mark.parametrize("options", [HASTY, {"green": 0, "red": 55, "objection_seconds": 0}])
@pytest.mark.parametrize("game", LINKS)
def test_bots_finish_with_short_timers_and_with_red_cards(game, options):
    players = GAMES[game].about.player_counts[0]
    sitting = play_out(seated(game, *(LEVELS * players)[:players], **options))
    assert_sound(sitting)
    assert "links.timed_out" not in types(sitting.events())


def beside_a_person(game, **options):
    bots = max(2, GAMES[game].about.player_counts[0] - 1)
    return seated(game, *(LEVELS * bots)[:bots], people=1, **options)


@pytest.mark.parametrize("game", BOTS)
def test_bots_finish_beside_a_person_who_does_nothing(game):
    sitting = beside_a_person(game, **({"turn_seconds": 1} if game == "linko" else {}))
    for _ in rounds("the match ends"):
        if sitting.match.table.over:
            break
        sitting.send(HOST, "table.resume") if sitting.match.table.paused else step(sitting)
    assert_sound(sitting)
    assert not [e for e in sitting.entries if e.record.by == "stand_in" and e.record.actor != "p1"]


@pytest.mark.parametrize("game", BOTS)
def test_bots_finish_beside_a_person_who_does_anything_and_never_see_a_secret(game):
    sitting, chance, rng = beside_a_person(game), chance_for(game, 0), random.Random(0)
    disguise = redeal if game == "linko" else links_secrets.TestLinks().disguise
    for _ in range(MOST_STEPS):
        if sitting.match.table.over:
            break
        if rng.random() < 0.3:
            twin = fork(sitting, state=disguise(sitting.state, 2, rng))
            assert twin.state != sitting.state
            assert plans_of(twin, 2) == plans_of(sitting, 2)
        if (actions := sitting.actions(0)) and rng.random() < 0.5:
            sitting.send(0, chance.fill(rng.choice(actions)))
        else:
            sitting.wait(rng.uniform(0, 8))
    assert_sound(sitting)


def plans_of(sitting, seat):
    match = sitting.match
    seen = bot_view_of(match, match.bot_memory, seat)
    return list(BOTS[match.game.id].plans(seen)) if seen.allowed else []


@pytest.mark.parametrize(
    ("player", "opponent", "deals", "least"),
    [("hard", "random", 50, 0.9), ("hard", "easy", 150, 0.65), ("easy", "random", 50, 0.8)],
)
def test_how_well_they_play_linko(player, opponent, deals, least):
    assert win_rate(player, opponent, range(deals)) >= least
