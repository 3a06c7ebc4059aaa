"""One word against one face: the verdict, and its reason."""

from functools import lru_cache, reduce

from linkhall_domain.games.links.decks.spelling_faces import check_for
from linkhall_domain.games.links.referee.broad_kinds import are_known, in_words, shared_by
from linkhall_domain.games.links.referee.dictionary import is_word
from linkhall_domain.games.links.referee.knowledge import (
    Face,
    face_key,
    knowledge,
    number_of,
    whole_notation,
)
from linkhall_domain.games.links.referee.lexicon import Noun
from linkhall_domain.games.links.referee.measures import describe
from linkhall_domain.games.links.referee.modifiers import modified
from linkhall_domain.games.links.referee.phrases import Phrase, phrase_of
from linkhall_domain.games.links.referee.predicates import OneNoun, evaluate
from linkhall_domain.games.links.referee.spelling import explain
from linkhall_domain.games.links.referee.truth import Truth
from linkhall_domain.games.links.referee.verdicts import UNKNOWN_WORD, DeckId, Finding, Verdict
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
    if (number := number_of(word, deck)) is not None:
        return _by_lexicon(number, face, face.truth, deck, never=never)
    if (phrase := phrase_of(word, deck)) is None:
        return Finding("unknown", say("That is no noun.")) if is_word(word, deck) else UNKNOWN_WORD
    if (number := number_of(phrase.head, deck)) is not None:
        found = _by_lexicon(number, face, face.truth, deck, never=never)
    elif are_known(phrase.kinds):
        found = _by_kind(phrase, face, deck, never=never)
    else:
        return UNKNOWN_WORD
    if phrase.rest and found.verdict not in ("unknown", _verdict(phrase, face, deck, never=never)):
        why = say("The words beside “{word}” may change the answer.", word=phrase.head)
        return Finding("unknown", why)
    return found


def _by_kind(phrase: Phrase, face: Face, deck: DeckId, *, never: bool) -> Finding:
    verdict = _verdict(phrase._replace(rest=()), face, deck, never=never)
    values = {"word": phrase.head, "kinds": in_words(phrase.kinds)}
    if verdict == "unknown":
        return Finding(verdict, say("The referee knows only that “{word}” is {kinds}.", **values))
    return Finding(verdict, say("By the dictionary, “{word}” is {kinds}.", **values))


def _verdict(phrase: Phrase, face: Face, deck: DeckId, *, never: bool) -> Verdict:
    yes, maybe, ever = (level & 1 for level in evaluate(face.predicate, _meant_by(phrase, deck)))
    return "yes" if yes else "unknown" if maybe or (ever and never) else "no"


@lru_cache(maxsize=64)
def _meant_by(phrase: Phrase, deck: DeckId) -> OneNoun:
    if (number := number_of(phrase.head, deck)) is None:
        head = shared_by(phrase.kinds)
    else:
        head = knowledge(deck).lexicon.nouns[number].description
    return OneNoun(modified(head, phrase.rest, deck), whole_notation())


def _by_lexicon(number: int, face: Face, truth: Truth, deck: DeckId, *, never: bool) -> Finding:
    noun = knowledge(deck).lexicon.nouns[number]
    yes, maybe, ever = (level >> number & 1 for level in truth)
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
