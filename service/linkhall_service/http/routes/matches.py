"""Opening, finding and looking at matches."""

from typing import Annotated, Generic

from litestar import Controller, Response, get, post
from litestar.di import Provide
from msgspec import UNSET, Meta, Raw, Struct, UnsetType, json

from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.table.state import Sandbox, Settings, Status, Visibility
from linkhall_domain.engine.unions import AnyRules
from linkhall_domain.engine.versions import without_defaults
from linkhall_domain.engine.views import View
from linkhall_domain.fields import Identifier, Line, Seconds, Title
from linkhall_domain.sentences import Language
from linkhall_service.application.access import Credential
from linkhall_service.application.departure import Departure
from linkhall_service.application.groups.rights import admit_opener
from linkhall_service.application.opening import MatchTokens, open_match
from linkhall_service.application.reading import queries
from linkhall_service.application.services import Services
from linkhall_service.http.dependencies import Injected
from linkhall_service.http.dependencies.callers import provide_creator
from linkhall_service.http.dependencies.inputs import Query, UpdateQuery
from linkhall_service.http.responses import Encoded, replay_headers
from linkhall_service.runtime.changes import MatchSummary
from linkhall_service.runtime.rendering import Form
from linkhall_service.store.aggregate import Membership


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
    #: In Links, a shout, challenge or vote that the rules refuse is stored too, for the report.
    record_refusals: bool = False
    group: Identifier | None = None  #: The id of the group to open it in. It needs the group's key.
    #: In a group: up to 16 pairs of texts, which only the group's keys are shown.
    metadata: Annotated[dict[Identifier, Line], Meta(max_length=16)] | None = None
    counts: bool = True  #: In a group: false keeps it and its rematches out of the standings.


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


class ViewQuery(UpdateQuery, frozen=True):
    #: Show the match as the caller saw it right after this version.
    at: Annotated[int, Meta(ge=1)] | None = None
    #: Show what this seat saw, not the caller. Only once the match is over.
    seat: Annotated[int, Meta(ge=0, le=99)] | None = None


async def provide_membership(
    credential: Injected[Credential | None],
    payload: Injected[NewMatch],
    services: Injected[Services],
) -> Membership | None:
    """The group of a new match, if any. It refuses a caller who may not open that match."""
    return admit_opener(
        services, credential, payload.group, payload.metadata, counts=payload.counts
    )


class MatchController(Controller):
    path = "/v1/matches"
    tags = ("matches",)

    @post(
        dependencies={
            "credential": Provide(provide_creator),
            "membership": Provide(provide_membership),
        },
        opt={"errors": (403,)},
    )
    async def create_match(
        self,
        params: Injected[Query],
        credential: Injected[Credential | None],
        payload: Injected[NewMatch],
        membership: Injected[Membership | None],
        secret_match_key: Injected[str | None],
        services: Injected[Services],
    ) -> Response[MatchTokens]:
        """Open a match.

        It waits in its lobby until the host sends `table.start`. It needs no token, but in a group
        that group's key, and else on a private server the operator's.
        """
        settings = _settings_of(payload, services.games)
        tokens, replayed = await open_match(services, settings, secret_match_key, membership)
        return Response(tokens, headers=replay_headers(replayed))

    @get()
    async def list_matches(
        self, params: Injected[LobbyFilter], services: Injected[Services]
    ) -> Encoded[MatchList]:
        """List the public matches."""
        summaries, cursor = await queries.lobby(
            services, params.game, params.status, params.cursor, params.limit
        )
        return Encoded(json.encode({"matches": list(map(Raw, summaries)), "next": cursor}))

    @get("/{id:str}", opt={"errors": (409,)})
    async def get_match(
        self,
        params: Injected[ViewQuery],
        credential: Injected[Credential | None],
        match_id: Injected[str],
        language: Injected[Language | None],
        departure: Injected[Departure],
        services: Injected[Services],
    ) -> Encoded[View]:
        """Look at a match.

        The token decides what the view holds. With none, it is the spectator's.
        """
        form = Form(language, params.actions)
        view = await queries.view(
            services, match_id, credential, params.at, departure, form, params.seat
        )
        return Encoded(view)


def _settings_of(new: NewMatch, games: Registry) -> Settings:
    days = new.expires_after_days
    if days is UNSET:
        days = games.game_of(new.rules).expires_after_days
    # What is left at its default is not stored, so that older releases can verify the audit.
    return Settings(
        rules=without_defaults(new.rules),
        title=new.title,
        visibility=new.visibility,
        seat_recovery=new.seat_recovery,
        expires_after_days=days,
        sandbox=new.sandbox,
        host_patience_seconds=new.host_patience_seconds or UNSET,
        auto_pause=UNSET if new.auto_pause else False,
        record_refusals=new.record_refusals or UNSET,
    )
