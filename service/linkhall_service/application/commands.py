"""Sending a command: the way of every move."""

from collections.abc import Sequence

from msgspec import Struct

from linkhall_domain.engine.dispatch import dispatch, order_from
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Record
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.views import You, identify
from linkhall_domain.messages import Command
from linkhall_service.application.access import Credential, admit_sender
from linkhall_service.application.idempotency import attempt_of
from linkhall_service.application.opening import rematch_of
from linkhall_service.application.services import Services
from linkhall_service.runtime.changes import Change
from linkhall_service.runtime.rendering import Rendering
from linkhall_service.runtime.runner import Runner, with_all_due
from linkhall_service.store.aggregate import Private


class _Outcome(Struct, frozen=True):
    """A command's events."""

    you: You
    records: Sequence[Record]
    replayed: bool = False
    as_of: Match | None = None  # shown in place of the present, to one who may no longer see it


async def send(
    services: Services,
    match_id: str,
    credential: Credential | None,
    command: Command,
    key: str | None,
) -> tuple[bytes, bool]:
    """Returns the sender's update, and whether this repeats an earlier request."""

    async def act(now: int) -> _Outcome:
        stored = live.stored
        if isinstance(command, commands.Leave) and (
            again := await _left_before(services, runner, credential, command, key)
        ):
            return again
        you = admit_sender(stored, credential)
        attempt = attempt_of(key, you.player or "host", command)
        if attempt is not None and (earlier := attempt.earlier_in(stored)):
            records = await runner.records(earlier.first - 1, earlier.last)
            return _Outcome(you, records, replayed=True)
        before = stored.match
        transition = dispatch(before, order_from(command, you.player, host=you.host), now)
        if not transition.entries:
            return _Outcome(you, ())
        if before.table.manual_now is not None:  # no timer will come for what is due now
            transition = await with_all_due(transition, now)
        private = Private(key=attempt.command_key(transition)) if attempt else None
        changes = [Change(before, transition.match, transition.entries, private)]
        if isinstance(command, commands.Rematch) and (next_id := transition.match.table.next_match):
            changes.append(await rematch_of(services, stored, next_id, command))
        await runner.commit(*changes)
        return _Outcome(you, live.recent(before.version, live.version) or ())

    with services.node.cache.use(match_id) as runner:
        live = runner.live
        outcome = await runner.take_turn(act)
    then, you = outcome.as_of, outcome.you
    rendering = live.present() if then is None else Rendering(then, then.at)
    if you.player is not None and live.reseated_at == live.version:
        you = identify(live.stored.match, you.player)  # the command may have moved their seat
    return rendering.update(you, outcome.records, None), outcome.replayed


async def _left_before(
    services: Services,
    runner: Runner,
    credential: Credential | None,
    command: commands.Leave,
    key: str | None,
) -> _Outcome | None:
    """Leaving the lobby ends a token, yet a retry of that very command must be safe."""
    stored = runner.live.stored
    grant = None if credential is None or credential.in_url else stored.grants.get(credential.hash)
    if not grant or grant.kind != "player" or not grant.player:
        return None
    if stored.match.table.player(grant.player):
        return None
    attempt = attempt_of(key, grant.player, command)
    if attempt is None or (earlier := attempt.earlier_in(stored)) is None:
        return None
    then = await services.node.store.load_at(runner.id, earlier.last)
    records = await runner.records(earlier.first - 1, earlier.last)
    return _Outcome(You(), records, replayed=True, as_of=then.match if then else None)
