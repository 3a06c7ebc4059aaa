"""Turns what callers find handy into the generated models."""

import json
import re
from collections.abc import Mapping
from datetime import datetime
from os import PathLike, fspath, sep
from pathlib import Path
from typing import Any, Protocol, TypeVar

import attrs
import httpx

from linkhall_client.generated.models import Action, NewMatch, Problem, UnknownCommand
from linkhall_client.generated.types import UNSET, Unset

T = TypeVar("T")

_SETTINGS = attrs.fields_dict(NewMatch).keys() - {"rules", "additional_properties"}
_FORMATS = {
    "": "markdown",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".epub": "epub",
    ".json": "json",
}


class Model(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


Sendable = str | Mapping[str, Any] | Model
Place = str | PathLike[str]
Upload = Place | Mapping[str, Any] | Model


def plain(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The fields as JSON. Each may be spelt as in the API (`round`) or the models (`round_`)."""
    return {
        name.removesuffix("_"): value.to_dict() if hasattr(value, "to_dict") else value
        for name, value in fields.items()
    }


def command_of(command: Sendable, fields: Mapping[str, Any]) -> UnknownCommand:
    """The open model carries any command, also one that is newer than this client."""
    if isinstance(command, Action):
        if missing := set(command.fill) - set(fields):
            raise TypeError(f"this action needs {' and '.join(sorted(missing))}")
        command = command.command
    if isinstance(command, str):
        command = {"type": command}
    body = command if isinstance(command, Mapping) else command.to_dict()
    return UnknownCommand.from_dict({**body, **plain(fields)})


def rules_of(game: Sendable, options: Mapping[str, Any]) -> dict[str, Any]:
    if isinstance(game, str):
        game = {"game": game}
    return {**(game if isinstance(game, Mapping) else game.to_dict()), **options}


def new_match(game: Sendable, options: Mapping[str, Any]) -> dict[str, Any]:
    rules = rules_of(game, {n: value for n, value in options.items() if n not in _SETTINGS})
    return {"rules": rules, **plain({n: options[n] for n in _SETTINGS if n in options})}


def upload_of(upload: Upload) -> tuple[bytes, str]:
    """The body and its media type."""
    if isinstance(upload, str | PathLike):
        path = Path(upload)
        kind = "json" if path.suffix.lower() == ".json" else "octet-stream"
        return path.read_bytes(), f"application/{kind}"
    fields = dict(upload) if isinstance(upload, Mapping) else upload.to_dict()
    return json.dumps(fields).encode(), "application/json"


def given(value: T | None) -> T | Unset:
    return UNSET if value is None else value


def time_of(time: datetime | str | None) -> datetime | Unset:
    return datetime.fromisoformat(time) if isinstance(time, str) else given(time)


def pair_of(metadata: str | Mapping[str, str] | None) -> str | Unset:
    """One pair of metadata, as `name:value`."""
    if not isinstance(metadata, Mapping):
        return given(metadata)
    if len(metadata) != 1:
        raise ValueError(f"matches are found by one pair of metadata, not {len(metadata)}")
    [(name, value)] = metadata.items()
    return f"{name}:{value}"


def flag(is_set: bool) -> bool | Unset:
    """A flag is left out unless it is set, since an older server would refuse it."""
    return is_set or UNSET


def answer(parsed: T | Problem | None) -> T:
    """The transport has raised for every error, which the generated types cannot know."""
    if parsed is None or isinstance(parsed, Problem):
        raise ValueError("the server gave an answer that the API does not define")
    return parsed


def notes_format(place: Place) -> str:
    suffix = "" if _is_folder(place) else Path(place).suffix.lower()
    if suffix not in _FORMATS:
        raise ValueError(f"notes are saved as .md, .html, .epub or .json, not {suffix}")
    return _FORMATS[suffix]


def save(response: httpx.Response, place: Place) -> Path:
    """In a folder, a download keeps the name that the server gave it."""
    path = Path(place)
    if _is_folder(place):
        name = re.search(r'filename="(\w[\w.-]*)"', response.headers["content-disposition"])
        path /= name[1] if name else "linkhall-download"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(response.content)
    return path


def _is_folder(place: Place) -> bool:
    return Path(place).is_dir() or fspath(place).endswith(("/", sep))
