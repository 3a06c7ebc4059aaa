"""Decks and playsets: those that ship, and uploads, whose ids come from their content."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from msgspec import DecodeError, Struct, json

from linkhall_domain.engine.registry import Registry
from linkhall_domain.messages import Material, Rules, tag_of
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.departure import Departure, never, until
from linkhall_service.application.idempotency import attempt_of
from linkhall_service.application.services import Services
from linkhall_service.application.workers.files import read_file
from linkhall_service.store import tables
from linkhall_service.store.database import Cursor
from linkhall_service.store.errors import Stale, UnreadableData

M = TypeVar("M", bound=Material)

MOST_SECONDS = 20
# Of address space. The largest honest files of 1 MiB take about two thirds of it.
MOST_MEMORY = 128 * 1024 * 1024


class Kept(Struct, Generic[M], frozen=True):
    material: M
    id: str
    warnings: tuple[str, ...]
    replayed: bool  # whether this repeats an earlier request


async def upload(
    services: Services,
    reader: Callable[..., M],
    body: bytes,
    media_type: str,
    key: str | None,
    departure: Departure = never,
) -> Kept[M]:
    """Stores what `reader(body, media_type, warn=...)` makes of a file. Raises TooCostly."""
    async with until(departure), services.long_jobs.slot():
        job = partial(read_file, reader, body, media_type)
        material, material_id, warnings = await services.workers.run(
            job, most_seconds=MOST_SECONDS, most_memory=MOST_MEMORY
        )
    store, attempt = services.node.store, attempt_of(key, "upload", material_id)
    try:
        taken = attempt.creation_key(material_id) if attempt else None
        await store.transact(
            tables.put_material, material_id, json.encode(material).decode(), taken
        )
    except Stale:
        replayed = attempt is not None and await attempt.result_in(store) is not None
        return Kept(material, material_id, warnings, replayed)
    return Kept(material, material_id, warnings, replayed=False)


async def find(services: Services, kind: type[M], material_id: str) -> M | None:
    game = next(game for game in services.games.values() if game.material is kind)
    if isinstance(material := game.built_in(material_id), kind):
        return material
    return await services.node.store.look_up(_read_upload, services.games, kind, material_id)


def built_in_for(games: Registry, rules: Rules) -> Material | None:
    material_id = rules.material_id()
    return None if material_id is None else games.game_of(rules).built_in(material_id)


def upload_for(cursor: Cursor, games: Registry, rules: Rules) -> Material | None:
    """The upload that the rules name. It may take many milliseconds, so call it in a step."""
    kind, material_id = games.game_of(rules).material, rules.material_id()
    if kind is None or material_id is None:
        return None
    if (material := _read_upload(cursor, games, kind, material_id)) is None:
        detail = say('rules.{kind}: there is no {kind} "{id}".', kind=tag_of(kind), id=material_id)
        raise Refusal("invalid_rules", detail, reason="rules_name_no_material")
    return material


def _read_upload(cursor: Cursor, games: Registry, kind: type[M], material_id: str) -> M | None:
    could_be_id = material_id.isascii() and material_id.isalnum()
    if not could_be_id or (body := tables.material(cursor, material_id)) is None:
        return None
    try:
        material = json.decode(body, type=games.fill(Material))
    except DecodeError as error:
        raise UnreadableData(f"upload {material_id}: {error}") from error
    return material if isinstance(material, kind) else None
