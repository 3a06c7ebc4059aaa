"""A playset: which two cards make which combination, and each combination's prompts."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from linkhall_domain.fields import Identifier, Paragraph, Title
from linkhall_domain.games.rise.cards import JACK, Card, Colour, Suit, colour, suit, value
from linkhall_domain.messages import Material

Side = Literal["lead", "other"]
Sum = Annotated[int, Meta(ge=2, le=26)]
Gap = Annotated[int, Meta(ge=0, le=12)]
Courts = Annotated[int, Meta(ge=0, le=2)]
Prompts = Annotated[tuple[Paragraph, ...], Meta(min_length=1, max_length=200)]


class PlaysetCombination(Struct, frozen=True, forbid_unknown_fields=True):
    """A kind of scene that two cards can make."""

    id: Identifier  #: What rows and `rise.recast` call it.
    name: Title  #: What players read.
    prompts: Prompts  #: One is dealt for each scene, with no repeat until all are used.
    overload: bool = False  #: Overloads are counted together, and are never safe.
    first_say: Side = "lead"  #: Who has the scene's first passage.


class PlaysetRow(Struct, frozen=True, forbid_unknown_fields=True):
    """Fits two cards that pass every test it names. A row with no test fits any two."""

    combination: Identifier  #: The id of the combination that it names.
    #: Both `red`, both `black`, or the `same` or `different` colours.
    colours: Literal["red", "black", "same", "different"] | None = None
    lead_colour: Colour | None = None  #: The colour of the lead's card.
    other_colour: Colour | None = None  #: The colour of the other pilot's card.
    suits: Literal["same", "different"] | None = None  #: Whether the suits match.
    lead_suit: Suit | None = None  #: The suit of the lead's card.
    other_suit: Suit | None = None  #: The suit of the other pilot's card.
    any_suit: Suit | None = None  #: At least one of the cards has this suit.
    equal: bool | None = None  #: Whether the values are equal.
    higher: Side | None = None  #: Whose card is higher. Equal values fit neither.
    min_sum: Sum | None = None  #: The values add up to at least this. Ace is 1, king 13.
    max_sum: Sum | None = None  #: The values add up to at most this.
    min_gap: Gap | None = None  #: The values are at least this far apart.
    max_gap: Gap | None = None  #: The values are at most this far apart.
    min_courts: Courts | None = None  #: At least this many are jacks, queens or kings.
    max_courts: Courts | None = None  #: At most this many are jacks, queens or kings.

    def fits(self, lead: Card, other: Card) -> bool:
        first, second = value(lead), value(other)
        higher = None if first == second else "lead" if first > second else "other"
        return (
            self.equal in (None, first == second)
            and self.higher in (None, higher)
            and _within(self.min_sum, first + second, self.max_sum)
            and _within(self.min_gap, abs(first - second), self.max_gap)
            and _within(self.min_courts, (first >= JACK) + (second >= JACK), self.max_courts)
            and _paired(self.colours, colour(lead), colour(other))
            and self.lead_colour in (None, colour(lead))
            and self.other_colour in (None, colour(other))
            and _paired(self.suits, suit(lead), suit(other))
            and self.lead_suit in (None, suit(lead))
            and self.other_suit in (None, suit(other))
            and self.any_suit in (None, suit(lead), suit(other))
        )


def _within(least: int | None, number: int, most: int | None) -> bool:
    return (least is None or least <= number) and (most is None or number <= most)


def _paired(wanted: str | None, first: str, second: str) -> bool:
    return wanted in ((None, "same", first) if first == second else (None, "different"))


class Playset(Material, frozen=True, tag="playset"):
    """A checked playset: some row fits every pair of cards."""

    format: int  #: The version of the playset format.
    name: str | None  #: Its name.
    credit: str | None  #: Who wrote it.
    combinations: tuple[PlaysetCombination, ...]  #: The kinds of scene.
    rows: tuple[PlaysetRow, ...]  #: The first that fits two cards names their combination.

    def combination(self, combination_id: str) -> PlaysetCombination | None:
        return next((each for each in self.combinations if each.id == combination_id), None)

    def combination_of(self, lead: Card, other: Card) -> PlaysetCombination:
        row = next(row for row in self.rows if row.fits(lead, other))
        return next(each for each in self.combinations if each.id == row.combination)
