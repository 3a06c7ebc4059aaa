"""A match's seats: taking one, getting it back, inviting, and who is present."""

from typing import Annotated

from litestar import Controller, Response, get, post
from litestar.params import PathParameter
from msgspec import Struct

from linkhall_domain.fields import Line, Member, Name
from linkhall_service.application import invites, seats
from linkhall_service.application.access import Credential
from linkhall_service.application.invites import InviteTokens, SpectatorToken
from linkhall_service.application.reading import presence
from linkhall_service.application.reading.presence import Presence
from linkhall_service.application.seats import PlayerTokens
from linkhall_service.application.services import Services
from linkhall_service.http.dependencies import Injected
from linkhall_service.http.dependencies.inputs import ChangeQuery, MatchQuery
from linkhall_service.http.responses import replay_headers


class NewPlayer(Struct, frozen=True, forbid_unknown_fields=True):
    """Someone who wants a seat."""

    name: Name  #: What the others see. It must differ from theirs.
    #: Any random text. It is mixed into every shuffle, so that the operator cannot pick the deal.
    entropy: Line | None = None
    program: bool = False  #: Marks an outside program. Everyone sees it, and it changes no right.
    #: With a group's key: your own id for this person, which only the group's keys are shown.
    member: Member | None = None


class PlayerController(Controller):
    path = "/v1/matches/{id:str}"
    tags = ("players",)

    @post("/players", opt={"errors": (409,)})
    async def join_match(
        self,
        params: Injected[ChangeQuery],
        credential: Injected[Credential | None],
        payload: Injected[NewPlayer],
        secret_match_key: Injected[str | None],
        match_id: Injected[str],
        services: Injected[Services],
    ) -> Response[PlayerTokens]:
        """Take a seat.

        A private match needs the invite token. With the host's token, this player is a host too. So
        it is with a group's key, unless it names a `member`.
        """
        tokens, replayed = await seats.join(
            services,
            match_id,
            credential,
            payload.name,
            payload.entropy,
            secret_match_key,
            program=payload.program,
            member=payload.member,
        )
        return Response(tokens, headers=replay_headers(replayed))

    @post("/players/{player:str}/token", opt={"errors": (409,)})
    async def replace_token(
        self,
        params: Injected[ChangeQuery],
        sender: Injected[Credential | None],
        match_key: Injected[str | None],
        match_id: Injected[str],
        player: Annotated[str, PathParameter(description="The player's id, such as `p1`.")],
        services: Injected[Services],
    ) -> Response[PlayerTokens]:
        """Replace a player's lost tokens.

        Only the host may. The old ones stop working, also in the match's rematches and the matches
        before it, and everyone sees an event.
        """
        tokens, replayed = await seats.replace_token(services, match_id, sender, player, match_key)
        return Response(tokens, headers=replay_headers(replayed))

    @post("/invite", opt={"errors": (409,)})
    async def replace_invite(
        self,
        params: Injected[ChangeQuery],
        sender: Injected[Credential | None],
        match_key: Injected[str | None],
        match_id: Injected[str],
        services: Injected[Services],
    ) -> Response[InviteTokens]:
        """Replace the invite and spectator tokens.

        Only the host may. The old ones stop working, also in the match's rematches and the matches
        before it, and everyone sees an event.
        """
        tokens, replayed = await invites.replace_invite(services, match_id, sender, match_key)
        return Response(tokens, headers=replay_headers(replayed))

    @get("/spectator-token")
    async def get_spectator_token(
        self,
        params: Injected[MatchQuery],
        credential: Injected[Credential | None],
        match_id: Injected[str],
        services: Injected[Services],
    ) -> SpectatorToken:
        """Fetch the spectator token that works now.

        The host may, and so may a player who is still at the table of the latest rematch.
        """
        return await invites.spectator_token(services, match_id, credential)

    @get("/presence")
    async def get_presence(
        self,
        params: Injected[MatchQuery],
        credential: Injected[Credential | None],
        match_id: Injected[str],
        services: Injected[Services],
    ) -> Presence:
        """See who is present.

        An open stream does not keep a player present, so a page asks this every 10 s with its
        token.
        """
        return await presence.ask(services, match_id, credential)
