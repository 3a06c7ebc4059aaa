"""What the routes of decks and playsets share."""

import asyncio
from collections.abc import Callable

from linkhall_domain.messages import tag_of
from linkhall_service.application import materials
from linkhall_service.application.materials import M
from linkhall_service.http.call import UPLOAD_LIMIT, Call, Query
from linkhall_service.problems import Problem


async def keep(request: Call, read: Callable[[bytes, str], M]) -> tuple[M, str, bool]:
    """Returns the material, its id, and whether this repeats an earlier request."""
    request.read_query(Query)
    request.spend_creation()
    body, key = await request.read_bytes(UPLOAD_LIMIT), request.idempotency_key()
    material = await asyncio.to_thread(read, body, request.header(b"content-type") or "")
    return material, *await materials.upload(request.services, material, key)


async def fetch(request: Call, kind: type[M], material_id: str) -> M:
    request.read_query(Query)
    material = await materials.find(request.services, kind, material_id)
    if material is None:
        raise Problem("not_found", f"There is no such {tag_of(kind)}.")
    return material
