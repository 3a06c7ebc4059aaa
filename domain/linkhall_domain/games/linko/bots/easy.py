"""A beginner at Linko, who minds their own hand and not the table."""

from linkhall_domain.games.linko.cards import JOKER, VALUES, value
from linkhall_domain.games.linko.commands import Decision, Draw, Play, Reclaim, Snatch
from linkhall_domain.games.linko.state import LinkoState

_HIGH = 8


def decide(view: LinkoState, seat: int) -> Decision:
    """Lay the lowest cards, keep jokers for the end, and collect what is high or matches."""
    hand = view.hand or ()
    if view.snatch is None:
        lowest = tuple(card for card in hand if card == hand[0])
        return Play(hand if set(hand) <= {hand[0], JOKER} else lowest)
    if view.phase == "draw":
        liked = [card for card in view.row if card in hand or card == JOKER or not view.pile_size]
        return Draw(max(liked, key=VALUES.__getitem__, default=None))
    wanted = view.snatch.cards[0] in hand or value(view.snatch.cards) >= _HIGH
    return Snatch(wanted) if view.phase == "snatch" else Reclaim(wanted)
