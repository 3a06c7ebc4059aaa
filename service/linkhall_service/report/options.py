"""What a match was opened with, in words."""

from collections.abc import Iterator

from msgspec.structs import asdict

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.versions import with_defaults
from linkhall_domain.sentences import say, say_as

_VISIBILITIES = {
    "public": say("everyone"),
    "unlisted": say("whoever has the match's code"),
    "private": say("whoever has a token"),
}


def options_of(match: Match) -> Iterator[tuple[str, str]]:
    """The game's options, then the table's settings, each with its value."""
    settings = match.table.settings
    for name, value in asdict(with_defaults(settings.rules)).items():
        yield match.game.options.get(name) or name.replace("_", " ").capitalize(), _said(value)
    patience = None if settings.patience is None else settings.host_patience_seconds
    for label, value in (
        (say("Who may watch"), _VISIBILITIES[settings.visibility]),
        (say("The host may replace a player's token"), settings.seat_recovery),
        (say("Seconds after which hosting can pass to a player"), patience),
        (say("The match pauses itself when nobody plays"), settings.auto_pause is not False),
        (say("Days with no move until it is abandoned"), settings.expires_after_days),
        (say("Refused shouts and votes are recorded"), settings.record_refusals is True),
        (say("In a group, whose key can act for its members"), settings.in_group is True),
        (say("A sandbox, whose deal can be chosen"), settings.sandbox is not None),
    ):
        yield label, _said(value)


def _said(value: object) -> str:
    if isinstance(value, bool):
        return say("yes") if value else say("no")
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    if value is None:
        return say_as("of an option", "not set")
    return value if isinstance(value, str) else str(value)
