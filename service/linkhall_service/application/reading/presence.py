"""Who is at a table now."""

from msgspec import Struct

from linkhall_domain.engine.match import Match
from linkhall_domain.fields import PlayerId
from linkhall_service.application.access import Credential, current
from linkhall_service.application.services import Services
from linkhall_service.runtime.node import Node


class Presence(Struct, frozen=True):
    """Who is at the table now. It is no event, and may lag by 10 s."""

    #: By seat: the bots, and those who made a request with their token or watch token in the last
    #: 30 s. Nobody who has left is among them, unless they are `staying`.
    present: tuple[PlayerId, ...]


async def ask(services: Services, match_id: str, credential: Credential | None) -> Presence:
    stored, _ = await current(services.node, match_id, credential)
    await services.node.presence.learn([stored.id])
    return as_known(services.node, stored.match)


def as_known(node: Node, match: Match) -> Presence:
    seen = node.presence.seen_lately(match.id)
    seated = (player for player in match.table.players if not match.table.has_gone(player))
    return Presence(tuple(p.id for p in seated if p.level is not None or p.id in seen))
