"""Sending a command, and the reply to it."""

from dataclasses import dataclass

from msgspec.structs import replace

from linkhall_domain.engine.account import refusal_in
from linkhall_domain.engine.dispatch import order_from
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.umpire import Order, Transition
from linkhall_domain.engine.versions import without_defaults
from linkhall_domain.engine.views import You, identify
from linkhall_domain.messages import Command
from linkhall_service.application.access import Credential, admit, admit_sender, former_player
from linkhall_service.application.chains import Revoking, revoke, sits_in
from linkhall_service.application.execute import Outcome, Request, Sender, execute
from linkhall_service.application.idempotency import attempt_by
from linkhall_service.application.invites import new_invite
from linkhall_service.application.opening import rematch_of
from linkhall_service.application.rates import count_creation
from linkhall_service.application.reading.exports import export_slot
from linkhall_service.application.reading.updates import PAGE_BYTES, all_records, next_records
from linkhall_service.application.services import Services
from linkhall_service.refusals import no_such_match
from linkhall_service.runtime.changes import Change
from linkhall_service.runtime.live import LiveMatch
from linkhall_service.runtime.rendering import PLAIN, Form, Rendering, shown
from linkhall_service.runtime.timing.due import is_overdue, was_fired
from linkhall_service.store.aggregate import CommandKey, StoredMatch
from linkhall_service.store.rights import INVITE, Replacement

_NOBODY = You()


@dataclass(slots=True)
class _Command(Request):
    credential: Credential | None
    command: Command
    key: str | None

    def authorise(self, stored: StoredMatch) -> Sender:
        credential, command = self.credential, self.command
        you = admit_sender(stored, credential)
        via_group = credential is not None and credential.member is not None
        order = order_from(command, you.player, host=you.host, via_group=via_group)
        return Sender(you, order, attempt_by(credential, self.key, you.player, command))


class _Leave(_Command):
    def authorise(self, stored: StoredMatch) -> Sender:
        """Leaving the lobby ends a token, yet a retry of that very command must be safe."""
        has_left, player = former_player(stored, self.credential)
        attempt = attempt_by(self.credential, self.key, player, self.command) if has_left else None
        if attempt is not None and attempt.earlier_in(stored):
            return Sender(_NOBODY, Order(self.command), attempt)
        return super().authorise(stored)


@dataclass
class _Rematch(_Command):
    command: commands.Rematch
    services: Services

    async def change(
        self, stored: StoredMatch, transition: Transition, key: CommandKey | None
    ) -> Change:
        change = await super().change(stored, transition, key)
        if (next_id := transition.match.table.next_match) is None:
            return change
        count_creation(self.credential)
        rematch = await rematch_of(self.services, stored, next_id, self.command)
        return replace(change, rematch=rematch)


@dataclass
class _KeepOut(_Command, Revoking):
    command: commands.Kick

    def replacements(self, stored: StoredMatch, transition: Transition) -> dict[str, Replacement]:
        holder = stored.rights.holders().get(self.command.player)  # a bot has none
        ended = {} if holder is None else {holder: Replacement(())}
        if stored.match.table.settings.visibility == "private":
            ended[INVITE] = new_invite(stored, self.credential, None)
        return ended

    def in_latest(self, stored: StoredMatch, latest: StoredMatch) -> Command:
        player = self.command.player
        if sits_in(latest, stored, player) and player not in latest.match.table.kept_out:
            return self.command
        return commands.LockRematches()


async def send(
    services: Services,
    match_id: str,
    credential: Credential | None,
    command: Command,
    key: str | None,
    form: Form = PLAIN,
) -> tuple[bytes, bool]:
    """Returns the sender's update, and whether this repeats an earlier request."""
    with services.node.cache.use(match_id) as live:
        request = _request(services, credential, command, key)
        if type(request) is _KeepOut:
            outcome = await revoke(services, live, request)
        else:
            outcome = await execute(services, live, request)
        if outcome.refused:
            await _refuse_again(services, live, outcome)
        if outcome.you is _NOBODY:
            update = await _update_for_leaver(services, live, outcome, form)
        elif outcome.replayed or is_overdue(live.stored.match):
            update = await _update_from_store(services, live, credential, outcome, form)
        else:
            update = _update(live, outcome, form)
    return update, outcome.replayed


def _request(
    services: Services, credential: Credential | None, command: Command, key: str | None
) -> Request:
    match command:
        case commands.Leave():
            return _Leave(credential, command, key)
        case commands.Rematch(rules):
            plain = replace(command, rules=rules and without_defaults(rules))
            return _Rematch(credential, plain, key, services)
        case commands.Kick(keep_out=True):
            return _KeepOut(credential, command, key)
    return _Command(credential, command, key)


async def _refuse_again(services: Services, live: LiveMatch, outcome: Outcome) -> None:
    """The record holds no sentence, since those may be reworded. So the rules are asked again."""
    store = services.node.store
    [record] = await all_records(store, live, outcome.after, outcome.after + 1)
    async with export_slot(services):
        before = await store.load_at(live.stored, outcome.after)
    raise (before and refusal_in(record, before.match)) or no_such_match()


def _update(live: LiveMatch, outcome: Outcome, form: Form) -> bytes:
    you = outcome.you
    if you.player is not None and live.reseated_at == live.version:
        you = identify(live.stored.match, you.player)  # the command may have moved their seat
    records = live.recent(outcome.after, outcome.last) or [each.record for each in outcome.entries]
    return live.present().in_form(form).update(you, records)


async def _update_from_store(
    services: Services,
    live: LiveMatch,
    credential: Credential | None,
    outcome: Outcome,
    form: Form,
) -> bytes:
    """The reply to a repeat, or to an advance of a manual clock that is stored in parts."""
    store, after, last = services.node.store, outcome.after, outcome.last
    seat = admit(live.stored, credential).you.seat
    if live.stored.match.table.manual_now is not None:
        await services.node.matches.fire_due(live)  # the parts that are left
        last = live.version
    slices: list[bytes] = []

    async def read_slice() -> None:
        nonlocal after, last
        events = []
        for record in await next_records(store, live, after, last):
            if record.version > outcome.last and not was_fired(record):
                last = after
                break
            events.append(shown(live.stored.match, record, seat, form.language))
            after += 1
        if events:
            slices.append(b",".join(events))

    while after < last and sum(map(len, slices)) < PAGE_BYTES:
        await read_slice()
    if after < last:
        async with export_slot(services):
            while after < last:
                await read_slice()
    you = admit(live.stored, credential).you  # again, since the token may have been replaced
    return live.present().in_form(form).update_of(you, slices, None)


async def _update_for_leaver(
    services: Services, live: LiveMatch, outcome: Outcome, form: Form
) -> bytes:
    """Shows the match as it was when they left, since they may no longer see it."""
    store = services.node.store
    if (then := await store.load_at(live.stored, outcome.last)) is None:
        raise no_such_match()
    records = await all_records(store, live, outcome.after, outcome.last)
    return Rendering(then.match, then.match.at).in_form(form).update(_NOBODY, records)
