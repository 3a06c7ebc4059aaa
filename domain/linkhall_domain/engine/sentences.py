"""Events as sentences: in full for transcripts and replays, and briefly for the table."""

from msgspec.structs import replace

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import By, Record
from linkhall_domain.engine.table.events import Created, CreatedShown, Ending, Left
from linkhall_domain.engine.views import EventView, show
from linkhall_domain.messages import Names, Shown, Told
from linkhall_domain.sentences import joined, say


def tell(match: Match, event: Told) -> str:
    """The sentence for one of a match's events, stored or shown."""
    if isinstance(event, Created):
        event = event.show(None)
    if isinstance(event, CreatedShown | Ending):  # these need words that only the game has
        return event.tell_of(match.game, _names(match))
    return _explained(match, event, event.tell(_names(match)))


def show_with_text(match: Match, record: Record, seat: int | None) -> EventView:
    """The text is made from the shown event, so it can tell no more than that does."""
    event = show(record, seat)
    return replace(event, text=_text(match, event.data, event.by))


def _text(match: Match, event: Shown, by: By) -> str | None:
    if isinstance(event, Left) and event.player in match.table.staying:
        return None  # they left only the game, and their resignation has said so
    sentence = event.tell_briefly(_names(match))
    if sentence and by == "stand_in" and hasattr(event, "seat"):
        return say("{sentence} (stand-in)", sentence=sentence)
    return sentence and _explained(match, event, sentence)


def _explained(match: Match, event: Told, sentence: str) -> str:
    more = None if match.state is None else match.game.explain(match.state, event, _names(match))
    return joined(" ", [sentence, more]) if more else sentence


def _names(match: Match) -> Names:
    return [player.name for player in match.table.players]
