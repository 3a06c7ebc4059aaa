"""The English word list, from WordNet and spaCy's table of how often words are written."""

from collections import defaultdict

from linkhall_domain.games.links.referee.dictionary import dictionary
from linkhall_domain.games.links.referee.word_list import ADJECTIVE, UNSURE, VERB, singulars
from tools.word_lists import usage
from tools.word_lists.wordnet import WordNet

_BODILESS = {"idea", "state", "event", "people", "message"}
_EVERYDAY_THINGS = {"substance", "food", "object", "device", "garment"}
_OF_LIFE = (5, 20)  # the files of animals and plants
_OF_PROPER_NOUNS = {5, 9}  # animals and ideas: "Labrador", "Buddhism"
_OF_TIMES = 28  # "Monday", but also "Nissan", which is a rare name of a month
_FEWEST_USES = 20  # from which a word's shares among the parts of speech say something
_SELDOM = 0.07


def english(wordnet: WordNet) -> dict[str, set[str]]:
    tags: dict[str, set[str]] = defaultdict(set)
    for word in wordnet.index["noun"]:
        if kinds := _kinds(word, wordnet):
            tags[word] |= kinds
    for form, lemma in wordnet.irregular("noun"):
        if lemma in tags:
            tags[form] |= tags[lemma]
    for part, tag in (("verb", VERB), ("adj", ADJECTIVE), ("adv", ADJECTIVE)):
        forms = (form for form, _ in wordnet.irregular(part) if not form.endswith("ing"))
        for word in (*wordnet.index[part], *forms):
            uses = wordnet.uses[word]
            if word.isalpha() and (word not in tags or uses[part] > uses["noun"]):
                tags[word].add(tag)
    for word in usage.names():
        if not _has_capitals_anyway(word, wordnet):
            tags[word].add(UNSURE)
    for word in usage.rare_words():
        known = any(form in tags for form in (word, word + "s", *singulars(word)))
        if not known and word not in dictionary("en"):
            tags[word].add(UNSURE)
    return tags


def _kinds(word: str, wordnet: WordNet) -> set[str]:
    """Empty for a noun that the list does better without."""
    senses, uses = wordnet.index["noun"][word], wordnet.uses[word]
    kinds = set().union(*map(wordnet.kinds, senses))
    if "_" in word and (_is_only_narrower(word, wordnet) or _is_learned(word, wordnet)):
        return set()
    if _is_seldom_a_noun(word, kinds, wordnet):
        return set()
    # Whoever does a thing has given their name to a machine that does it.
    stems = (word[:-1], word[:-2], word[:-3])
    does = word.endswith(("er", "or")) and any(stem in wordnet.index["verb"] for stem in stems)
    return kinds | {"device"} if does and "person" in kinds and not uses["noun"] else kinds


def _is_seldom_a_noun(word: str, kinds: set[str], wordnet: WordNet) -> bool:
    """WordNet has "a think", "a lovely" and the goddess Ate, but that is not what people mean."""
    uses, is_verb_form = wordnet.uses[word], word in wordnet.verb_forms
    senses = [wordnet.senses[each] for each in wordnet.index["noun"][word]]
    if uses["noun"] > _SELDOM * uses.total() or not (uses.total() or is_verb_form):
        return False
    if not kinds <= _BODILESS and any(word.upper() in each.words for each in senses):
        return False  # "LED"
    if all(word not in each.words for each in senses):
        return True
    if kinds <= _BODILESS and uses.total() >= _FEWEST_USES and uses["noun"] < 2:
        return True
    # What describes is a noun too if it is often counted, or names a colour or an everyday thing.
    describes = is_verb_form or uses["adj"] + uses["adv"] > uses["verb"]
    is_thing = wordnet.is_colour(word) or bool(kinds & _EVERYDAY_THINGS)
    return describes and not is_thing and not usage.is_counted(word)


def _is_only_narrower(phrase: str, wordnet: WordNet) -> bool:
    """The lexicon says more of an elephant than a broad kind does of an "African elephant"."""
    adjective, _, head = phrase.partition("_")
    nouns = wordnet.index["noun"]
    if adjective not in wordnet.index["adj"] or head not in nouns:
        return False
    usual = {nouns[head][0], *(s for s in nouns[head] if wordnet.senses[s].file in _OF_LIFE)}
    return all(usual.intersection(wordnet.lineage(sense)[1:]) for sense in nouns[phrase])


def _is_learned(phrase: str, wordnet: WordNet) -> bool:
    """Nobody shouts "genus Canis" or "Canis lupus", and such names would swell the list."""
    first, *_, last = phrase.split("_")
    senses = [wordnet.senses[each] for each in wordnet.index["noun"][phrase]]
    latin = first in ("genus", "family", "order") or not usage.is_common(last)
    return latin and all(s.file in _OF_LIFE and phrase not in s.words for s in senses)


def _has_capitals_anyway(word: str, wordnet: WordNet) -> bool:
    """As "Monday" has, or a word that often begins a sentence. They are no sign of a brand."""
    if word in wordnet.index["adv"] or wordnet.uses[word].total() >= _FEWEST_USES:
        return True
    senses = (wordnet.senses[each] for each in wordnet.index["noun"].get(word, ()))
    files = {each.file for each in senses if word.capitalize() in each.words}
    return bool(files & _OF_PROPER_NOUNS) or (_OF_TIMES in files and wordnet.uses[word]["noun"] > 0)
