"""Linko's four decisions."""

from typing import Annotated

from msgspec import Meta

from linkhall_domain.fields import Count
from linkhall_domain.games.linko.cards import Card, Cards
from linkhall_domain.messages import Command

CardSet = Annotated[Cards, Meta(min_length=1, max_length=13)]


class Decision(Command, frozen=True, kw_only=True):
    step: Count | None = None  #: The state's `step`. If it has moved on, the command is `stale`.


class Play(Decision, frozen=True, tag="linko.play"):
    """The player on turn lays a set on their stack."""

    cards: CardSet  #: Cards of one value, with or without jokers, or jokers alone; in any order.


class Snatch(Decision, frozen=True, tag="linko.snatch"):
    """The attacker takes the snatched set into their hand, or leaves it."""

    take: bool  #: True takes it, and the victim draws as many cards.


class Reclaim(Decision, frozen=True, tag="linko.reclaim"):
    """The victim takes back a set that the attacker left, or discards it."""

    take_back: bool  #: False discards it, and the victim draws as many cards.


class Draw(Decision, frozen=True, tag="linko.draw"):
    """The victim draws one card."""

    card: Card | None = None  #: A card in the row, or null for the top of the pile.


COMMANDS = (Play, Snatch, Reclaim, Draw)
