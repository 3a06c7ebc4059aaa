"""Each operation's named examples. /docs prefills the first, and a test sends them all."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from linkhall_domain.engine.registry import Registry
from linkhall_service import VERSION
from linkhall_service.http.openapi.command_examples import command_example
from linkhall_service.http.openapi.schemas import REF, Schema

# No match has this id, since ids have no U. page.html puts a real one in its place.
YOUR_MATCH = "YOUR-MATCH"
YOUR_GROUP = "YOUR-GROUP"  # which page.html replaces too
_LAST_IN_GROUP = "The match that you last opened in that group"


class Example(Struct, frozen=True):
    summary: str
    body: Any = None  # as JSON
    file: str | None = None  # a body that is a file
    parameters: Mapping[str, Any] = {}  # /docs prefills each one's first, so keep that harmless
    reply: Any = None  # for an operation that takes nothing
    description: str | None = None


Examples = dict[str, Example]

_CARD = {"front": "6 letters", "back": "Found in a kitchen", "colour": "green"}
_KEY = "linkhall-hall+a3d437ef+AQOhB7/zzhC+HXDdGOdLwJln5NYwm6UNXx3chmQSVTG4"
# The keys are those of RFC 8291's example.
SUBSCRIPTION = {
    "endpoint": "https://push.example/send/7",
    "keys": {
        "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRp"
        "kNtoIAiw4",
        "auth": "BTBZMqHH6r4Tts7J_aSIgg",
    },
    "lang": "en",
}
_PLAYSET = {
    "format": 1,
    "name": "Calm and storm",
    "combinations": [
        {"id": "storm", "name": "Storm", "overload": True, "prompts": ["What breaks first?"]},
        {"id": "calm", "name": "Calm", "prompts": ["What do you notice in the quiet?"]},
    ],
    "rows": [{"combination": "storm", "equal": True}, {"combination": "calm"}],
}
_PLAYSET_FILE = """\
format = 1

[[combinations]]
id = "calm"
name = "Calm"
prompts = ["What do you notice in the quiet?"]

