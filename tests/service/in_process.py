"""The application and the runtime in the test's own process, on a real database."""

import secrets
import time
from contextlib import asynccontextmanager

from msgspec import json

from linkhall_domain.engine.table.commands import Chat
from linkhall_service.application import commands, opening, seats
from linkhall_service.application.access import Credential
from linkhall_service.application.rates import CommandRates
from linkhall_service.application.services import Services
from linkhall_service.application.tokens import digest
from linkhall_service.budget.budget import Budgets
from linkhall_service.databases import open_database
from linkhall_service.languages import Languages
from linkhall_service.runtime.node import Node
from linkhall_service.runtime.timing.timeline import Clock
from linkhall_service.signing.key_file import new_key
from linkhall_service.store.store import Store
from tests.domain.sitting import Sitting
from tests.games import GAMES


@asynccontextmanager
async def services_on(location, clock=None):
    """Its node is not started, so it learns of nothing by itself."""
    database = open_database(str(location))
    clock = clock or Clock(database.now, time.monotonic)
    node = Node(Store(GAMES, database), clock, secrets.token_bytes, 60)
    services = Services(
        GAMES,
        node,
        Budgets(1, clock.steady),
        CommandRates(clock.steady),
        new_key(),
        Languages(GAMES),
    )
    try:
        yield services
    finally:
        services.workers.close()
        node.stop()


async def open_lobby(services):
    """A match's id, and the credential of its one player."""
    tokens, _ = await opening.open_match(services, Sitting("linko").match.table.settings, None)
    seat, _ = await seats.join(services, tokens.id, None, "Ada", None, None)
    return tokens.id, Credential(digest(seat.token))


async def chat(services, match_id, credential, text):
    update, _ = await commands.send(services, match_id, credential, Chat(text), None)
    return json.decode(update)
