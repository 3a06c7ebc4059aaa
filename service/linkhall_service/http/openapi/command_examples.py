"""An example of any command, also of an installed game that this module has never heard of."""

import math
from typing import Any

from linkhall_service.http.openapi.schemas import REF, Schema

# Only where the simplest values would be refused, or would show too little.
_FIELDS: dict[str, dict[str, Any]] = {
    "table.arrange": {"order": ["p2", "p1"]},
    "table.entropy": {"text": "type anything here"},
    "table.kick": {"player": "p2"},
    "table.stand_in": {"player": "p1"},
    "table.chat": {"text": "Good luck!"},
    "table.advance_clock": {"seconds": 30},
    "cross.shout": {"x": 1},
    "blitz.call": {"count": 2},
    "blitz.shout": {"seats": [0, 1]},
    "linko.play": {"cards": ["6", "6"]},
    "rise.describe": {"subject": "mech", "text": "A harbour crane that learned to walk."},
    "rise.play": {"card": "QH", "hint": "colour"},
    "rise.narrate": {"text": "The lamps go out, one by one."},
    "rise.revise": {"text": "The lamps go out, all at once."},
    "rise.revise_note": {"text": "The bridge holds, for now."},
    "rise.name": {"subject": "scene", "text": "The Lamps Go Out"},
    "rise.recast": {"combination": "echo"},
    "rise.propose": {"outcome": "mission", "note": "The bridge holds."},
}
# Fields that mean the same in every command that has them.
_BY_NAME = {"round": 1, "claim": 1, "scene": 1, "passage": 1, "proposal": 1, "word": "lemon"}


def command_example(command: Schema, schemas: dict[str, Schema]) -> dict[str, Any]:
    tag = command["properties"]["type"]["const"]
    known = {name: value for name, value in _BY_NAME.items() if name in command["properties"]}
    return {**_simplest(command, schemas), **known, **_FIELDS.get(tag, {})}


def _simplest(schema: Schema, schemas: dict[str, Schema]) -> Any:
    match schema:
        case {"$ref": ref}:
            return _simplest(schemas[ref.removeprefix(REF)], schemas)
        case {"const": value} | {"enum": [value, *_]}:
            return value
        case {"anyOf": [first, *_]} | {"oneOf": [first, *_]}:
            return _simplest(first, schemas)
        case {"properties": fields, "required": required}:
            return {name: _simplest(fields[name], schemas) for name in required}
        case {"prefixItems": items}:
            return [_simplest(item, schemas) for item in items]
        case {"items": item}:
            return [_simplest(item, schemas)] * schema.get("minItems", 0)
        case {"type": "integer" | "number"}:
            return min(max(schema.get("minimum", 0), 0), schema.get("maximum", math.inf))
        case {"type": "boolean"}:
            return True
        case {"type": "string"}:
            return "text".ljust(schema.get("minLength", 0), "t")[: schema.get("maxLength")]
        case _:
            return {}
