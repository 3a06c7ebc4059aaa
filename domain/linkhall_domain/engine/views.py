"""What one caller may see of a match. There is no other way out before the audit."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from linkhall_domain.engine.dispatch import is_allowed, order_from
from linkhall_domain.engine.labels import labelled
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.places import places
from linkhall_domain.engine.records import By, Record
from linkhall_domain.engine.table.state import PauseReason, Result, Status, Table, Visibility
from linkhall_domain.engine.table_rules.clock import expiry
from linkhall_domain.engine.table_rules.rules import about_awaited, examples
from linkhall_domain.engine.tie_break import TieBreak, tie_break
from linkhall_domain.engine.versions import is_taken_after_end, version_needed, with_defaults
from linkhall_domain.engine.waiting import awaited, to_move
from linkhall_domain.fields import PlayerId, Seat, Time
from linkhall_domain.game import HOST, Viewer
from linkhall_domain.messages import Action, Command, Rules, Shown, StateView, tag_of
from linkhall_domain.times import SECOND, write_time


class You(Struct, frozen=True, cache_hash=True):
    """Who the caller is."""

    player: PlayerId | None = None  #: Your id; null for a spectator.
    seat: Seat | None = None  #: Your seat; null for a spectator.
    host: bool = False  #: Whether you may send the host's commands.


class PlayerView(Struct, frozen=True):
    """Someone at the table."""

    player: PlayerId
    seat: Seat
    name: str  #: Their name, as they typed it.
    bot: bool  #: Whether they are a bot.
    bot_level: str | None  #: A bot's level; null for a person.
    host: bool  #: Whether they may send the host's commands.
    left: bool  #: Whether they have left.
    resigned: bool = False  #: Whether they left by resigning.
    program: bool = False  #: Whether they said that they are an outside program.
    #: Whether they host by a claim or by succession, and so have fewer rights.
    inherited_host: bool = False
    kicked: bool = False  #: Whether the host made them leave.
    #: Whether they resigned and stayed, so that they can chat and have a seat in the rematch.
    staying: bool = False
    #: Whether the stand-in was called after the full wait, and they have sent no command since.
    #: It then needs no new wait.
    absent: bool = False


class HostClaim(Struct, frozen=True):
    """A player's claim to host. Any command of a host's ends it."""

    player: PlayerId
    ends_at: Time  #: When they become a host. It runs in a pause too.


class TableView(Struct, frozen=True):
    """The part of a view that no move changes."""

    id: str  #: Ten characters, read without regard to case or dashes.
    game: str  #: The game's id.
    title: str | None  #: Its title.
    visibility: Visibility  #: `public` is listed, and `private` needs a token.
    seat_recovery: bool  #: Whether the host may replace a lost token.
    expires_after_days: int | None  #: Days with no command until it is abandoned; null for never.
    rules: Rules  #: Its options, with every default filled in.
    status: Status  #: How far it has come.
    paused: bool  #: Whether timers and moves are stopped. Every `ends_at` is null then.
    pause_reason: PauseReason | None  #: `host`, or `idle` if the match paused itself.
    commitment: str  #: The SHA-256 of the secret behind every shuffle.
    you: You  #: Who you are.
    players: tuple[PlayerView, ...]  #: By seat.
    result: Result | None  #: Null until the end.
    sandbox: bool  #: Whether its creator could choose the deal.
    next_match: str | None  #: The id of the rematch.
    #: How long a host has to answer a claim; null if hosting never passes.
    host_patience_seconds: int | None
    auto_pause: bool  #: Whether the match pauses itself when nobody plays.
    locked: bool  #: Whether the lobby is closed to joins.
    host_claim: HostClaim | None  #: The claim to host that awaits a host's answer.
    tie_break: TieBreak | None  #: What decided the result, if the highest score was shared.
    in_group: bool  #: Whether it belongs to a group, whose key can see and act for any member.
    record_refusals: bool  #: Whether a refused shout, challenge or vote is stored too.
    #: By seat, from 1, and equal in a tie. Null in a story, and unless the match was finished or
    #: everyone left it during play.
    places: tuple[int, ...] | None


class View(TableView, frozen=True):
    """A match as the caller may see it. It is enough to draw the screen after a refresh."""

    version: int  #: The number of events so far.
    head: str  #: The hash of the history so far. Keep it, to check the audit against.
    now: Time  #: The match's time. Count down to an `ends_at` from this, not the local clock.
    allowed: tuple[str, ...]  #: The types of the commands that you may send now.
    waiting_for: tuple[Seat, ...]  #: The seats whose move the game awaits.
    #: The seats that should be told to come. It is `waiting_for`, but empty during a pause, and
    #: without the pilot who wrote last while both pilots of RISE may write.
    to_move: tuple[Seat, ...]
    #: When `waiting_for` last changed, or one of those seats moved; null while it is empty.
    waiting_since: Time | None
    #: From when a host who inherited the table may kick those seats, or call the stand-in for
    #: one that is not `absent`.
    patience_ends_at: Time | None
    expires_at: Time | None  #: When the match is abandoned, unless a person sends a command.
    state: StateView | None  #: The game as you may see it; null in the lobby.
    #: Only with `actions=true`: your legal moves at this version, as `/actions` lists them.
    actions: tuple[Action, ...] | UnsetType = UNSET


class EventView(Struct, frozen=True):
    """Something that happened. What the caller may not see of it is null."""

    version: int  #: Its place in the history: from 1, with no gaps.
    at: Time  #: When the server took the command. It never goes back.
    actor: PlayerId | None  #: The player whose command it followed from.
    by: By  #: In what capacity the command was given.
    data: Shown  #: What happened, told apart by `type`.
    #: Only with `lang`: the event as a sentence for you, or null if it is not worth telling.
    text: str | UnsetType | None = UNSET
    #: True on the first event of a command that a group's key sent for a member. Else left out.
    via_group: bool | UnsetType = UNSET


def identify(match: Match, player_id: str | None, *, host: bool = False) -> You:
    seat = match.table.seat_of(player_id)
    if seat is None:
        return You(host=host)
    player = match.table.players[seat]
    return You(player.id, seat, player.hosts)


def players_of(table: Table) -> tuple[PlayerView, ...]:
    return tuple(
        PlayerView(
            player=p.id,
            seat=seat,
            name=p.name,
            bot=p.level is not None,
            bot_level=p.level,
            host=p.hosts,
            left=p.left,
            resigned=p.id in table.resigned,
            program=p.program is True,
            inherited_host=p.hosts and p.inherited is True,
            kicked=p.id in table.kicked,
            staying=p.id in table.staying,
            absent=p.id in table.absent,
        )
        for seat, p in enumerate(table.players)
    )


def show(record: Record, seat: int | None) -> EventView:
    data, via_group = record.data.show(seat), record.via_group or UNSET
    return EventView(record.version, record.at, record.actor, record.by, data, UNSET, via_group)


class CallerTable:
    """The table as one caller sees it. It can be kept for as long as `same_table` holds."""

    __slots__ = ("about_awaited", "acting_seats", "seat", "table_commands", "view")

    def __init__(self, match: Match, you: You) -> None:
        table, settings = match.table, match.table.settings
        self.seat = you.seat
        self.acting_seats = _acting_seats(match, you)
        self.about_awaited = about_awaited(match, you.player) if you.host else ()
        self.table_commands = _table_commands(match, you, but=self.about_awaited)
        claim, patience = table.host_claim, settings.patience
        self.view = TableView(
            id=match.id,
            game=match.game.id,
            title=settings.title,
            visibility=settings.visibility,
            seat_recovery=settings.seat_recovery,
            expires_after_days=settings.expires_after_days,
            rules=with_defaults(settings.rules),
            status=table.status,
            paused=table.paused is not None,
            pause_reason=table.paused,
            commitment=match.seal.commitment.hex(),
            you=you,
            players=players_of(table),
            result=table.result,
            sandbox=settings.sandbox is not None,
            next_match=table.next_match,
            host_patience_seconds=None if patience is None else patience // SECOND,
            auto_pause=settings.auto_pause is not False,
            locked=table.locked and not table.over,
            host_claim=HostClaim(claim.player, write_time(claim.deadline)) if claim else None,
            tie_break=tie_break(match),
            in_group=settings.in_group is True,
            record_refusals=settings.record_refusals is True,
            places=places(match) if table.over else None,
        )


def same_table(before: Match, after: Match) -> bool:
    return before.table is after.table and before.activity.asides is after.activity.asides


class Views:
    """The views of a match at one moment. What all callers share is worked out once."""

    __slots__ = ("_allowed", "_at", "_match", "_now", "_played")

    def __init__(self, match: Match, now: int) -> None:
        self._match, self._at = match, now
        self._played = match.played_by(now)
        self._now = now if match.table.running else None
        self._allowed = None if match.table.over else match.game.allowed

    def shared(self) -> dict[str, Any]:
        match = self._match
        seats, expires = awaited(match.game, match.table, match.state), expiry(match)
        patience = match.waiting.patience_end(match.table)
        # Within a command, which only `?at=` shows, the match has yet to note a change.
        since = match.waiting.since if seats == match.waiting.seats else match.at
        return {
            "version": match.version,
            "head": match.head.hex(),
            "now": write_time(self._at),
            "waiting_for": seats,
            "to_move": to_move(match.game, match.table, match.state, seats),
            "waiting_since": write_time(since) if seats else None,
            "patience_ends_at": patience and Viewer(None, self._played, self._now).date(patience),
            "expires_at": None if expires is None else write_time(expires),
        }

    def of(self, you: You) -> View:
        caller_table = CallerTable(self._match, you)
        allowed, state = self.own(caller_table)
        return View(**asdict(caller_table.view), **self.shared(), allowed=allowed, state=state)

    def own(self, caller_table: CallerTable) -> tuple[tuple[str, ...], StateView | None]:
        """A caller's `allowed` and `state`."""
        match, allowed = self._match, caller_table.table_commands
        if match.state is None:
            return allowed, None
        for kind in caller_table.about_awaited:
            about = (kind(match.table.players[seat].id) for seat in match.waiting.seats)
            if any(_may_send(match, caller_table.view.you, each, self._at) for each in about):
                allowed = (*allowed, tag_of(kind))
        for seat in caller_table.acting_seats:
            if self._allowed is None:
                kinds: Iterable[type[Command]] = _types_of(_actions(match, seat))
            else:
                kinds = self._allowed(match.state, seat)
            if match.pinned is not None:
                kinds = [kind for kind in kinds if kind.since <= match.pinned.game]
            if kinds:
                allowed = (*map(tag_of, kinds), *allowed)
        viewer = Viewer(caller_table.seat, self._played, self._now)
        return allowed, match.game.view(match.state, viewer)


