"""Sending a command: the way of every move."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from linkhall_domain.engine.dispatch import dispatch, order_from
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Record
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.versions import without_defaults
from linkhall_domain.engine.views import You, identify
from linkhall_domain.messages import Command
from linkhall_domain.sentences import Language
from linkhall_service.application.access import (
    Credential,
    admit,
    admit_sender,
    group_role,
    member_player,
    note_presence,
)
from linkhall_service.application.idempotency import attempt_by
from linkhall_service.application.opening import rematch_of
from linkhall_service.application.reading.updates import PAGE_BYTES, next_records
from linkhall_service.application.services import Services
from linkhall_service.application.uploads import materials
from linkhall_service.runtime.changes import Change
from linkhall_service.runtime.rendering import Rendering, shown
from linkhall_service.runtime.runner import Runner
from linkhall_service.runtime.timing.manual_clock import is_overdue, was_fired, with_next_part
from linkhall_service.store.aggregate import Private


class _Outcome(Struct, frozen=True):
    """A command's events."""

    you: You
    records: Sequence[Record]
    replayed: bool = False
    as_of: Match | None = None  # shown in place of the present, to one who may no longer see it


class _Stored(Struct, frozen=True):
    """A command whose events must be read back: a repeat, or one that is stored in parts."""

    after: int
    last: int  # of its first part
    replayed: bool


async def send(
    services: Services,
    match_id: str,
    credential: Credential | None,
    command: Command,
    key: str | None,
    spend_creation: Callable[[], None] = lambda: None,
    language: Language | None = None,
) -> tuple[bytes, bool]:
    """Returns the sender's update, and whether this repeats an earlier request.

    `spend_creation` is called before a rematch is opened, and may refuse it.
    """
    if isinstance(command, commands.Rematch) and command.rules is not None:
        command = commands.Rematch(without_defaults(command.rules))

    async def act(now: int) -> _Outcome | _Stored:
        stored = live.stored
        note_presence(services, stored, credential)
        if isinstance(command, commands.Leave) and (
            again := await _left_before(services, runner, credential, command, key)
        ):
            return again
        you = admit_sender(stored, credential)
        attempt = attempt_by(credential, key, you.player, command)
        if attempt is not None and (earlier := attempt.earlier_in(stored)):
            return _Stored(earlier.first - 1, earlier.last, replayed=True)
        before = stored.match
        via_group = credential is not None and credential.member is not None
        order = order_from(command, you.player, host=you.host, via_group=via_group)
        transition = dispatch(before, order, now)
        if not transition.entries:
            return _Outcome(you, ())
        if manual := before.table.manual_now is not None:  # no timer will come for what is due now
            transition = await with_next_part(services.node.store, transition)
        private = Private(key=attempt.command_key(transition)) if attempt else None
        change = Change(before, transition.match, transition.entries, private)
        if isinstance(command, commands.Rematch) and (next_id := transition.match.table.next_match):
            spend_creation()
            rules = command.rules or before.table.settings.rules
            async with materials.turn_to_copy(services, rules):
                await runner.commit(change, await rematch_of(services, stored, next_id, command))
        else:
            await runner.commit(change)
        if manual and is_overdue(transition.match):
            return _Stored(before.version, live.version, replayed=False)
        records = live.recent(before.version, live.version)
        return _Outcome(you, records or [entry.record for entry in transition.entries])

    with services.node.cache.use(match_id) as runner:
        live = runner.live
        outcome = await runner.take_turn(act)
        if isinstance(outcome, _Stored):
            return await _read_back(
                services, runner, credential, outcome, language
            ), outcome.replayed
    then, you = outcome.as_of, outcome.you
    rendering = live.present() if then is None else Rendering(then, then.at)
    if you.player is not None and live.reseated_at == live.version:
        you = identify(live.stored.match, you.player)  # the command may have moved their seat
    update = rendering.translated(language).update(you, outcome.records, None)
    rendering.forget_views()
    return update, outcome.replayed


async def _read_back(
    services: Services,
    runner: Runner,
    credential: Credential | None,
    stored: _Stored,
    language: Language | None,
) -> bytes:
    live, store, last = runner.live, services.node.store, stored.last
    seat = admit(live.stored, credential).you.seat
    if live.stored.match.table.manual_now is not None:
        await runner.fire_due()  # the parts that are left
        last = live.version
    slices: list[bytes] = []
    after = stored.after

    async def read_slice() -> None:
        nonlocal after, last
        events = []
        for record in await next_records(store, runner, after, last):
            if record.version > stored.last and not was_fired(record):
                last = after
                break
            events.append(shown(live.stored.match, record, seat, language))
            after += 1
        if events:
            slices.append(b",".join(events))

    while after < last and sum(map(len, slices)) < PAGE_BYTES:
        await read_slice()
    if after < last:
        async with services.exports.turn(store, runner.id, last - after):
            while after < last:
                await read_slice()
    # Again, since the token may have been replaced while the store was read.
    you = admit(live.stored, credential).you
    return live.present().translated(language).update_of(you, slices, None)


async def _left_before(
    services: Services,
    runner: Runner,
    credential: Credential | None,
    command: commands.Leave,
    key: str | None,
) -> _Outcome | None:
    """Leaving the lobby ends a token, yet a retry of that very command must be safe."""
    stored = runner.live.stored
    if credential is None or credential.in_url:
        return None
    if (grant := stored.grants.get(credential.hash)) is not None:
        gone = grant.kind == "player" and not stored.match.table.player(grant.player)
    else:
        for_member = credential.member is not None and group_role(stored, credential) == "host"
        gone = for_member and member_player(stored, credential) is None
    if not gone:
        return None
    attempt = attempt_by(credential, key, grant.player if grant else None, command)
    if attempt is None or (earlier := attempt.earlier_in(stored)) is None:
        return None
    then = await services.node.store.load_at(stored, earlier.last)
    records = await runner.records(earlier.first - 1, earlier.last)
    return _Outcome(You(), records, replayed=True, as_of=then.match if then else None)
