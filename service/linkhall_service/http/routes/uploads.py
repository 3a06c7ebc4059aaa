"""What the routes of decks and playsets share."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from linkhall_domain.messages import tag_of
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import ENGLISH, Language, in_language, say
from linkhall_service.application import materials
from linkhall_service.application.departure import Departure
from linkhall_service.application.materials import Kept, M
from linkhall_service.application.services import Services
from linkhall_service.application.workers.pool import TooCostly
from linkhall_service.http.dependencies.inputs import Upload


async def keep(
    services: Services,
    upload: Upload[Any],
    key: str | None,
    language: Language | None,
    departure: Departure,
    reader: Callable[..., M],
    too_costly: Refusal,
) -> Kept[M]:
    """Reads the upload with `reader`, in a worker process, and stores the result."""
    try:
        kept = await materials.upload(
            services, reader, upload.body, upload.media_type, key, departure
        )
    except TooCostly:
        raise too_costly from None
    translated = tuple(in_language(warning, language or ENGLISH) for warning in kept.warnings)
    return replace(kept, warnings=translated)


async def fetch(services: Services, kind: type[M], material_id: str) -> M:
    material = await materials.find(services, kind, material_id)
    if material is None:
        raise Refusal(
            "not_found",
            say("There is no such {kind}.", kind=tag_of(kind)),
            reason="no_such_material",
        )
    return material