def actions(match: Match, you: You, *, with_text: bool = False) -> list[Action]:
    """Every game move open to the caller."""
    return [
        labelled(match, seat, action) if with_text else action
        for seat in _acting_seats(match, you)
        for action in _actions(match, seat)
    ]


def _actions(match: Match, seat: int) -> Iterator[Action]:
    listed = match.game.actions(match.state, seat)
    if (pinned := match.pinned) is not None:
        listed = (action for action in listed if version_needed(action.command) <= pinned.game)
    if match.table.over:
        return (each for each in listed if is_taken_after_end(each.command, match.versions.game))
    return iter(listed)


def _types_of(listed: Iterable[Action]) -> Iterable[type[Command]]:
    return dict.fromkeys(type(action.command) for action in listed)


def _acting_seats(match: Match, you: You) -> tuple[int, ...]:
    """The seats that a game may be asked about for this caller."""
    if match.state is None or match.table.paused:
        return ()
    own = () if you.seat is None or match.table.players[you.seat].left else (you.seat,)
    return (*own, HOST) if you.host and match.game.has_host_moves else own


def _table_commands(match: Match, you: You, but: tuple[type[Command], ...]) -> tuple[str, ...]:
    if you.player is None and not you.host:
        return ()
    allowed: list[str] = []
    over = match.table.over
    for command in examples(match.table):
        if (command.sender == "host" and not you.host) or (over and not command.after_end):
            continue  # most of them, and a refusal is slow
        kind = tag_of(command)
        if kind in allowed or type(command) in but:
            continue
        if _may_send(match, you, command, match.at):
            allowed.append(kind)
    return tuple(allowed)


def _may_send(match: Match, you: You, command: Command, at: int) -> bool:
    return is_allowed(match, order_from(command, you.player, host=you.host), at)
