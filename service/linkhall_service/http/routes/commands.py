"""Sending commands, and asking which are open."""

from litestar import Controller, get, post

from linkhall_domain.messages import Command
from linkhall_domain.sentences import Language
from linkhall_service.application import commands
from linkhall_service.application.access import Credential
from linkhall_service.application.reading import queries
from linkhall_service.application.reading.queries import ActionList
from linkhall_service.application.reading.updates import Update
from linkhall_service.application.services import Services
from linkhall_service.http.dependencies import Injected
from linkhall_service.http.dependencies.inputs import CommandQuery, MatchQuery
from linkhall_service.http.responses import Encoded, replay_headers
from linkhall_service.runtime.rendering import Form


class CommandController(Controller):
    path = "/v1/matches/{id:str}"
    tags = ("play",)

    @post("/commands", status_code=200, opt={"errors": (409,)})
    async def send_command(
        self,
        params: Injected[CommandQuery],
        sender: Injected[Credential | None],
        payload: Injected[Command],
        match_id: Injected[str],
        match_key: Injected[str | None],
        language: Injected[Language | None],
        services: Injected[Services],
    ) -> Encoded[Update]:
        """Send a command.

        The reply holds the command's own events, and means that they are on disk.
        """
        update, replayed = await commands.send(
            services, match_id, sender, payload, match_key, Form(language, params.actions)
        )
        return Encoded(update, headers=replay_headers(replayed))

    @get("/actions")
    async def list_actions(
        self,
        params: Injected[MatchQuery],
        credential: Injected[Credential | None],
        match_id: Injected[str],
        language: Injected[Language | None],
        services: Injected[Services],
    ) -> Encoded[ActionList]:
        """List the legal moves.

        The table's own commands are not listed. The view's `allowed` names those too.
        """
        return Encoded(await queries.legal_moves(services, match_id, credential, language))
