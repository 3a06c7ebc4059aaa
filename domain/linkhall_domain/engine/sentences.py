"""Events as plain sentences, for transcripts and replays."""

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.table.events import Created, CreatedShown
from linkhall_domain.messages import Told


def tell(match: Match, event: Told) -> str:
    """The sentence for one of a match's events, stored or shown."""
    if isinstance(event, Created):
        event = event.show(None)
    if isinstance(event, CreatedShown):  # it names the game, of which the event has only the id
        return event.tell_of(match.game)
    return event.tell([player.name for player in match.table.players])
