"""Cards in words."""

from linkhall_domain.games.linko.cards import JOKER, Card, Cards
from linkhall_domain.sentences import listed, say, say_as

_NUMBERS = (
    say_as("how many cards", "two"),
    say_as("how many cards", "three"),
    say_as("how many cards", "four"),
    say_as("how many cards", "five"),
    say_as("how many cards", "six"),
    say_as("how many cards", "seven"),
    say_as("how many cards", "eight"),
    say_as("how many cards", "nine"),
    say_as("how many cards", "ten"),
    say_as("how many cards", "eleven"),
    say_as("how many cards", "twelve"),
    say_as("how many cards", "thirteen"),
)


def number(count: int) -> str:
    """From two to thirteen."""
    return _NUMBERS[count - 2]


def of_a_kind(count: int, card: Card) -> str:
    """As in "one joker" or "two 11s"."""
    if count == 1:
        return say("one joker") if card == JOKER else say("one {card}", card=card)
    if card == JOKER:
        return say("{number} jokers", number=number(count))
    return say("{number} {card}s", number=number(count), card=card)


def in_words(cards: Cards) -> str:
    """A set, as in "two 11s and one joker"."""
    return listed(of_a_kind(cards.count(card), card) for card in dict.fromkeys(cards))
