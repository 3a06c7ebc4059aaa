"""Which bot moves next, and when. A fault in a bot must never hold up a match."""

import hmac
import logging
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from linkhall_domain.bot import BotView, Plan
from linkhall_domain.engine.bot_memory import BotMemory
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.umpire import Order, Transition
from linkhall_domain.game import Viewer
from linkhall_domain.messages import Command
from linkhall_domain.refusals import Refusal
from linkhall_domain.times import SECOND

Dispatch = Callable[[Match, Order, int], Transition]

_FALLBACK_DELAY = 2 * SECOND

log = logging.getLogger(__name__)


class _Memo(NamedTuple):
    state: Any
    players: object
    move: tuple[int, Order] | None


def next_move(match: Match, dispatch: Dispatch) -> tuple[int, Order] | None:
    """The date and order of the next move by a bot. It has been tried, so it will be taken."""
    memory = match.bot_memory
    if memory is None or not match.table.running:
        return None
    memo: _Memo | None = memory.memo
    if memo is None or memo.state is not match.state or memo.players is not match.table.players:
        memo = memory.memo = _Memo(
            match.state, match.table.players, _choose(match, memory, dispatch)
        )
    if memo.move is None:
        return None
    due, order = memo.move
    return match.at + max(0, due - match.played), order


def bot_view_of(match: Match, memory: BotMemory, seat: int) -> BotView[Any]:
    """The one way from a match to a bot. It is as of the last change, so asides do not show."""
    game, state = match.game, match.state
    _, played = memory.latest
    actions = partial(game.actions, state, seat)
    listed = game.allowed(state, seat) if game.allowed else (type(a.command) for a in actions())
    return BotView(
        view=game.view(state, Viewer(seat, played, now=played)),
        seat=seat,
        level=match.table.players[seat].level or "",
        rules=match.table.settings.rules,
        allowed=frozenset(listed),
        actions=actions,
        times=memory.times,
        commitment=match.seal.commitment,
        version=match.versions.game,
        seed=_seed(match),
    )


def _seed(match: Match) -> bytes:
    """A secret that says nothing of the deal. A sandbox keeps the moves that it has always had."""
    if match.table.settings.sandbox is not None or match.versions.table < 3:
        return match.seal.commitment
    return hmac.digest(match.seal.secret, b"bots", "sha256")


def _choose(match: Match, memory: BotMemory, dispatch: Dispatch) -> tuple[int, Order] | None:
    players = match.table.players
    bots = [seat for seat in match.table.present if players[seat].level is not None]
    plans = [(plan, seat) for seat in bots for plan in _plans(match, memory, seat)]
    for plan, seat in sorted(plans, key=lambda planned: planned[0].due):
        order = Order(plan.command, players[seat].id, "bot")
        if _moves_on(match, memory, order, dispatch):
            return plan.due, order
        log.error("The bot in seat %d of %s planned a move that does not count.", seat, match.id)
    if match.game.deadline(match.state) is None:
        for seat in sorted(set(bots).intersection(match.game.waiting_for(match.state))):
            for command in _fallbacks(match, seat):
                order = Order(command, players[seat].id, "bot")
                if _moves_on(match, memory, order, dispatch):
                    log.error("The bot in seat %d of %s had no move of its own.", seat, match.id)
                    return memory.latest[1] + _FALLBACK_DELAY, order
    return None


def _plans(match: Match, memory: BotMemory, seat: int) -> list[Plan]:
    try:
        bot, seen = match.game.bot, bot_view_of(match, memory, seat)
        return list(bot.plans(seen)) if bot and seen.allowed else []
    except Exception:
        log.exception("The bot in seat %d of %s failed.", seat, match.id)
        return []


def _fallbacks(match: Match, seat: int) -> Iterator[Command]:
    if (command := match.game.stand_in(match.state, seat)) is not None:
        yield command
    yield from (a.command for a in match.game.actions(match.state, seat) if not a.fill)


def _moves_on(match: Match, memory: BotMemory, order: Order, dispatch: Dispatch) -> bool:
    """Whether the rules take it, and it is nothing that a bot could go on doing for ever."""
    try:
        transition = dispatch(match, order, match.at)
    except Refusal:
        return False
    except Exception:
        log.exception("The rules of %s failed on a bot's move.", match.id)
        return False
    if transition.match.state is match.state:
        return False
    event = transition.entries[0].record.data
    return not (event.is_aside() and type(event) is memory.latest[0])
