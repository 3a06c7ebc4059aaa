"""Decks and playsets: those that ship, and uploads, whose ids come from their content."""

from contextlib import AbstractAsyncContextManager, nullcontext
from typing import TypeVar

from msgspec import DecodeError, json

from linkhall_domain.messages import Material, Rules, tag_of
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.idempotency import attempt_of
from linkhall_service.application.services import Services
from linkhall_service.store.errors import Stale, UnreadableData

M = TypeVar("M", bound=Material)


async def upload(services: Services, material: Material, key: str | None) -> tuple[str, bool]:
    """Returns its id, and whether this repeats an earlier request."""
    store, material_id = services.node.store, material.content_id()
    attempt = attempt_of(key, "upload", material_id)
    try:
        taken = attempt.creation_key(material_id) if attempt else None
        await store.put_material(material_id, json.encode(material).decode(), taken)
    except Stale:
        return material_id, attempt is not None and await attempt.result_in(store) is not None
    return material_id, False


async def find(services: Services, kind: type[M], material_id: str) -> M | None:
    game = next(game for game in services.games.values() if game.material is kind)
    material = game.built_in(material_id)
    if material is None and material_id.isascii() and material_id.isalnum():
        body = await services.node.store.material(material_id)
        try:
            material = json.decode(body, type=services.games.fill(Material)) if body else None
        except DecodeError as error:
            raise UnreadableData(f"upload {material_id}: {error}") from error
    return material if isinstance(material, kind) else None


def turn_to_copy(services: Services, rules: Rules) -> AbstractAsyncContextManager[None]:
    """Hold it while a match of these rules is made and stored."""
    material_id = rules.material_id()
    is_upload = material_id and services.games.game_of(rules).built_in(material_id) is None
    return services.openings if is_upload else nullcontext()


async def named_by(services: Services, rules: Rules) -> Material | None:
    kind, material_id = services.games.game_of(rules).material, rules.material_id()
    if kind is None or material_id is None:
        return None
    material = await find(services, kind, material_id)
    if material is None:
        detail = say('rules.{kind}: there is no {kind} "{id}".', kind=tag_of(kind), id=material_id)
        raise Refusal("invalid_rules", detail, reason="rules_name_no_material")
    return material
