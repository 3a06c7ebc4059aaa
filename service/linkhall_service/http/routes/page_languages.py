"""The web client's catalogues, as the JSON that a browser can use."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from gettext import c2py
from pathlib import Path

from litestar import MediaType, get
from litestar.exceptions import NotFoundException
from litestar.params import FromPath
from msgspec import json

import linkhall_web
from linkhall_service.languages import read_catalogues

_ROOT = Path(linkhall_web.__file__).parent
# A page may not run gettext's formula for plurals. These numbers meet each of its cases.
_SAMPLES = (*range(200), 1_000_000)
_COMPILER = ThreadPoolExecutor(1, "catalogues")  # so that the first readers share one compilation


@get("/languages/{code:str}", media_type=MediaType.JSON)
async def get_page_language(code: FromPath[str]) -> bytes:
    if code not in page_languages():
        raise NotFoundException
    return await asyncio.get_running_loop().run_in_executor(_COMPILER, _compile, code)


@cache
def page_languages() -> frozenset[str]:
    return frozenset(file.stem for file in _ROOT.glob("app/locales/*.po"))


@cache
def _compile(code: str) -> bytes:
    from babel import Locale

    catalogue = read_catalogues(sorted(_ROOT.glob("app/**/locales")), code)
    form_of, category_of = c2py(catalogue.plural_expr), Locale.parse(code).plural_form
    sentences = {}
    for message in catalogue:
        english = message.id if isinstance(message.id, str) else message.id[0]
        if english and message.string and not message.fuzzy:
            key = f"{message.context}\x04{english}" if message.context else english
            sentences[key] = message.string
    forms = {category_of(number): form_of(number) for number in reversed(_SAMPLES)}
    return json.encode({"forms": forms, "sentences": sentences})
