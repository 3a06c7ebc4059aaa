"""LINK: RISE, a hack of Riley Rethal's LINK: two pilots share a mech and tell its story."""

from linkhall_domain.game import About, Game
from linkhall_domain.games.rise import (
    account,
    cards,
    commands,
    events,
    labels,
    moves,
    playsets,
    rules,
    state,
    story,
    view,
)
from linkhall_domain.games.rise.playsets.files import built_in
from linkhall_domain.sentences import say

GAME = Game(
    about=About(
        name="LINK: RISE",
        summary=say("Two pilots share a mech and a mind, and tell a story against three clocks."),
        player_counts=range(2, 3),
        minutes=(60, 120),
        tags=("story", "cooperative", "cards"),
    ),
    rules=state.RiseRules,
    commands=commands.COMMANDS,
    events=events.EVENTS,
    state_view=view.RiseState,
    material=playsets.Playset,
    built_in=built_in,
    notes=story.WRITER,
    cards=cards.DECK,
    expires_after_days=180,
    rules_version=3,
    can_resign=False,
    initial=state.initial,
    setup=rules.deal,
    decide=rules.decide,
    evolve=state.evolve,
    view=view.view,
    actions=moves.actions,
    label=labels.label,
    allowed=moves.allowed,
    waiting_for=moves.waiting_for,
    to_move=moves.to_move,
    carry_on=rules.pilot_left,
    ended=state.over,
    facts=account.facts,
    options=account.OPTIONS,
    draw=account.draw,
)
