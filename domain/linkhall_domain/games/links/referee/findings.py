"""One word against one face: the verdict, and its reason."""

from functools import reduce

from linkhall_domain.games.links.referee.knowledge import Face, face_key, knowledge, number_of
from linkhall_domain.games.links.referee.lexicon import Noun
from linkhall_domain.games.links.referee.measures import describe
from linkhall_domain.games.links.referee.spelling import check_for, explain
from linkhall_domain.games.links.referee.verdicts import UNKNOWN_WORD, DeckId, Finding
from linkhall_domain.games.links.words import letters
from linkhall_domain.sentences import Sentence, listed, say


def finding(word: str, text: str, deck: DeckId, *, never: bool) -> Finding:
    known, key = knowledge(deck), face_key(text)
    if judge := known.word_faces.get(key):
        return judge(word)
    face = known.faces.get(key)
    if face is None:
        return _on_spelling(word, text, deck)
    if face.truth is None:
        return Finding("unknown", say("That is a matter of taste."))
    if (number := number_of(word, deck)) is None:
        return UNKNOWN_WORD
    noun = known.lexicon.nouns[number]
    yes, maybe, ever = (level >> number & 1 for level in face.truth)
    name = noun.word
    if yes:
        why = _typical(noun, face) or say("That is well known of “{word}”.", word=name)
        return Finding("yes", why)
    if maybe and len(noun.senses) > 1:
        senses = reduce(
            lambda one, other: say("{one} or {other}", one=one, other=other), noun.senses
        )
        return Finding("unknown", say("It may depend on the meaning: {senses}.", senses=senses))
    if maybe:
        return Finding("unknown", say("People could disagree about that for “{word}”.", word=name))
    if ever and never:
        why = say("That is not typical of “{word}”, but it may happen.", word=name)
        return Finding("unknown", why)
    if ever:
        why = say("That is not typical of “{word}”.", word=name)
    else:
        why = say("That is not true of “{word}”.", word=name)
    return Finding("no", _typical(noun, face) or why)


def _on_spelling(word: str, text: str, deck: DeckId) -> Finding:
    check = check_for(text, deck)
    if check is None:
        return Finding("unknown", say("The referee does not know this face."))
    if not letters(word):
        return Finding("unknown", say("The word has no letters."))
    return Finding("yes" if check.passes(word) else "no", explain(check, word))


def _typical(noun: Noun, face: Face) -> Sentence | None:
    """Give the measures that the face compares, if there are any."""
    measures = noun.description.measures
    known = [describe(name, measures[name]) for name in face.measures if name in measures]
    if not known:
        return None
    return say("Typical of “{word}”: about {measures}.", word=noun.word, measures=listed(known))
