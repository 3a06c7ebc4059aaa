"""The web client's catalogues, as the JSON that a browser can use."""

from collections import Counter, defaultdict
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import TYPE_CHECKING

from litestar import MediaType, get
from litestar.exceptions import NotFoundException
from litestar.params import FromPath
from msgspec import json

import linkhall_web
from linkhall_service.languages import read_catalogues
from linkhall_service.runtime import loaders

if TYPE_CHECKING:
    from babel.messages import Catalog

_ROOT = Path(linkhall_web.__file__).parent
# A page may not run gettext's formula for plurals, so it gets the results. From 100 on, they repeat
# with each hundred, except for round thousands or millions in a few languages.
_NUMBERS = range(200)


@get("/languages/{code:str}", media_type=MediaType.JSON)
async def get_page_language(code: FromPath[str]) -> bytes:
    if code not in page_languages():
        raise NotFoundException
    return await loaders.run(_compile, code)


@cache
def page_languages() -> frozenset[str]:
    return frozenset(file.stem for file in _ROOT.glob("app/locales/*.po"))


def _compile(code: str) -> bytes:
    catalogue = read_catalogues(sorted(_ROOT.glob("app/**/locales")), code)
    sentences = {}
    for message in catalogue:
        english = message.id if isinstance(message.id, str) else message.id[0]
        if english and message.string and not message.fuzzy:
            key = f"{message.context}\x04{english}" if message.context else english
            sentences[key] = message.string
    return json.encode({**plural_forms(catalogue, code), "sentences": sentences})


def plural_forms(catalogue: "Catalog", code: str) -> dict[str, object]:
    """Which of a sentence's forms goes with each number, and with each of CLDR's categories.

    A formula may split a category, as `n != 1` splits the Portuguese "one" into 0 and 1. That
    category gets the form of most of its numbers above 0.
    """
    from babel import Locale

    form_of, category_of = c2py(catalogue.plural_expr), Locale.parse(code).plural_form
    found: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for number in (*_NUMBERS, 1_000_000):
        found[category_of(number)][form_of(number)] += number > 0
    return {
        "forms": {category: forms.most_common(1)[0][0] for category, forms in found.items()},
        "forms_by_number": [form_of(number) for number in _NUMBERS],
    }
