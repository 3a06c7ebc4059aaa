"""The document's schemas. msgspec writes them; this names, describes and tightens them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, get_type_hints

import msgspec
from msgspec import Struct

from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.versions import default_of
from linkhall_domain.engine.views import EventView
from linkhall_domain.messages import Command, Event, Rules, Shown, StateView
from linkhall_service.http.openapi.comments import comment_on, summary_of
from linkhall_service.http.problems import ProblemDetails
from linkhall_service.notes import Notes, notes_union

Schema = dict[str, Any]

REF = "#/components/schemas/"


def _shown(event: type[Event]) -> type[Struct]:
    returned = get_type_hints(event.show)["return"]
    return returned if isinstance(returned, type) else event


# Where a struct names one of these bases, the document has the union of its kinds.
_UNIONS: dict[type[Struct], str] = {
    Command: "A command, told apart by `type`.",
    Rules: "A game and its options, told apart by `game`.",
    Shown: "What happened, told apart by `type`.",
    StateView: "A game's state, told apart by `game`.",
}
_NAMES: dict[type, str] = {
    EventView: "Event",
    Shown: "EventData",
    StateView: "State",
    ProblemDetails: "Problem",
}


class Schemas:
    """Collects components. Ask for every request's schema before any reply's."""

    def __init__(self, games: Registry) -> None:
        self._members: dict[type[Struct], Sequence[type[Struct]]] = {
            Command: games.sent_commands,
            Rules: [game.rules for game in games.values()],
            Shown: list(map(_shown, games.events)),
            StateView: [game.state_view for game in games.values()],
        }
        self._notes = notes_union(games)
        self.components: dict[str, Schema] = {}
        self._names: dict[tuple[type, bool], str] = {}

    def of(self, annotation: Any, *, reply: bool) -> Schema:
        annotation = getattr(annotation, "__bound__", annotation)  # `AnyRules` means `Rules`
        annotation = self._notes if annotation is Notes else annotation
        structs = list(dict.fromkeys(_structs_in(msgspec.inspect.type_info(annotation))))
        (schema, *refs), _ = msgspec.json.schema_components([annotation, *structs])
        kinds = {ref["$ref"]: kind for ref, kind in zip(refs, structs, strict=True)}
        tidied: Schema = self._tidy(schema, kinds, reply)
        return tidied

    def _tidy(self, node: Any, kinds: dict[str, type[Struct]], reply: bool) -> Any:
        if isinstance(node, list):
            return [self._tidy(item, kinds, reply) for item in node]
        if not isinstance(node, dict):
            return node
        if "discriminator" in node:
            return self._union([kinds[ref] for ref in _mapping(node)], node, reply)
        node = {key: self._tidy(value, kinds, reply) for key, value in node.items()}
        if "$ref" in node:
            if node["$ref"] not in kinds:
                raise ValueError(f"{node['$ref'].split('/')[-1]} must be a Struct or a Literal")
            node["$ref"] = REF + self._component(kinds[node["$ref"]], reply)
        if "enum" in node:
            node["type"] = "string" if isinstance(node["enum"][0], str) else "integer"
        return node

    def _union(self, members: list[type[Struct]], node: Schema, reply: bool) -> Schema:
        for base, kinds in self._members.items():
            if set(members) == set(kinds):
                union = {"$ref": REF + self._component(base, reply)}
                break
        else:
            union = self._one_of(members, reply)
        return {"anyOf": [union, {"type": "null"}]} if {"type": "null"} in node["anyOf"] else union

    def _one_of(self, members: Iterable[type[Struct]], reply: bool) -> Schema:
        kinds = list(dict.fromkeys(members))
        refs = {str(k.__struct_config__.tag): REF + self._component(k, reply) for k in kinds}
        field = kinds[0].__struct_config__.tag_field
        return {
            "oneOf": [{"$ref": ref} for ref in refs.values()],
            "discriminator": {"propertyName": field, "mapping": refs},
        }

    def _component(self, kind: type[Struct], reply: bool) -> str:
        reply = reply and not issubclass(kind, Command)  # an action's command is sent as it is
        if (kind, reply) not in self._names:
            name = _name(kind) + ("View" if reply and (kind, False) in self._names else "")
            if name in self._names.values():
                raise ValueError(f"two schemas would be named {name}")
            self._names[kind, reply] = name
            if kind in _UNIONS:
                schema = {"description": _UNIONS[kind], **self._one_of(self._members[kind], reply)}
            else:
                schema = self._object(kind, reply)
            self.components[name] = {"title": name, **schema}
        return self._names[kind, reply]

    def _object(self, kind: type[Struct], reply: bool) -> Schema:
        config = kind.__struct_config__
        properties: Schema = {}
        if config.tag_field is not None:
            tag = {"type": "string", "const": config.tag, "default": config.tag}
            properties[config.tag_field] = {**tag, "description": "Tells the kinds apart."}
        required = list(properties)
        for field in msgspec.structs.fields(kind):
            properties[field.encode_name] = self.field(kind, field, reply=reply)
            # A reply's field may be null, but is missing only if the request must ask for it.
            if field.required or (reply and field.default is not msgspec.UNSET):
                required.append(field.encode_name)
        schema = {"type": "object", **_described(summary_of(kind)), "properties": properties}
        closed = (
            {"additionalProperties": False} if config.forbid_unknown_fields and not reply else {}
        )
        return {**schema, "required": required, **closed}

    def field(self, kind: type[Struct], field: msgspec.structs.FieldInfo, *, reply: bool) -> Schema:
        schema = self.of(field.type, reply=reply)
        _wrap_deep_enums(schema)
        inner = [part.pop("description", None) for part in schema.get("anyOf", ())]
        described = [comment_on(kind, field.name), schema.get("description"), *inner]
        schema |= _described(*described)
        if not reply and isinstance(default := default_of(field), str | int | float):
            schema["default"] = default
        return schema


def _described(*texts: str | None) -> Schema:
    """The first text describes it. A game from outside may have none, and null is invalid."""
    return next(({"description": text} for text in texts if text), {})


def _wrap_deep_enums(node: Schema, depth: int = 0) -> None:
    """openapi-generator's Python cannot read an enum in a list of lists, inline or by `$ref`.

    As the second part of an `allOf` it passes the enum over, while validators and TypeScript
    still heed it.
    """
    for part in node.get("anyOf", ()):
        _wrap_deep_enums(part, depth)
    if node.get("items"):
        _wrap_deep_enums(node["items"], depth + 1)
    if "enum" in node and depth > 1:
        node["allOf"] = [{"type": node["type"]}, {"type": node["type"], "enum": node.pop("enum")}]


def _mapping(union: Schema) -> Iterable[str]:
    refs: dict[str, str] = union["discriminator"]["mapping"]
    return refs.values()


def _structs_in(info: msgspec.inspect.Type) -> Iterator[type[Struct]]:
    """The structs that a type names directly, without those inside them."""
    match info:
        case msgspec.inspect.StructType():
            yield info.cls
        case msgspec.inspect.UnionType():
            for member in info.types:
                yield from _structs_in(member)
        case msgspec.inspect.CollectionType():
            yield from _structs_in(info.item_type)
        case msgspec.inspect.TupleType():
            for item in info.item_types:
                yield from _structs_in(item)
        case msgspec.inspect.DictType():
            yield from _structs_in(info.value_type)
        case msgspec.inspect.Metadata():
            yield from _structs_in(info.type)


def _name(kind: type[Struct]) -> str:
    """Commands, events, rules and states are named after their tags, which are unique."""
    if kind in _NAMES or kind in _UNIONS or not issubclass(kind, tuple(_UNIONS)):
        return _NAMES.get(kind, kind.__name__)
    words = re.split(r"[^a-z0-9]", str(kind.__struct_config__.tag))
    suffix = "Rules" if issubclass(kind, Rules) else "State" if issubclass(kind, StateView) else ""
    return "".join(map(str.title, words)) + suffix
