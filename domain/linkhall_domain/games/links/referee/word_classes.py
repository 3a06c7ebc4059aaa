"""Whether one word is a noun, and of what broad kinds: by the lists, or else by its form."""

import re
from functools import lru_cache

from linkhall_domain.games.links.referee.dictionary import additions, lemma_of
from linkhall_domain.games.links.referee.verdicts import DeckId
from linkhall_domain.games.links.referee.word_files import words_in
from linkhall_domain.games.links.referee.word_list import (
    ADJECTIVE,
    NO_NOUN,
    UNSURE,
    VERB,
    Tags,
    listed_tags,
)
from linkhall_domain.games.links.words import letters

_NOISE = re.compile(
    r"[aeiou]?(?:h+[aeiou]+){2,}h*|(?:[aeiou]h){2,}|h[aeiu]h?"  # laughter
    r"|[aeou]+(?:h+m*|w+|m+)|w?oo+hoo+"  # a cry
    r"|.*(.)\1\1.*"  # a letter that is held
)
# These are noises too, unless the word list has them.
_LIKE_A_NOISE = re.compile(r"[^aeiouy]+|.{0,4}[aeu]h|.{1,4}[gp]h")
# The endings of a verb's forms that also make nouns: "snorkelling", "scavino".
_OF_NOUNS_TOO = {"en": "ing", "it": "ino"}
# For the rare words that only the dictionary has.
_ENDINGS: dict[DeckId, dict[str, str]] = {
    "en": {
        "ly|ous|ful|less|ish|ical|able|(?:[cs]h|[bkmpz])y": ADJECTIVE,
        "ize|ise|ify|ed": VERB,
        "ness|ity|ism|ship|hood|ology": "state",
        "tion|ing": "event",
    },
    "it": {
        "mente|issim[aeio]|os[aeio]|bil[ei]|evol[ei]|istic[ao]": ADJECTIVE,
        "[aei]r(?:si|lo|la)|are|ire": VERB,
        "ita|ezz[ae]|ism[io]|ologia": "state",
        "zion[ei]|ment[io]": "event",
    },
}


def is_small_word(word: str, deck: DeckId) -> bool:
    """Whether it is an article, a pronoun, a noise or the like."""
    plain = letters(word)
    if plain in words_in("no_nouns.txt", deck) or _NOISE.fullmatch(plain):
        return True
    unlisted = plain not in additions(deck) and not listed_tags(plain, deck)
    return len(plain) > 2 and unlisted and bool(_LIKE_A_NOISE.fullmatch(plain))


@lru_cache(maxsize=4096)
def tags_of(word: str, deck: DeckId) -> Tags:
    """Those of the word list, for a word of the dictionary. Empty for a small word."""
    plain = letters(word)
    if is_small_word(plain, deck):
        return frozenset()
    tags = listed_tags(plain, deck)
    if plain in words_in("brands.txt") or (plain in additions(deck) and tags <= NO_NOUN):
        return tags | {UNSURE}
    return tags or frozenset({_by_form(word, deck)})


def _by_form(word: str, deck: DeckId) -> str:
    plain = letters(word)
    lemma = letters(lemma_of(word, deck) or plain)
    if (
        lemma != plain
        and not plain.endswith(_OF_NOUNS_TOO[deck])
        and (tags := listed_tags(lemma, deck))
    ):
        if ADJECTIVE in tags and VERB not in tags:
            return ADJECTIVE
        # An English noun's plural is listed, so here even a noun is used as a verb: "hammered".
        if VERB in tags or (deck == "en" and plain.endswith("ed")):
            return VERB
    for endings, tag in _ENDINGS[deck].items():
        if re.fullmatch(f".{{4,}}(?:{endings})", plain):
            return tag
    return UNSURE
