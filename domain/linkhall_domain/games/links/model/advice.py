"""The referee's advice on a claim. It is never stored, so a better lexicon changes no audit."""

from functools import lru_cache

from linkhall_domain.games.links.cards import Faces
from linkhall_domain.games.links.model.options import LinksRules
from linkhall_domain.games.links.referee import RefereeVerdict, advise


@lru_cache(maxsize=1024)
def advice_on(word: str, faces: Faces, rules: LinksRules) -> tuple[RefereeVerdict, ...]:
    """For each face, whether the word is what the claim needs: `yes` always speaks for it."""
    word, negative = rules.spelling().without_article(word), rules.is_negative()
    verdicts = advise(word, [face.text for face in faces], never=negative)
    return tuple(map(_for_negative, verdicts)) if negative else verdicts


def _for_negative(has: RefereeVerdict) -> RefereeVerdict:
    match has.verdict:
        case "yes":
            return RefereeVerdict(
                has.face, "no", f"This face applies, and here it must not. {has.why}"
            )
        case "no":
            return RefereeVerdict(
                has.face, "yes", f"This face does not apply, as needed. {has.why}"
            )
    return has
