"""All the wiring: the one place that gives the server its games, store, clock and randomness."""

import secrets
import time
from math import inf

from litestar.types import ASGIApp
from msgspec import json

from linkhall_domain.engine.registry import Registry
from linkhall_domain.installed import find_games
from linkhall_service import logs
from linkhall_service.application.rates import CommandRates
from linkhall_service.application.services import Services
from linkhall_service.application.tokens import digest
from linkhall_service.budget.budget import Budgets
from linkhall_service.callbacks import Callbacks
from linkhall_service.callbacks.destinations import Destinations
from linkhall_service.callbacks.sender import Sender
from linkhall_service.databases import open_database
from linkhall_service.http.app import create_litestar
from linkhall_service.http.cors import Cors, with_preflight
from linkhall_service.http.edge import Edge
from linkhall_service.http.head import with_head
from linkhall_service.http.openapi import document
from linkhall_service.http.openapi.schemas import Schema
from linkhall_service.http.routes import CONTROLLERS
from linkhall_service.http.routes.front_end import front_end_routes
from linkhall_service.http.routes.metrics import Metrics, metrics_route
from linkhall_service.http.routes.page_languages import get_page_language
from linkhall_service.http.routes.reference import reference_routes
from linkhall_service.http.transport import server
from linkhall_service.http.transport.shortcut import CommandShortcut
from linkhall_service.languages import Languages
from linkhall_service.options import ServerOptions
from linkhall_service.runtime.node import Node
from linkhall_service.runtime.timing.timeline import Clock
from linkhall_service.signing.key_file import key_in, new_key
from linkhall_service.signing.signed_notes import SigningKey
from linkhall_service.store import keys
from linkhall_service.store.callbacks.subscriptions import push_key
from linkhall_service.store.database import Database
from linkhall_service.store.errors import CannotOpen, Unavailable
from linkhall_service.store.store import Store


def serve(options: ServerOptions) -> None:
    """Run our own server. Raises BadKeyFile, BadPackage, CannotListen or CannotOpen."""
    logs.configure(options.log_level)
    games = load_games()
    listener = server.listen(options.host, options.port)
    database = open_database(options.database)
    services = create_services(options, games, database)
    app = create_app(options, services, shortcuts=True)
    server.run(app, listener, options, services.budgets, services.node.drain, database.name)


def load_games() -> Registry:
    """The installed games. Raises BadPackage, also for one that OpenAPI cannot describe."""
    return find_games(check=openapi_document)


def create_services(options: ServerOptions, games: Registry, database: Database) -> Services:
    clock = Clock(database.now, time.monotonic)
    store = Store(games, database)
    try:
        key = _signing_key(options, store)
        seed = None if options.no_callbacks else store.threads.write_and_wait(store.job(push_key))
    except Unavailable as error:
        raise CannotOpen(database.name, error) from None
    node = Node(store, clock, secrets.token_bytes, options.cache_seconds)
    budgets = Budgets(inf if options.no_rate_limit else options.budget_scale, clock.steady)
    rates = CommandRates(clock.steady, enabled=not options.no_rate_limit)
    operator_key = None if options.operator_key is None else digest(options.operator_key)
    languages, callbacks = Languages(games), None
    if seed is not None:
        sender = Sender(Destinations(options.allow_callbacks), budgets)
        callbacks = Callbacks(node, sender, languages, seed)
    return Services(games, node, budgets, rates, key, languages, callbacks, operator_key)


def _signing_key(options: ServerOptions, store: Store) -> SigningKey:
    """The key in the operator's file, whose public half is then listed, or else the database's."""
    write = store.threads.write_and_wait
    if options.signing_key is None:
        return write(store.write_job(keys.own_key, new_key()))
    key = key_in(options.signing_key)
    write(store.write_job(keys.add_verifier, str(key.verifier), store.database.now()))
    return key


def create_app(options: ServerOptions, services: Services, *, shortcuts: bool) -> ASGIApp:
    """With `shortcuts`, the application runs only on our own server."""
    metrics = Metrics(services.node, services.callbacks)
    routes = [
        *CONTROLLERS,
        *reference_routes(services, _write_openapi),
        front_end_routes(),
        get_page_language,
        metrics_route(metrics),
    ]
    litestar = create_litestar(routes, services)
    app = with_preflight(with_head(litestar))
    return Edge(
        CommandShortcut(app, litestar) if shortcuts else app,
        node_id=services.node.random_bytes(4).hex(),
        languages=services.languages,
        budgets=services.budgets,
        cors=Cors(options.cors_origins),
        observe=metrics.observe,
    )


def openapi_document(games: Registry) -> Schema:
    return document.build(games, CONTROLLERS)


def _write_openapi() -> bytes:
    """A worker's job. It computes for so long that on a thread it would hold up every table."""
    return json.encode(openapi_document(find_games()))
