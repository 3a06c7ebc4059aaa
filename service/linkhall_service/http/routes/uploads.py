"""What the routes of decks and playsets share."""

from collections.abc import Callable

from linkhall_domain.messages import tag_of
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application import materials
from linkhall_service.application.materials import M, Upload
from linkhall_service.application.workers.pool import TooCostly
from linkhall_service.http.call import UPLOAD_LIMIT, Call, Query


async def keep(request: Call, reader: Callable[..., M], too_costly: Refusal) -> Upload[M]:
    """Read the body with `reader`, which `ParserProcess` describes, and store the result."""
    request.spend_creation()
    body, key = await request.read_bytes(UPLOAD_LIMIT), request.idempotency_key()
    try:
        media_type = request.header(b"content-type") or ""
        kept = await materials.upload(request.services, reader, body, media_type, key)
    except TooCostly:
        raise too_costly from None
    return Upload(
        kept.material, kept.id, tuple(map(request.translate, kept.warnings)), kept.replayed
    )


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
