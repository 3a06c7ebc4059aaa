"""What a reader should know of a sound match: who played, who won, and what was unusual."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Record
from linkhall_domain.engine.table import events, hosting_events
from linkhall_domain.engine.table.state import Result
from linkhall_domain.fields import Status
from linkhall_domain.messages import tag_of
from linkhall_domain.sentences import without_isolates
from linkhall_domain.times import write_time
from linkhall_service.audit.material import unchecked_material

# The dice are keyed by each seat's entropy, in the order of the seats.
_CHANGES_THE_DICE = (events.Joined, events.EntropyGiven, events.Arranged, events.Left)


class Seated(Struct, frozen=True):
    player: str
    seat: int
    name: str
    bot: bool
    left: bool
    entropy: str | None
    program: bool
    resigned: bool
    kicked: bool


class Replacement(Struct, frozen=True):
    version: int
    at: str
    player: str
    name: str


class InheritedHost(Struct, frozen=True):
    version: int
    at: str
    player: str
    name: str
    reason: str  # `claim`, `succession`, or `rematch` if they inherited an earlier match


class CreditedOutage(Struct, frozen=True):
    version: int
    at: str
    outage_ms: int


class GroupCommand(Struct, frozen=True):
    """A command that a group's key sent for a member."""

    version: int
    player: str | None
    command: str


class LobbyAct(Struct, frozen=True):
    version: int
    told: str


class VersionChange(Struct, frozen=True):
    """From this version of the match on, these versions of the rules judged it."""

    version: int
    at: str
    game: int
    table: int


class Summary(Struct, frozen=True):
    game: str
    title: str | None
    opened_at: str
    ended_at: str
    status: Status
    result: Result | None
    players: tuple[Seated, ...]
    rolls: int
    last_in_lobby: LobbyAct | None  # the last event that changed the deal to come
    replaced_tokens: tuple[Replacement, ...]
    inherited_hosts: tuple[InheritedHost, ...]
    outages: tuple[CreditedOutage, ...]
    unchecked_material: str | None  # a built-in deck or playset that differs from this release's
    rules_versions: tuple[VersionChange, ...]  # those at the opening, then every change
    in_group: bool
    via_group: tuple[GroupCommand, ...]


def is_notable(record: Record) -> bool:
    """Whether `summarise` needs this record."""
    kinds = (*_CHANGES_THE_DICE, events.Started, events.TokenReplaced, events.OutageCredited)
    return record.via_group or isinstance(record.data, (*kinds, hosting_events.HostPassed))


def summarise(match: Match, notable: Sequence[Record], changes: Sequence[VersionChange]) -> Summary:
    table = match.table
    return Summary(
        game=match.game.id,
        title=table.settings.title,
        opened_at=write_time(match.created_at),
        ended_at=write_time(match.at),
        status=table.status,
        result=table.result,
        players=tuple(
            Seated(
                p.id,
                seat,
                p.name,
                p.level is not None,
                p.left,
                p.entropy or None,
                program=p.program is True,
                resigned=p.id in table.resigned,
                kicked=p.id in table.kicked,
            )
            for seat, p in enumerate(table.players)
        ),
        rolls=match.rolls,
        last_in_lobby=_last_in_lobby(notable),
        replaced_tokens=tuple(
            Replacement(record.version, record.at, record.data.player, record.data.name)
            for record in notable
            if isinstance(record.data, events.TokenReplaced)
        ),
        inherited_hosts=tuple(_inherited_hosts(notable)),
        outages=tuple(
            CreditedOutage(record.version, record.at, record.data.outage_ms)
            for record in notable
            if isinstance(record.data, events.OutageCredited)
        ),
        unchecked_material=unchecked_material(match.game, table.settings.rules, table.material),
        rules_versions=tuple(changes),
        in_group=table.settings.in_group is True,
        via_group=tuple(
            GroupCommand(record.version, record.actor, tag_of(record.command))
            for record in notable
            if record.via_group and record.command is not None
        ),
    )


def _inherited_hosts(notable: Sequence[Record]) -> Iterator[InheritedHost]:
    for record in notable:
        match record.data:
            case hosting_events.HostPassed(player, name, reason):
                yield InheritedHost(record.version, record.at, player, name, reason)
            case events.Joined(player=player, name=name, inherited=True):
                yield InheritedHost(record.version, record.at, player, name, "rematch")


def _last_in_lobby(notable: Sequence[Record]) -> LobbyAct | None:
    last = None
    for record in notable:
        if isinstance(record.data, events.Started):
            return last
        if isinstance(record.data, _CHANGES_THE_DICE):
            last = LobbyAct(record.version, without_isolates(record.data.tell(())))
    return None
