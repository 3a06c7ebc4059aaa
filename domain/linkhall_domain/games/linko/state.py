"""The state of a Linko match: how events change it, and what a seat sees of it."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from linkhall_domain.fields import Count, Seat, Seconds, Since, Time
from linkhall_domain.game import Moment, Viewer
from linkhall_domain.games.linko import events
from linkhall_domain.games.linko.cards import Cards, in_order
from linkhall_domain.messages import Event, Rules, StateView
from linkhall_domain.times import SECOND
from linkhall_domain.tuples import put, remove

Phase = Literal["play", "snatch", "reclaim", "draw", "over"]
Stack = tuple[Cards, ...]


class LinkoRules(Rules, frozen=True, tag="linko"):
    """Linko's options."""

    series: bool = False  #: One deal for each player; the totals decide.
    first_seat: Count = 0  #: Who starts the first deal, modulo the number of players.
    turn_seconds: Seconds | None = None  #: Time for each decision, after which a stand-in makes it.
    #: What the stand-in makes at a timeout: that `decision`, or `all` that the seat owes in a row.
    timeout_plays: Annotated[Literal["decision", "all"] | UnsetType, Since(2, "decision")] = UNSET


class OpenSnatch(Struct, frozen=True):
    """A snatch under way. Its cards are no longer in the victim's stack."""

    victim: Seat  #: Whose set it was.
    cards: Cards  #: The set. In phase `draw` it has gone to the attacker's hand or the discards.
    draws_left: int  #: How many cards the victim has yet to draw; 0 until phase `draw`.


class Linko(Struct, frozen=True):
    rules: LinkoRules
    hands: tuple[Cards, ...]
    stacks: tuple[Stack, ...]
    phase: Phase = "play"
    step: int = 0
    deadline: int | None = None
    deal: int = 0
    turn: int = 0
    to_act: int | None = None
    row: Cards = ()
    pile: Cards = ()
    discards: Cards = ()
    snatch: OpenSnatch | None = None
    deal_scores: tuple[tuple[int, ...], ...] = ()


class LinkoState(StateView, frozen=True, tag="linko"):
    """Linko as you may see it."""

    phase: Phase  #: Which decision is due.
    step: int  #: Goes up with every decision.
    ends_at: Time | None  #: When a stand-in makes this decision.
    deal: int  #: The deal, from 1.
    turn: Seat  #: Who holds the Linko card.
    to_act: Seat | None  #: Whose decision it is; null after the end.
    hand: Cards | None  #: Your cards, lowest first; null for a spectator.
    hand_sizes: tuple[int, ...]  #: By seat.
    stacks: tuple[Stack, ...]  #: By seat: the sets from bottom to top.
    row: Cards  #: The cards that lie face up.
    pile_size: int  #: The cards left in the pile.
    discards: Cards  #: The cards that have left this deal.
    snatch: OpenSnatch | None  #: The snatch under way.
    deal_scores: tuple[tuple[int, ...], ...]  #: For each finished deal, the scores by seat.


def initial(rules: LinkoRules, seats: int, material: None) -> Linko:
    return Linko(rules, hands=((),) * seats, stacks=((),) * seats)


def evolve(linko: Linko, event: Event, moment: Moment) -> Linko:
    match event:
        case events.TurnBegan():
            return _ask(linko, event.seat, "play", moment, turn=event.seat, snatch=None)
        case events.Played():
            hand = remove(linko.hands[event.seat], event.cards)
            stack = (*linko.stacks[event.seat], event.cards)
            hands, stacks = put(linko.hands, event.seat, hand), put(linko.stacks, event.seat, stack)
            return replace(linko, hands=hands, stacks=stacks)
        case events.Snatched():
            stacks = put(linko.stacks, event.victim, linko.stacks[event.victim][:-1])
            snatch = OpenSnatch(event.victim, event.cards, 0)
            return _ask(linko, event.seat, "snatch", moment, stacks=stacks, snatch=snatch)
        case events.RowToppedUp():
            return replace(linko, row=linko.row + event.cards, pile=linko.pile[len(event.cards) :])
        case events.Dealt():
            fresh = initial(linko.rules, len(event.hands), None)
            dealt = replace(fresh, hands=event.hands, row=event.row, pile=event.pile)
            return replace(dealt, deal=event.deal, step=linko.step, deal_scores=linko.deal_scores)
        case events.DealScored():
            scores = (*linko.deal_scores, event.scores)
            return replace(ended(linko), step=linko.step + 1, snatch=None, deal_scores=scores)
    return linko if linko.snatch is None else _evolve_snatch(linko, linko.snatch, event, moment)


def ended(linko: Linko) -> Linko:
    return replace(linko, phase="over", to_act=None, deadline=None)


def _evolve_snatch(linko: Linko, snatch: OpenSnatch, event: Event, moment: Moment) -> Linko:
    match event:
        case events.SetLeft():
            return _ask(linko, snatch.victim, "reclaim", moment)
        case events.SetReclaimed():
            return replace(_take(linko, event.seat, event.cards), snatch=None)
        case events.SetTaken():
            linko, draws = _take(linko, event.seat, event.cards), len(event.cards)
        case events.SetDiscarded():
            linko, draws = replace(linko, discards=linko.discards + event.cards), len(event.cards)
        case events.CardDrawn():
            linko, draws = _take(linko, event.seat, (event.card,)), snatch.draws_left - 1
            if event.source == "row":
                linko = replace(linko, row=remove(linko.row, [event.card]))
            else:
                linko = replace(linko, pile=linko.pile[1:])
        case _:
            return linko
    if draws == 0:
        return replace(linko, snatch=None)
    return _ask(linko, snatch.victim, "draw", moment, snatch=replace(snatch, draws_left=draws))


def _take(linko: Linko, seat: int, cards: Cards) -> Linko:
    return replace(linko, hands=put(linko.hands, seat, in_order(linko.hands[seat] + cards)))


def _ask(linko: Linko, seat: int, phase: Phase, moment: Moment, **changes: Any) -> Linko:
    """Put the next decision to a seat, with a fresh timer."""
    seconds = linko.rules.turn_seconds
    deadline = None if seconds is None else moment.played + seconds * SECOND
    step = linko.step + 1
    return replace(linko, phase=phase, to_act=seat, step=step, deadline=deadline, **changes)


def view(linko: Linko, viewer: Viewer) -> LinkoState:
    return LinkoState(
        phase=linko.phase,
        step=linko.step,
        ends_at=viewer.date(linko.deadline),
        deal=linko.deal,
        turn=linko.turn,
        to_act=linko.to_act,
        hand=None if viewer.seat is None else linko.hands[viewer.seat],
        hand_sizes=tuple(map(len, linko.hands)),
        stacks=linko.stacks,
        row=linko.row,
        pile_size=len(linko.pile),
        discards=linko.discards,
        snatch=linko.snatch,
        deal_scores=linko.deal_scores,
    )
