"""Linkhall for any ASGI server, as in `uvicorn --factory linkhall_service.asgi:create_app`."""

from litestar.types import ASGIApp, Receive, Scope, Send

from linkhall_domain.installed import BadPackage
from linkhall_service import bootstrap, cli, logs
from linkhall_service.databases import open_database
from linkhall_service.options import ServerOptions
from linkhall_service.signing.key_file import BadKeyFile


def create_app() -> ASGIApp:
    """The application takes the options of `linkhall serve` from the LINKHALL_* variables."""
    options = ServerOptions(**cli.serve.make_context("serve", []).params)
    logs.configure(options.log_level)
    try:
        games = bootstrap.load_games()
        services = bootstrap.create_services(options, games, open_database(options.database))
    except (BadKeyFile, BadPackage) as error:
        raise SystemExit(f"Error: {error}") from None  # a server would print a traceback
    app = bootstrap.create_app(options, services, shortcuts=False)

    async def started(scope: Scope, receive: Receive, send: Send) -> None:
        services.node.start()  # not every server runs the lifespan, which would do it
        await app(scope, receive, send)

    return started
