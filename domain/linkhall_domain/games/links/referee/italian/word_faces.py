"""The Italian deck's faces about the word itself that the server has no check for."""

import re
from collections.abc import Callable
from functools import partial

from linkhall_domain.games.links.referee.italian.grammar import syllables
from linkhall_domain.games.links.referee.italian.lexicon import Grammar, ItalianLexicon
from linkhall_domain.games.links.referee.verdicts import UNKNOWN_WORD, Finding
from linkhall_domain.games.links.words import letters
from linkhall_domain.sentences import say, say_n

_FOREIGN_SPELLING = re.compile(r"[jkwxy]|\w\w[^\Waeiouàèéìòù](?![\w'])", re.IGNORECASE)
_DIMINUTIVE = re.compile("...(?:in|ett|ell)[aeio]$")
_NEARLY_DIMINUTIVE = re.compile("(?:in|ett|ell|ott|ol|ucci?|uzz|icci?|icchi?)[aeio]$")


def word_faces(lexicon: ItalianLexicon) -> dict[str, Callable[[str], Finding]]:
    """How each of them judges a word, by the face's text."""

    def if_known(judge: Callable[[str, Grammar], Finding]) -> Callable[[str], Finding]:
        return lambda word: judge(word, known) if (known := lexicon.grammar(word)) else UNKNOWN_WORD

    return {
        "Nome maschile": if_known(partial(_gender, "m")),
        "Nome femminile": if_known(partial(_gender, "f")),
        "Due sillabe": if_known(partial(_syllables, 2)),
        "Tre sillabe": if_known(partial(_syllables, 3)),
        "Parola straniera": if_known(_loanword),
        "Contiene GN, GL o SC": _clusters,
        "Sembra un diminutivo": _diminutive,
    }


def _gender(wanted: str, word: str, grammar: Grammar) -> Finding:
    if grammar.gender == "mf":
        return Finding("unknown", say("It may be masculine or feminine."))
    why = say("It is masculine.") if grammar.gender == "m" else say("It is feminine.")
    return Finding("yes" if grammar.gender == wanted else "no", why)


def _syllables(wanted: int, word: str, grammar: Grammar) -> Finding:
    counts = syllables(word)
    if grammar.loanword or not counts or (len(counts) > 1 and wanted in counts):
        return Finding("unknown", say("That depends on how the word is said."))
    if len(counts) > 1:
        least, most = counts[0], counts[-1]
        return Finding("no", say("It has {least} to {most} syllables.", least=least, most=most))
    why = say_n("It has {n} syllable.", "It has {n} syllables.", counts[0])
    return Finding("yes" if wanted in counts else "no", why)


def _loanword(word: str, grammar: Grammar) -> Finding:
    if grammar.loanword:
        return Finding("yes", say("It comes from another language."))
    if _FOREIGN_SPELLING.search(word):
        return Finding("unknown", say("It may count as a foreign word."))
    return Finding("no", say("It is an Italian word."))


def _clusters(word: str) -> Finding:
    if found := re.search("gn|gl|sc", letters(word)):
        return Finding("yes", say("It has the letters {letters}.", letters=found[0].upper()))
    return Finding("no", say("It has no GN, GL or SC."))


def _diminutive(word: str) -> Finding:
    parts = [letters(part) for part in word.split()]
    if len(parts) == 1 and _DIMINUTIVE.search(parts[0]):
        return Finding("yes", say("It ends as a diminutive does."))
    if any(map(_NEARLY_DIMINUTIVE.search, parts)):
        return Finding("unknown", say("People could disagree about that for “{word}”.", word=word))
    return Finding("no", say("It does not end as a diminutive does."))
