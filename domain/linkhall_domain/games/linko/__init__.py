"""Linko, by Wolfgang Kramer and Michael Kiesling: lay sets, and snatch those of the others."""

from linkhall_domain.game import About, Game
from linkhall_domain.games.linko import account, bots, cards, commands, events, moves, rules, state
from linkhall_domain.sentences import say, say_as

GAME = Game(
    about=About(
        name="Linko",
        summary=say("Lay sets of equal cards, and snatch any lower set of the same size."),
        player_counts=range(2, 6),
        minutes=(15, 20),
        tags=("cards",),
    ),
    rules=state.LinkoRules,
    commands=commands.COMMANDS,
    events=events.EVENTS,
    state_view=state.LinkoState,
    cards=cards.DECK,
    rules_version=2,
    endings={
        "hand_empty": say_as("ending", "hand empty"),
        "cards_out": say_as("ending", "cards out"),
    },
    initial=state.initial,
    setup=rules.deal,
    decide=rules.decide,
    evolve=state.evolve,
    view=state.view,
    actions=moves.actions,
    label=moves.label,
    allowed=moves.allowed,
    waiting_for=lambda linko: () if linko.to_act is None else (linko.to_act,),
    deadline=lambda linko: linko.deadline,
    expire=rules.time_out,
    stand_in=moves.stand_in,
    ended=state.ended,
    scores=rules.totals_so_far,
    bot=bots.BOT,
    facts=account.facts,
    options=account.OPTIONS,
    draw=account.draw,
)
