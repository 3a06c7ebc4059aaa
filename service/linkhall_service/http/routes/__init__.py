"""Every route that the OpenAPI document describes."""

from linkhall_service.http.routes import (
    audit,
    commands,
    decks,
    events,
    games,
    groups,
    health,
    matches,
    notes,
    players,
    playsets,
    presence,
    receipts,
    referee,
    server,
    stream,
)

ROUTES = (
    *games.ROUTES,
    *matches.ROUTES,
    *players.ROUTES,
    *presence.ROUTES,
    *commands.ROUTES,
    *events.ROUTES,
    *stream.ROUTES,
    *receipts.ROUTES,
    *audit.ROUTES,
    *notes.ROUTES,
    *groups.ROUTES,
    *decks.ROUTES,
    *playsets.ROUTES,
    *referee.ROUTES,
    *server.ROUTES,
    *health.ROUTES,
)
# Those that carry every move. Each returns an ASGI application, so the shortcuts can call it.
DIRECT = (commands.send_command, players.join_match, stream.stream_updates)
