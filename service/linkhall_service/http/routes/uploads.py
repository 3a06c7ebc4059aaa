"""What the routes of decks and playsets share."""

from collections.abc import Callable
from typing import Generic

from msgspec import Struct

from linkhall_domain.messages import tag_of
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.uploads import materials
from linkhall_service.application.uploads.materials import M
from linkhall_service.application.uploads.parser_process import ParserProcess, TooCostly
from linkhall_service.http.call import UPLOAD_LIMIT, Call, Query

_parser = ParserProcess()


class Kept(Struct, Generic[M], frozen=True):
    material: M
    id: str
    warnings: tuple[str, ...]
    replayed: bool  # whether this repeats an earlier request


async def keep(request: Call, reader: Callable[..., M], too_costly: Refusal) -> Kept[M]:
    """Read the body with `reader`, which `ParserProcess` describes, and store the result."""
    request.spend_creation()
    body, key = await request.read_bytes(UPLOAD_LIMIT), request.idempotency_key()
    try:
        material, warnings = await _parser.read(reader, body, request.header(b"content-type") or "")
    except TooCostly:
        raise too_costly from None
    material_id, replayed = await materials.upload(request.services, material, key)
    return Kept(material, material_id, tuple(map(request.translate, warnings)), replayed)


async def fetch(request: Call, kind: type[M], material_id: str) -> M:
    request.read_query(Query)
    material = await materials.find(request.services, kind, material_id)
    if material is None:
        raise Refusal(
            "not_found",
            say("There is no such {kind}.", kind=tag_of(kind)),
            reason="no_such_material",
        )
    return material
