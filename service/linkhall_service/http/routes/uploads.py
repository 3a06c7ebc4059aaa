"""What the routes of decks and playsets share."""

from collections.abc import Callable
from typing import Any, Generic

from msgspec import Struct

from linkhall_domain.messages import tag_of
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import ENGLISH, Language, in_language, say
from linkhall_service.application.services import Services
from linkhall_service.application.uploads import materials
from linkhall_service.application.uploads.materials import M
from linkhall_service.application.uploads.parser_process import ParserProcess, TooCostly
from linkhall_service.http.dependencies.inputs import Upload

_parser = ParserProcess()


class Kept(Struct, Generic[M], frozen=True):
    material: M
    id: str
    warnings: tuple[str, ...]
    replayed: bool  # whether this repeats an earlier request


async def keep(
    services: Services,
    upload: Upload[Any],
    key: str | None,
    language: Language | None,
    reader: Callable[..., M],
    too_costly: Refusal,
) -> Kept[M]:
    """Reads the upload with `reader`, which `ParserProcess` describes, and stores the result."""
    try:
        material, warnings = await _parser.read(reader, upload.body, upload.media_type)
    except TooCostly:
        raise too_costly from None
    material_id, replayed = await materials.upload(services, material, key)
    translated = tuple(in_language(warning, language or ENGLISH) for warning in warnings)
    return Kept(material, material_id, translated, replayed)


async def fetch(services: Services, kind: type[M], material_id: str) -> M:
    material = await materials.find(services, kind, material_id)
    if material is None:
        raise Refusal(
            "not_found",
            say("There is no such {kind}.", kind=tag_of(kind)),
            reason="no_such_material",
        )
    return material
