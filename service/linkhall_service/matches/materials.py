"""Decks and playsets: those that ship, and uploads, whose ids come from their content."""

from typing import TypeVar

from msgspec import json

from linkhall_domain.engine.registry import GAMES, AnyMaterial, game_of
from linkhall_domain.messages import Material, Rules, tag_of
from linkhall_domain.refusals import Refusal
from linkhall_service.matches.idempotency import attempt_of
from linkhall_service.store import tables
from linkhall_service.store.errors import Stale
from linkhall_service.store.store import Store

M = TypeVar("M", bound=Material)

_read = json.Decoder(AnyMaterial).decode


async def upload(store: Store, material: Material, key: str | None) -> tuple[str, bool]:
    """Returns its id, and whether this repeats an earlier request."""
    body = json.encode(material)
    material_id = material.content_id()
    attempt = attempt_of(key, "upload", material_id)
    try:
        claim = attempt.claim(material_id) if attempt else None
        await store.write(tables.put_material, material_id, body.decode(), claim)
    except Stale:
        return material_id, attempt is not None and await attempt.result_in(store) is not None
    return material_id, False


async def find(store: Store, kind: type[M], material_id: str) -> M | None:
    game = next(game for game in GAMES.values() if game.material is kind)
    material = game.built_in(material_id)
    if material is None and material_id.isascii() and material_id.isalnum():
        body = await store.read(tables.material, material_id)
        material = None if body is None else _read(body)
    return material if isinstance(material, kind) else None


async def named_by(store: Store, rules: Rules) -> Material | None:
    kind, material_id = game_of(rules).material, rules.material_id()
    if kind is None or material_id is None:
        return None
    material = await find(store, kind, material_id)
    if material is None:
        word = tag_of(kind)
        raise Refusal("invalid_rules", f'rules.{word}: there is no {word} "{material_id}".')
    return material
