"""Whether the deck or playset that a match copied is the one that its rules name."""

import re
from types import NoneType
from typing import Any

from linkhall_domain.game import Game
from linkhall_domain.messages import Material, Rules
from linkhall_service.audit.faults import Unsound

_UPLOADED = re.compile("[0-9a-f]{24}")


def check_material(game: Game[Any], rules: Rules, material: Material | None) -> None:
    if not isinstance(material, game.material or NoneType):
        raise Unsound(1, "The match has the wrong kind of deck or playset for its game.")
    named = rules.material_id() or ""
    if material is not None and _UPLOADED.fullmatch(named) and material.content_id() != named:
        problem = "The deck or playset is not the upload that the rules name."
        raise Unsound(1, problem, named, material.content_id())


def unchecked_material(game: Game[Any], rules: Rules, material: Material | None) -> str | None:
    """The id of a built-in deck or playset that differs from this release's, as it may."""
    named = rules.material_id()
    if named is None or _UPLOADED.fullmatch(named) or material == game.built_in(named):
        return None
    return named
