"""The rules of Linko."""

from linkhall_domain.game import Umpire, best
from linkhall_domain.games.linko import events, wording
from linkhall_domain.games.linko.cards import (
    DECK,
    HAND_SIZE,
    JOKER,
    ROW_SIZE,
    Card,
    Cards,
    in_order,
    snatches,
)
from linkhall_domain.games.linko.commands import Decision, Draw, Play, Reclaim, Snatch
from linkhall_domain.games.linko.moves import DECISIONS
from linkhall_domain.games.linko.state import Linko, OpenSnatch
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say

_DUE = {
    "play": say("play a set"),
    "snatch": say("take or leave the snatched set"),
    "reclaim": say("take back or discard the snatched set"),
    "draw": say("draw a card"),
}


def deal(umpire: Umpire[Linko]) -> None:
    linko = umpire.state
    seats = len(linko.hands)
    deck = umpire.dice.shuffle(DECK) if linko.deal else umpire.first_deal(DECK)
    dealt = seats * HAND_SIZE
    hands = tuple(in_order(deck[top : top + HAND_SIZE]) for top in range(0, dealt, HAND_SIZE))
    row, pile = deck[dealt : dealt + ROW_SIZE], deck[dealt + ROW_SIZE :]
    umpire.emit(events.Dealt(linko.deal + 1, hands, row, pile))
    umpire.emit(events.TurnBegan((linko.rules.first_seat + linko.deal) % seats))


def decide(umpire: Umpire[Linko], seat: int, command: Decision) -> None:
    linko = umpire.state
    if command.step is not None and command.step != linko.step:
        raise Refusal(
            "stale", say("The game has moved on since you chose that."), reason="step_over"
        )
    if seat != linko.to_act:
        raise Refusal(
            "not_your_turn",
            say("Another player must first {due}.", due=_DUE[linko.phase], phase=linko.phase),
            reason="another_decides",
        )
    if type(command) is not DECISIONS[linko.phase]:
        raise Refusal(
            "wrong_phase",
            say("You must {due} now.", due=_DUE[linko.phase], phase=linko.phase),
            reason="other_decision_due",
        )
    match command, linko.snatch:
        case Play(cards), _:
            _play(umpire, seat, in_order(cards))
        case Snatch(take), OpenSnatch(_, cards):
            umpire.emit(events.SetTaken(seat, cards) if take else events.SetLeft(seat, cards))
        case Reclaim(take_back=True), OpenSnatch(_, cards):
            umpire.emit(events.SetReclaimed(seat, cards))
            _snatch_next(umpire, after=seat)
        case Reclaim(take_back=False), OpenSnatch(_, cards):
            umpire.emit(events.SetDiscarded(seat, cards))
        case Draw(card), _:
            _draw(umpire, seat, card)


def time_out(umpire: Umpire[Linko]) -> None:
    seat = umpire.state.to_act
    if seat is not None:
        umpire.emit(events.TimedOut(seat))
        umpire.stand_in(seat)
        while umpire.state.rules.timeout_plays == "all" and umpire.state.to_act == seat:
            umpire.stand_in(seat)


def _play(umpire: Umpire[Linko], seat: int, cards: Cards) -> None:
    _check_set(umpire.state.hands[seat], cards)
    linko = umpire.emit(events.Played(seat, cards))
    if linko.hands[seat]:
        _snatch_next(umpire, after=seat)
    else:
        _score(umpire, "hand_empty")


def _check_set(hand: Cards, cards: Cards) -> None:
    if len(set(cards) - {JOKER}) > 1:
        raise Refusal(
            "illegal_move",
            say("A set is cards of one value, with or without jokers."),
            reason="mixed_set",
        )
    for card in dict.fromkeys(cards):
        if (held := hand.count(card)) < (count := cards.count(card)):
            raise _not_held(card, held, count)


def _not_held(card: Card, held: int, wanted: int) -> Refusal:
    if held:
        words = {"cards": wording.of_a_kind(held, card), "number": wording.number(wanted)}
        detail = say(
            "You hold {cards}, not {number}.", **words, card=card, held=held, wanted=wanted
        )
        return Refusal("illegal_move", detail, reason="too_few_held")
    if card == JOKER:
        return Refusal("illegal_move", say("You hold no jokers."), reason="no_joker_held")
    return Refusal("illegal_move", say("You hold no {card}s.", card=card), reason="value_not_held")


def _snatch_next(umpire: Umpire[Linko], after: int) -> None:
    """Look at each opponent once, in turn order. When none is left, the turn passes."""
    linko = umpire.state
    seats, attacker = len(linko.hands), linko.turn
    played = linko.stacks[attacker][-1]
    victim = after
    while (victim := (victim + 1) % seats) != attacker:
        stack = linko.stacks[victim]
        if stack and snatches(played, stack[-1]):
            umpire.emit(events.Snatched(attacker, victim, stack[-1]))
            return
    umpire.emit(events.TurnBegan((attacker + 1) % seats))


def _draw(umpire: Umpire[Linko], seat: int, card: Card | None) -> None:
    linko = umpire.state
    if card is None:
        if not linko.pile:
            raise Refusal(
                "illegal_move", say("The pile is empty. Draw from the row."), reason="pile_empty"
            )
        linko = umpire.emit(events.CardDrawn(seat, "pile", linko.pile[0]))
    else:
        if card not in linko.row:
            raise Refusal(
                "illegal_move",
                say("There is no {card} in the row.", card=card),
                reason="not_in_row",
            )
        linko = umpire.emit(events.CardDrawn(seat, "row", card))

    if not linko.pile and not linko.row:
        _score(umpire, "cards_out")
    elif linko.snatch is None:
        if fresh := linko.pile[: ROW_SIZE - len(linko.row)]:
            umpire.emit(events.RowToppedUp(fresh))
        _snatch_next(umpire, after=seat)


def _score(umpire: Umpire[Linko], reason: events.DealEnd) -> None:
    linko = umpire.state
    linko = umpire.emit(events.DealScored(linko.deal, reason, _points(linko)))
    if linko.rules.series and linko.deal < len(linko.hands):
        deal(umpire)
    else:
        totals = [sum(by_deal) for by_deal in zip(*linko.deal_scores, strict=True)]
        umpire.finish(best(umpire.present, totals.__getitem__), totals, reason)


def totals_so_far(linko: Linko) -> list[int]:
    """With the deal under way scored as it lies."""
    return [sum(by_deal) for by_deal in zip(*linko.deal_scores, _points(linko), strict=True)]


def _points(linko: Linko) -> tuple[int, ...]:
    return tuple(
        sum(map(len, stack)) - len(hand)
        for stack, hand in zip(linko.stacks, linko.hands, strict=True)
    )
