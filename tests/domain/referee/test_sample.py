"""How often the referee answers, and is right, on a blind sample. Run with `-s` for the figures.

`sample.csv` is model-labelled. A model wrote down 400 everyday concrete nouns, and
`random.Random(1).sample` drew 1,000 of their pairs with the 130 green faces (374 nouns came up).
The model labelled each pair by the rulebook's standard, the spelling faces by a script, before
it saw the lexicon or any verdict. `unclear` marks a matter of taste, or a pair on which people
would split. Fitting the lexicon or the labels to the results would spoil the measure.
"""

import csv
from pathlib import Path
from typing import NamedTuple

import pytest

from linkhall_domain.games.links.referee import advise
from linkhall_domain.games.links.referee.knowledge import knowledge


class Pair(NamedTuple):
    word: str
    face: str
    label: str
    verdict: str
    spelling: bool


@pytest.fixture(scope="module")
def pairs(decks):
    spelling = {text: bool(check) for text, colour, check in decks["en"] if colour == "green"}
    rows = csv.reader(Path(__file__).with_name("sample.csv").read_text("utf-8").splitlines()[1:])
    return [
        Pair(word, face, label, advise(word, [face])[0].verdict, spelling[face])
        for word, face, label in rows
    ]


def share(title, results):
    results = list(results)
    value = sum(results) / len(results)
    print(f"\n{title}: {value:.1%} ({sum(results)} of {len(results):,})", end="")
    return value


def answered(title, pairs):
    return share(f"with a verdict, {title}", (pair.verdict != "unknown" for pair in pairs))


def right(title, pairs):
    verdicts = (pair for pair in pairs if pair.verdict != "unknown")
    return share(f"right, {title}", (pair.verdict == pair.label for pair in verdicts))


def test_the_sample_has_1000_different_labelled_pairs(pairs):
    assert len({(pair.word, pair.face) for pair in pairs}) == len(pairs) == 1000
    assert {pair.label for pair in pairs} == {"yes", "no", "unclear"}


def test_most_pairs_get_a_verdict(pairs):
    words = {pair.word for pair in pairs}
    share("nouns known", (knowledge().lexicon.find(word) is not None for word in words))
    answered("without spelling", (pair for pair in pairs if not pair.spelling))
    answered("clear pairs", (pair for pair in pairs if pair.label != "unclear"))
    assert answered("all pairs", pairs) >= 0.70


def test_nearly_all_verdicts_on_clear_pairs_are_right(pairs):
    for pair in pairs:
        if pair.verdict not in ("unknown", pair.label):
            print(f"\n{pair.word} / {pair.face}: {pair.verdict}, labelled {pair.label}", end="")
    meaning = [pair for pair in pairs if not pair.spelling]
    for scope, some in (("all faces", pairs), ("without spelling", meaning)):
        clear = [pair for pair in some if pair.label != "unclear"]
        for verdict in ("yes", "no"):
            right(f"{scope}, {verdict}", (pair for pair in clear if pair.verdict == verdict))
        right(f"{scope}, unclear counted wrong", some)
    clear = [pair for pair in pairs if pair.label != "unclear"]
    right("without spelling", (pair for pair in clear if not pair.spelling))
    assert right("all faces", clear) >= 0.95
