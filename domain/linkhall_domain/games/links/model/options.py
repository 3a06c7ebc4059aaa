"""The options that every mode has."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from linkhall_domain.fields import Identifier, Seconds, SecondsOrZero
from linkhall_domain.games.links.cards import MOST_CARDS, Deck
from linkhall_domain.messages import Rules
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_domain.text.spelling import Spelling

CardCount = Annotated[int, Meta(ge=0, le=MOST_CARDS)]
Tries = Annotated[int, Meta(ge=1, le=100)]

RULES_VERSION = 3  # the newest, of every mode
WHOLE_COLOUR = 55


class LinksRules(Rules, frozen=True):
    """The options of every mode of Links."""

    deck: Identifier = "en"  #: `en`, `it`, or the id of an uploaded deck.
    #: How many green cards. By default as many as make up the mode's smallest deck.
    green: CardCount | None = None
    #: How many red cards. By default as many as that deck still lacks.
    red: CardCount | None = None
    hourglass_seconds: Seconds = 30  #: How long the sand runs.
    objection_seconds: SecondsOrZero = 5  #: Time to challenge a word. With 0 it stands at once.
    vote_seconds: Seconds = 20  #: Time to vote on a challenged word.
    #: How long the server waits for `links.ready`, a deal, a discard or a choice of side.
    ready_seconds: Seconds = 10
    tries: Tries = 3  #: Shouts for each player in a round.
    shouter_votes: bool = True  #: False leaves the shouter and their team mate out of a review.
    allow_repeats: bool = False  #: Whether a word that stood may be used again.
    check_words: bool = True  #: Whether the server tests the faces about the word itself.
    #: For one room: `word` may be null, no review timer runs, and the host sends `links.judge`.
    spoken: bool = False
    referee: bool = False  #: Whether each claim under review carries the referee's `advice`.

    def material_id(self) -> str:
        return self.deck

    def spelling(self) -> Spelling:
        """How the newest rules read words. A built-in deck's id is its language."""
        return Spelling(RULES_VERSION, self.deck if self.deck in ("en", "it") else None)

    def in_teams(self) -> bool:
        return False

    def is_negative(self) -> bool:
        """Whether a word must have none of the characteristics."""
        return False


OPTIONS = {
    "deck": say("Deck"),
    "green": say("Easy (green) cards"),
    "red": say("Hard (red) cards"),
    "hourglass_seconds": say("Seconds of sand"),
    "objection_seconds": say("Seconds to challenge"),
    "vote_seconds": say("Seconds to vote"),
    "ready_seconds": say("Seconds to get ready"),
    "tries": say("Tries in a round"),
    "shouter_votes": say("Shouters vote on their own word"),
    "allow_repeats": say("A word may be used again"),
    "check_words": say("The server checks letters and lengths"),
    "spoken": say("Words are said aloud, and the host gives the verdict"),
    "referee": say("The referee's advice is shown"),
    "teams": say("Teams of two"),
    "answer_seconds": say("Seconds to answer"),
    "min_turn_seconds": say("Least seconds for a turn"),
}


def count_cards(rules: LinksRules, deck: Deck | None, fewest: int, most: int) -> LinksRules:
    """The rules with `green` and `red` filled in, if they suit a mode of so many cards."""
    if deck is None:
        raise Refusal("invalid_rules", say("deck: there is no such deck."), reason="deck_missing")
    green, red = rules.green, rules.red
    if green is None:
        green = min(deck.green, max(0, fewest - (red or 0)))
    if red is None:
        red = min(deck.red, max(0, fewest - green))
    if green > deck.green:
        detail = say(
            "green: the deck has {there} green cards, not {wanted}.", there=deck.green, wanted=green
        )
        raise Refusal("invalid_rules", detail, reason="too_few_green")
    if red > deck.red:
        detail = say(
            "red: the deck has {there} red cards, not {wanted}.", there=deck.red, wanted=red
        )
        raise Refusal("invalid_rules", detail, reason="too_few_red")

    whole_colour = (green, red) in ((deck.green, 0), (0, deck.red)) and green + red >= WHOLE_COLOUR
    if not whole_colour and not fewest <= green + red <= most:
        given = [name for name in ("green", "red") if getattr(rules, name) is not None]
        size = fewest if fewest == most else say("{fewest} to {most}", fewest=fewest, most=most)
        detail = say(
            "{field}: this mode takes {size} cards, or a whole colour of {whole} or more, "
            "not {green} green and {red} red.",
            field=", ".join(given) or "deck",
            size=size,
            whole=WHOLE_COLOUR,
            green=green,
            red=red,
        )
        raise Refusal("invalid_rules", detail, reason="wrong_deck_size")
    return replace(rules, green=green, red=red)
