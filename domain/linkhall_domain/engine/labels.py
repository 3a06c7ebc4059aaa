"""The words on an action's button."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from linkhall_domain.engine.match import Match
from linkhall_domain.messages import Action, tag_of
from linkhall_domain.sentences import joined, say


def labelled(match: Match, seat: int, action: Action) -> Action:
    text = match.game.label(match.state, seat, action.command) or _from_fields(action)
    return replace(action, text=text)


def _from_fields(action: Action) -> str:
    """As in "Raise (chips: 5, all in: no)", for a game that has no words of its own."""
    verb = tag_of(action.command).rpartition(".")[2].replace("_", " ").capitalize()
    given = [
        joined(": ", [name.replace("_", " "), _in_words(value)])
        for name, value in asdict(action.command).items()
        if name not in action.fill and value is not None and value is not UNSET
    ]
    return joined("", [verb, " (", joined(", ", given), ")"]) if given else verb


def _in_words(value: object) -> object:
    if isinstance(value, bool):
        return say("yes") if value else say("no")
    return joined(" ", map(_in_words, value)) if isinstance(value, tuple | list) else value
