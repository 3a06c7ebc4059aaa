"""Any text is refused, or gives a deck that stays the same when downloaded and sent again."""

from contextlib import nullcontext

from msgspec import json

from linkhall_domain.games.links.decks.files import read_deck
from linkhall_domain.refusals import Refusal

_CSV = 'front;back;colour;front_check;notes\n"Café; ""hot""";b;green;length=6;x\nc;d;red;ends=o\n'


def seeds():
    return [
        *(_CSV.encode(encoding) for encoding in ("utf-8", "utf-16", "cp1252", "mac-roman")),
        "Жёлтый\r\nКруглый\r\n".encode("cp1251"),
        b"sep=,\nTitle\n\nface,colour\na,red\nb,red\n",
        b"1\ta\tb\tgreen\tdouble_letter\n2\tc\td\tred\n",
        b'{"cards": [{"front": "a\\u0301", "back": "b", "colour": "red", "back_check": null}]}',
    ]


def check(body):
    try:
        deck = read_deck(body, "")
    except Refusal as refusal:
        assert len(refusal.detail.encode()) < 2_000  # noqa: PT017
    else:
        download = json.encode({"cards": deck.cards, "language": deck.language or None})
        assert read_deck(download, "application/json") == deck


def target():
    return nullcontext(check)
