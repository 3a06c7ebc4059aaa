"""Play and text on which Pythons disagree. Both 1.0.0 and this checkout run it, on each Python."""

import json
import random
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from linkhall_domain.refusals import Refusal
from linkhall_service.audit.file import entry_line, header_line, read_audit
from tests.domain.links.playing import PLAIN, Playing
from tests.domain.sitting import HOST

# New in Unicode 15.0, 15.1 and 16.0: a letter, another, and a form of A.
NEW = "\U00031350", "\U0002ebf0", "\U0001ccd6"


def play():
    check = {"front_check": "length=3", "back_check": "length=3"}
    deck = replace(PLAIN, cards=tuple(replace(card, **check) for card in PLAIN.cards))
    table = Playing("storm", material=deck, start=False, objection_seconds=0)
    for name in "A", NEW[2]:
        with suppress(Refusal):
            table.join(name)
    table.send(HOST, "table.start")
    table.move(0, "links.choose_side", side=0)
    for word in "cat", *(f"c{new}t" for new in NEW), *(f"dog{new}" for new in NEW):
        table.shout(0, word)
    table.send(HOST, "table.abandon")
    return (header_line(table.match) + b"".join(map(entry_line, table.entries))).decode()


def verify(*files):
    from linkhall_service.audit.verification import examine
    from tests.games import GAMES

    return [examine(GAMES, read_audit(Path(file).read_bytes())).status for file in files]


def texts():
    """Every character with a case, a mark or another form, a share of the rest, and mixtures."""
    rng = random.Random(0)
    everything = map(chr, (*range(0xD800), *range(0xE000, 0x32400), *range(0xE0000, 0xE0200)))
    special, plain = [], []
    for char in everything:
        is_plain = unicodedata.category(char) in ("Lo", "Cn", "Co", "So")
        (plain if is_plain and not unicodedata.decomposition(char) else special).append(char)
    chars = [*special, *plain[::40], *NEW]
    pieces = "aeoß ΣωИеかｶﾞ\u1100\u1161\u11a8가\u0301\u0308\u0323\u0345\u034f\u0dd9\u0dcf\u0dca"
    yield from ("a".join(chars[start : start + 10]) for start in range(0, len(chars), 10))
    for _ in range(3000):
        yield "".join(rng.choices(pieces, k=5) + rng.choices(chars, k=2) + rng.choices(pieces, k=2))


def fold():
    """In 1.0.0 alone."""
    from linkhall_domain.links.words import letters, same_word_key
    from linkhall_domain.table.seating import _as_read

    folded = [(text, same_word_key(text), letters(text), _as_read(text)) for text in texts()]
    return unicodedata.unidata_version, folded


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
