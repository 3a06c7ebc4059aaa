"""Opening, finding and looking at matches."""

from typing import Annotated, Any, Generic

from litestar import Response, get, post
from msgspec import UNSET, Meta, Raw, Struct, UnsetType

from linkhall_domain.engine.table.state import Sandbox, Settings, Status, Visibility
from linkhall_domain.engine.unions import AnyRules
from linkhall_domain.engine.versions import without_defaults
from linkhall_domain.engine.views import View
from linkhall_domain.fields import Identifier, Line, Seconds, Title
from linkhall_service.application.groups.rights import admit_opener
from linkhall_service.application.opening import MatchTokens, open_match
from linkhall_service.application.reading import queries
from linkhall_service.http.call import SHORTEST_SECRET_KEY, Call, Query, Watch
from linkhall_service.http.operation import describe
from linkhall_service.http.replies import created
from linkhall_service.runtime.changes import MatchSummary


class NewMatch(Struct, Generic[AnyRules], frozen=True, forbid_unknown_fields=True):
    """A match to open."""

    rules: AnyRules  #: The game, and any of its options.
    title: Title | None = None  #: A name for the lobby and the notes.
    visibility: Visibility = "unlisted"  #: `public` is listed, and `private` needs a token.
    seat_recovery: bool = True  #: Whether the host may replace a lost token, and so take a seat.
    #: Days with no command until it is abandoned; null for never. Left out: 14, or 180 for RISE.
    expires_after_days: Annotated[int, Meta(ge=1, le=3650)] | UnsetType | None = UNSET
    sandbox: Sandbox | None = None  #: Makes the match repeatable, for tests.
    #: Lets hosting pass to a player: when the last seated host leaves, or when no host answers a
    #: claim for this long. With null it never passes.
    host_patience_seconds: Seconds | None = None
    auto_pause: bool = True  #: Whether the match pauses itself when nobody plays.
    group: Identifier | None = None  #: The id of the group to open it in. It needs the group's key.
    #: In a group: up to 16 pairs of texts, which only the group's keys are shown.
    metadata: Annotated[dict[Identifier, Line], Meta(max_length=16)] | None = None


class MatchList(Struct, frozen=True):
    """A page of the public matches."""

    matches: list[MatchSummary]  #: Newest first.
    next: str | None  #: The `cursor` of the next page; null on the last.


class LobbyFilter(Query, frozen=True):
    game: Identifier | None = None  #: Only matches of this game.
    status: Status | None = None  #: Only matches that have come so far.
    #: The `next` of the page before.
    cursor: Annotated[str, Meta(pattern="^[0-9A-Z]{24}$")] | None = None
    limit: Annotated[int, Meta(ge=1, le=200)] = 50  #: How many matches a page holds.


class At(Watch, frozen=True):
    #: Show the match as the caller saw it right after this version.
    at: Annotated[int, Meta(ge=1)] | None = None
    #: Show what this seat saw, not the caller. Only once the match is over.
    seat: Annotated[int, Meta(ge=0, le=99)] | None = None


@post(
    "/v1/matches",
    opt=describe(
        tag="matches",
        body=NewMatch,
        reply=MatchTokens,
        token="optional",
        shortest_key=SHORTEST_SECRET_KEY,
        errors=(429,),
    ),
)
async def create_match(request: Call) -> Response[MatchTokens]:
    """Open a match.

    It waits in its lobby until the host sends `table.start`. It needs no token, but in a group
    that group's key, and else on a private server the operator's.
    """
    request.read_query(Query)
    credential = await request.creators_credential()
    request.spend_creation(credential)
    new = await request.read_json(NewMatch)
    membership = admit_opener(request.services, credential, new.group, new.metadata)
    days = new.expires_after_days
    if days is UNSET:
        days = request.services.games.game_of(new.rules).expires_after_days
    # What is left at its default is not stored, so that older nodes can serve the match.
    settings = Settings(
        rules=without_defaults(new.rules),
        title=new.title,
        visibility=new.visibility,
        seat_recovery=new.seat_recovery,
        expires_after_days=days,
        sandbox=new.sandbox,
        host_patience_seconds=new.host_patience_seconds or UNSET,
        auto_pause=UNSET if new.auto_pause else False,
    )
    key = request.idempotency_key(SHORTEST_SECRET_KEY)
    tokens, replayed = await open_match(request.services, settings, key, membership)
    return created(tokens, replayed=replayed)


@get("/v1/matches", opt=describe(tag="matches", query=LobbyFilter, reply=MatchList))
async def list_matches(request: Call) -> dict[str, Any]:
    """List the public matches."""
    wanted = request.read_query(LobbyFilter)
    summaries, cursor = await queries.lobby(
        request.services, wanted.game, wanted.status, wanted.cursor, wanted.limit
    )
    return {"matches": list(map(Raw, summaries)), "next": cursor}


@get(
    "/v1/matches/{id:str}",
    opt=describe(tag="matches", query=At, reply=View, token="optional", errors=(409,)),
)
async def get_match(request: Call) -> Response[bytes]:
    """Look at a match.

    The token decides what the view holds. With none, it is the spectator's.
    """
    query = request.read_query(At)
    credential = await request.credential(query)
    services, match_id = request.services, request.match_id
    view = await queries.view(
        services, match_id, credential, query.at, request.departure, request.language, query.seat
    )
    return Response(view)


ROUTES = (create_match, list_matches, get_match)