[[rows]]
combination = "calm"
"""
# Beside the plain match that each game gets.
_MATCHES: Examples = {
    "linko-sandbox": Example(
        "Linko with a stacked deal, for trying the commands",
        {
            "rules": {"game": "linko"},
            "sandbox": {"seed": 7, "manual_clock": True, "stack": ["6", "6", "X"]},
        },
    ),
    "linko-series": Example(
        "A public series of Linko, with a minute for each decision",
        {
            "rules": {"game": "linko", "series": True, "turn_seconds": 60},
            "title": "Friday",
            "visibility": "public",
        },
    ),
    "linko-patient": Example(
        "Linko in which a player may take over from a host who is silent for a minute",
        {"rules": {"game": "linko"}, "host_patience_seconds": 60},
    ),
    "links-spoken": Example(
        "Links in one room, with words said aloud",
        {"rules": {"game": "links-original", "spoken": True}},
    ),
    "rise-sandbox": Example(
        "RISE with a stacked deal, for trying the commands",
        {"rules": {"game": "rise"}, "sandbox": {"seed": 7, "stack": ["QH"]}},
    ),
}
# By operation. One whose path names a match needs an entry only if it takes more than that id.
_WRITTEN: dict[str, Examples] = {
    "list_games": {"two": Example("Games for two", parameters={"players": 2})},
    "list_matches": {"newest": Example("The ten newest", parameters={"limit": 10})},
    "join_match": {
        "first": Example("Ada", {"name": "Ada"}),
        "second": Example("Bo, with entropy", {"name": "Bo", "entropy": "type anything here"}),
    },
    "replace_token": {"second": Example("The second to join", parameters={"player": "p2"})},
    "subscribe_to_push": {"browser": Example("What a browser gives", SUBSCRIPTION)},
    "unsubscribe_from_push": {
        "browser": Example("That browser", parameters={"endpoint": SUBSCRIPTION["endpoint"]})
    },
    "list_events": {
        "all": Example("From the first event", parameters={"after": 0}),
        "later": Example("After the third", parameters={"after": 3}),
    },
    "stream_updates": {"all": Example("From the first event", parameters={"after": 0})},
    "get_notes": {
        "markdown": Example("Markdown", parameters={"format": "markdown"}),
        "html": Example("One page of HTML", parameters={"format": "html"}),
        "json": Example("JSON", parameters={"format": "json"}),
    },
    "create_group": {"club": Example("A club", {"name": "The Friday club"})},
    "replace_group_keys": {
        "leak": Example("After a leak, with the matches' tokens", {"revoke_tokens": True})
    },
    "list_group_matches": {"newest": Example("The ten newest", parameters={"limit": 10})},
    "get_group_match": {"last": Example(_LAST_IN_GROUP, parameters={"match": YOUR_MATCH})},
    "change_group_match": {
        "void": Example(_LAST_IN_GROUP, {"counts": False}, parameters={"match": YOUR_MATCH})
    },
    "list_changes": {"all": Example("Every match", parameters={"after": 0})},
    "stream_changes": {"all": Example("Every match", parameters={"after": 0})},
    "get_standings": {"linko": Example("In Linko", parameters={"game": "linko"})},
    "set_webhook": {"bot": Example("A chat bot", {"url": "https://bot.example/linkhall"})},
    "upload_deck": {
        "json": Example(
            "One card, with a check", {"cards": [{**_CARD, "front_check": "length=6"}]}
        ),
        "csv": Example("A CSV file", file=f"{','.join(_CARD)}\n{','.join(_CARD.values())}\n"),
    },
    "get_deck": {
        "english": Example("The English deck", parameters={"id": "en"}),
        "italian": Example("The Italian deck", parameters={"id": "it"}),
    },
    "get_deck_template": {"english": Example("The English deck", parameters={"id": "en"})},
    "upload_playset": {
        "json": Example("Two combinations", _PLAYSET),
        "toml": Example("A TOML file", file=_PLAYSET_FILE),
    },
    "get_playset": {"default": Example("The built-in playset", parameters={"id": "default"})},
    "get_playset_guide": {"default": Example("The built-in playset", parameters={"id": "default"})},
    "get_playset_toml": {"italian": Example("The Italian playset", parameters={"id": "it"})},
    "ask_referee": {
        "lemon": Example("A yes and a no", {"word": "lemon", "faces": ["Yellow", "6 letters"]})
    },
    "get_server": {
        "this": Example(
            "This server",
            reply={"release": VERSION, "languages": ["en", "it"], "keys": [_KEY], "push_key": None},
        )
    },
    "get_health": {"well": Example("All is well", reply={"status": "ok", "version": VERSION})},
}
_IN_A_MATCH = Example("The match that you last opened on /docs", parameters={"id": YOUR_MATCH})
_IN_A_GROUP = Example("The group that you last created on /docs", parameters={"id": YOUR_GROUP})


def add_examples(document: Schema, games: Registry) -> None:
    by_operation = {
        **_WRITTEN,
        "create_match": _matches(games),
        "send_command": _commands(document["components"]["schemas"]),
    }
    for path, methods in document["paths"].items():
        for operation in methods.values():
            examples = by_operation.get(operation["operationId"], {})
            if path.startswith("/v1/matches/{id}"):
                examples = {"your-match": _IN_A_MATCH, **examples}
            elif path.startswith("/v1/groups/{id}"):
                examples = {"your-group": _IN_A_GROUP, **examples}
            for name, example in examples.items():
                _add(operation, name, example)


def _matches(games: Registry) -> Examples:
    written = {name: e for name, e in _MATCHES.items() if e.body["rules"]["game"] in games}
    plain = {id: Example(game.about.name, {"rules": {"game": id}}) for id, game in games.items()}
    return {**written, **plain}


def _commands(schemas: dict[str, Schema]) -> Examples:
    refs: dict[str, str] = schemas["Command"]["discriminator"]["mapping"]
    kinds = {tag: schemas[ref.removeprefix(REF)] for tag, ref in refs.items()}
    return {
        tag: Example(tag, command_example(kind, schemas), description=kind.get("description"))
        for tag, kind in kinds.items()
    }


def _add(operation: Schema, name: str, example: Example) -> None:
    """OpenAPI keeps examples with each part of a request. Those of one name belong together."""
    parameters = {parameter["name"]: parameter for parameter in operation["parameters"]}
    parts = [(parameters[key], value) for key, value in example.parameters.items()]
    if example.body is not None:
        parts.append((operation["requestBody"]["content"]["application/json"], example.body))
    if example.file is not None:
        file = operation["requestBody"]["content"]["application/octet-stream"]
        parts.append((file, example.file))
    if example.reply is not None:
        parts.append((operation["responses"]["200"]["content"]["application/json"], example.reply))
    about = {"description": example.description} if example.description else {}
    for part, value in parts:
        part.setdefault("examples", {})[name] = {
            "summary": example.summary,
            **about,
            "value": value,
        }
