"""Every catalogue has every sentence of its source, translated, and no other."""

from collections import defaultdict
from string import Formatter

import pytest

from tools import catalogues

SENTENCES = catalogues.sentences()
FILES = [folder / f"{code}.po" for folder in SENTENCES for code in catalogues.languages()]


def messages(file):
    return [message for message in catalogues.read(file) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def values_in(text):
    return {name for form in forms(text) for _, name, _, _ in Formatter().parse(form) if name}


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parts[-3]}-{file.stem}")
def test_nothing_is_missing_stale_or_mistyped(file):
    found = messages(file)
    entries = {(m.context, m.id if isinstance(m.id, str) else tuple(m.id)) for m in found}
    assert entries == set(SENTENCES[file.parent]), "Run `make catalogues`."
    assert [m.id for m in found if m.fuzzy or not catalogues.is_translated(m.string)] == []
    assert [m.id for m in found if values_in(m.string) | {"n"} != values_in(m.id) | {"n"}] == []


@pytest.mark.parametrize("code", catalogues.languages())
@pytest.mark.parametrize("for_the_page", [True, False])
def test_catalogues_that_are_read_as_one_agree(code, for_the_page):
    translations = defaultdict(set)
    for folder in SENTENCES:
        if ("linkhall_web" in folder.parts) == for_the_page:
            for m in messages(folder / f"{code}.po"):
                translations[m.context, forms(m.id)[0]].add(tuple(forms(m.string)))
    assert {english: found for english, found in translations.items() if len(found) > 1} == {}
