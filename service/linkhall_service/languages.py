"""The languages that a server speaks, from the gettext catalogues in its `locales` folders."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

import linkhall_domain
from linkhall_domain.engine.registry import Registry
from linkhall_domain.sentences import ENGLISH, Language

if TYPE_CHECKING:
    from babel.messages import Catalog

Forms = str | Sequence[str]  # several, for a plural

_OURS = (Path(__file__).parent, Path(linkhall_domain.__file__).parent)


class Languages:
    """A language is offered if the server itself has a catalogue for it."""

    def __init__(self, games: Registry) -> None:
        homes = (home for game in games.values() for home in _packages_of(game.rules.__module__))
        self._folders = [home / "locales" for home in dict.fromkeys([*_OURS, *homes])]
        self.codes = ("en", *sorted(file.stem for file in self._folders[0].glob("*.po")))
        self._loaded: dict[str, Language] = {"en": ENGLISH}

    def if_loaded(self, code: str) -> Language | None:
        return self._loaded.get(code)

    def load(self, code: str) -> Language:
        """Loads one of `codes`. The first time it reads files, so keep it off the event loop."""
        if code not in self._loaded:
            self._loaded[code] = _compile(read_catalogues(self._folders, code))
        return self._loaded[code]


def _compile(catalogue: "Catalog") -> Language:
    from babel.messages.mofile import write_mo

    for message in catalogue:
        if message.id and not _fits(message.string or "", message.id):
            message.flags.add("fuzzy")  # which leaves the sentence in English
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    return GNUTranslations(BytesIO(compiled.getvalue()))


def _fits(translation: Forms, english: Forms) -> bool:
    """Whether a translation can be filled in. Nobody has checked an outside game's catalogue."""
    try:
        counted = set() if isinstance(english, str) else {"n"}
        return _values_in(translation) <= _values_in(english) | counted
    except ValueError:
        return False


def _values_in(forms: Forms) -> set[str]:
    texts = [forms] if isinstance(forms, str) else forms
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None}


def read_catalogues(folders: Iterable[Path], code: str) -> "Catalog":
    """Merges one language's catalogues. Where two have the same sentence, the first counts."""
    from babel.messages.pofile import read_po  # a server that speaks only English never needs it

    catalogues = []
    for file in (folder / f"{code}.po" for folder in folders):
        if file.is_file():
            with file.open("rb") as text:
                catalogues.append(read_po(text))
    first, *others = catalogues
    for message in (message for other in others for message in other):
        if message.id and not first.get(message.id, message.context):
            first[message.id] = message
    return first


def _packages_of(module: str) -> Iterator[Path]:
    """The folders of the packages that a module lies in, and its own if it is one."""
    while module:
        yield from map(Path, getattr(sys.modules.get(module), "__path__", ()))
        module = module.rpartition(".")[0]
