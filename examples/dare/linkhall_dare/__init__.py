"""Dare: stay or fold on one hidden number."""

from linkhall_dare import bot, model, rules
from linkhall_domain.bot import Bot
from linkhall_domain.game import About, Game

GAME = Game(
    about=About(
        name="Dare",
        summary="Stay or fold on one hidden number. The highest that stays wins.",
        player_counts=range(2, 7),
        minutes=(1, 1),
    ),
    rules=model.DareRules,
    commands=(model.Choose,),
    events=(model.Dealt, model.Chose),
    state_view=model.DareState,
    bot=Bot(bot.plans),
    initial=rules.initial,
    setup=rules.setup,
    decide=rules.decide,
    evolve=rules.evolve,
    view=rules.view,
    actions=rules.actions,
    label=lambda dare, seat, choose: "Stay" if choose.stay else "Fold",
    waiting_for=rules.undecided,
    deadline=lambda dare: dare.deadline,
    expire=rules.expire,
    stand_in=lambda dare, seat: model.Choose(stay=False),
)
