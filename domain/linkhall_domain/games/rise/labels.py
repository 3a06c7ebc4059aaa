"""The words on the button of each move."""

from linkhall_domain.games.rise import commands
from linkhall_domain.games.rise.cards import hint_of, spell
from linkhall_domain.games.rise.clocks import Extra, Outcome
from linkhall_domain.games.rise.state import Rise
from linkhall_domain.messages import Command
from linkhall_domain.sentences import say

_PLAIN: dict[type[Command], str] = {
    commands.Agree: say("Agree to the outcome"),
    commands.Offer: say("Hand over first say"),
    commands.EndStory: say("Ask to end the story"),
    commands.WithdrawWish: say("Go on with the story"),
    commands.Close: say("Close the story"),
}
_DESCRIBE: dict[commands.Subject, str] = {
    "pilot": say("Describe your pilot"),
    "mech": say("Describe the mech"),
    "mission": say("Describe the mission"),
    "enemy": say("Describe the enemy"),
}
_TICKS: dict[Outcome | Extra, str] = {
    "mission": say("mission +1"),
    "danger": say("danger +1"),
    "enemy": say("enemy +1"),
    "danger_instead": say("danger +1, to deny the enemy"),
    "nothing": say("no change"),
}


def label(rise: Rise, seat: int, command: Command) -> str:
    match command:
        case commands.Play(card=card, hint=None):
            return say("Play {card}", card=spell(card))
        case commands.Play(card=card, hint=kind) if kind:
            hint = hint_of(card, kind).spell()
            return say("Play {card}, and say that it is {hint}", card=spell(card), hint=hint)
        case commands.Propose(outcome=outcome, extra=None):
            return say("Propose {outcome}", outcome=_TICKS[outcome])
        case commands.Propose(outcome=outcome, extra=extra) if extra:
            return say(
                "Propose {outcome}, then {extra}", outcome=_TICKS[outcome], extra=_TICKS[extra]
            )
        case commands.Recast(combination=wanted):
            name = next(each.name for each in rise.playset.combinations if each.id == wanted)
            return say("Recast the scene as “{combination}”", combination=name)
    return _PLAIN.get(type(command)) or _of_writing(rise, command)


def _of_writing(rise: Rise, command: Command) -> str:
    match command:
        case commands.Describe(subject):
            return _DESCRIBE[subject]
        case commands.Narrate(scene=scene) if scene != rise.telling:
            return say("Add to scene {scene}", scene=scene)
        case commands.Revise(passage, None):
            return say("Take out passage {passage}", passage=passage)
        case commands.Revise(passage):
            return say("Rewrite passage {passage}", passage=passage)
        case commands.ReviseNote(scene, None):
            return say("Take out the note of scene {scene}", scene=scene)
        case commands.ReviseNote(scene):
            return say("Rewrite the note of scene {scene}", scene=scene)
        case commands.Name("scene", scene, None):
            return say("Take away the name of scene {scene}", scene=scene)
        case commands.Name("scene", scene):
            return say("Name scene {scene}", scene=scene)
        case commands.Name("story", _, text):
            return say("Name the story") if text else say("Take away the story's name")
        case commands.Name("pilot", _, text):
            return say("Name your pilot") if text else say("Take away your pilot's name")
    return say("Write a passage")
