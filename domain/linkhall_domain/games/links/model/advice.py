"""The referee's advice on a claim. It is never stored, so a better lexicon changes no audit."""

from collections.abc import Callable
from functools import lru_cache

from linkhall_domain.games.links.cards import Faces
from linkhall_domain.games.links.model.options import LinksRules
from linkhall_domain.games.links.referee import LOADERS, DeckId, RefereeVerdict, repeated
from linkhall_domain.games.links.referee.findings import finding
from linkhall_domain.games.links.referee.verdicts import Finding
from linkhall_domain.sentences import say
from linkhall_domain.text.spelling import Spelling


def referees_deck(language: str | None) -> DeckId:
    """A deck in any other language, or in none, gets advice on the faces that are English."""
    return "it" if language == "it" else "en"


def loader(rules: LinksRules, with_bots: bool) -> Callable[[], None] | None:
    return LOADERS.get(rules.deck, _load_all) if with_bots or rules.referee else None


def _load_all() -> None:
    """The rules name an uploaded deck, but not its language."""
    for load in LOADERS.values():
        load()


@lru_cache(maxsize=1024)
def advice_on(
    word: str, faces: Faces, rules: LinksRules, spelling: Spelling
) -> tuple[RefereeVerdict, ...]:
    """For each face, whether the word is what the claim needs: `yes` always speaks for it."""
    word, negative = spelling.without_article(word), rules.is_negative()
    advice = []
    for face in faces:
        has = finding(word, face.text, referees_deck(spelling.language), never=negative)
        advice.append(RefereeVerdict(face.text, *(_for_negative(has) if negative else has)))
    return tuple(advice)


@lru_cache(maxsize=256)
def repeat_of(
    word: str, used: tuple[str, ...], rules: LinksRules, spelling: Spelling
) -> str | None:
    """The word that has stood, and differs from this one only in number."""
    if rules.allow_repeats or spelling.language not in LOADERS:
        return None
    return repeated(word, used, referees_deck(spelling.language))


def _for_negative(has: Finding) -> Finding:
    match has.verdict:
        case "yes":
            return Finding("no", say("This face applies, and here it must not. {why}", why=has.why))
        case "no":
            return Finding("yes", say("This face does not apply, as needed. {why}", why=has.why))
    return has
