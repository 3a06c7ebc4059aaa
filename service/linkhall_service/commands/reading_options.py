"""The flags of commands that write something for people to read."""

from datetime import UTC, tzinfo

import click

from linkhall_domain.engine.registry import Registry
from linkhall_domain.sentences import Language
from linkhall_service.languages import Languages
from linkhall_service.notes.zones import zone_named


def _read_zone(_context: object, _option: object, name: str | None) -> tzinfo:
    if (zone := UTC if name is None else zone_named(name)) is None:
        raise click.BadParameter("there is no such time zone. Name one as in Europe/Rome")
    return zone


def _read_language(context: click.Context, _option: object, code: str) -> Language:
    games: Registry = context.obj
    if code not in (languages := Languages(games)).codes:
        raise click.BadParameter(f"use one of {', '.join(languages.codes)}")
    return languages.load(code)


zone_option = click.option(
    "--time-zone",
    "zone",
    metavar="ZONE",
    callback=_read_zone,
    help="Such as Europe/Rome. Usually UTC.",
)
language_option = click.option(
    "--lang",
    "language",
    default="en",
    metavar="CODE",
    callback=_read_language,
    help="The language to write in. Usually en.",
)
