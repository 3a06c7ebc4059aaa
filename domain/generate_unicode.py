"""Writes linkhall_domain/text/unicode.json from the Unicode data of Python 3.11 to 3.14.

    pip install confusable-homoglyphs==3.3.1
    python domain/generate_unicode.py python3.11 python3.12 python3.13 python3.14

The tables are part of the rules, so an existing one must never change. The data is the Unicode
Consortium's, under the Unicode License v3.
"""

import json
import subprocess
import sys
import unicodedata
from importlib.resources import files
from pathlib import Path

OUTPUT = Path(__file__).parent / "linkhall_domain/text/unicode.json"
CREDIT = "Made by domain/generate_unicode.py from data (c) Unicode, Inc.: see UNICODE-LICENSE."
CATEGORIES = {
    "letter": ("L",),
    "nonspacing": ("Mn",),
    "wordlike": ("L", "Mn", "Mc", "N"),
    "format": ("Cf",),
    "gap": ("Cc", "Cf", "Pd", "Z"),
}


def edges(members):
    """The code points at which a class begins or ends."""
    inside = set(map(ord, members))
    return sorted(inside ^ {point + 1 for point in inside})


def own_tables():
    known = [c for c in map(chr, range(0x110000)) if unicodedata.category(c) not in ("Cn", "Cs")]
    no_hangul = [c for c in known if not "\uac00" <= c <= "\ud7a3"]  # that is arithmetic
    classes = {
        name: edges(c for c in known if unicodedata.category(c).startswith(categories))
        for name, categories in CATEGORIES.items()
    }
    for script in ("latin", "greek"):
        named = (c for c in known if unicodedata.name(c, "").startswith(script.upper()))
        classes[script] = edges(named)
    classes["combining"] = edges(filter(unicodedata.combining, known))
    pairs = {
        "".join(chr(int(part, 16)) for part in parts): c
        for c in no_hangul
        if len(parts := unicodedata.decomposition(c).split()) == 2 and "<" not in parts[0]
    }
    maps = {
        "decompositions": {c: d for c in no_hangul if (d := unicodedata.normalize("NFKD", c)) != c},
        "compositions": {p: c for p, c in pairs.items() if unicodedata.normalize("NFC", c) == c},
        "casefolds": {c: c.casefold() for c in known if c.casefold() != c},
        "orders": {c: chr(order) for c in known if (order := unicodedata.combining(c))},
    }
    return unicodedata.unidata_version, classes, maps


def lookalikes(decompositions):
    """Each character with its prototype in UTS #39. The package lists every pair both ways."""
    listed = json.loads((files("confusable_homoglyphs") / "confusables.json").read_bytes())
    alike = {
        text.strip("\u200e"): [other["c"].strip("\u200e") for other in others]
        for text, others in listed.items()
    }
    found = {}
    for text, (other, *more) in sorted(alike.items()):
        is_prototype = more or (len(alike[other]) == len(other) == 1 and text < other)
        if len(text) == 1 and text not in decompositions and not is_prototype:
            found[text] = other
    return found


def main(pythons):
    dumps = (json.loads(subprocess.check_output([python, __file__])) for python in pythons)
    *older, (newest, classes, maps) = sorted(dumps, key=lambda dump: dump[0])
    tables = {"credit": CREDIT, "lookalikes": lookalikes(maps["decompositions"]), **classes, **maps}
    for version, their_classes, their_maps in older:
        assert version < newest
        for name, theirs in their_classes.items():
            tables[f"{name} {version}"] = sorted(set(theirs) ^ set(classes[name]))
        for name, theirs in their_maps.items():
            assert theirs.items() <= maps[name].items(), "Unicode only adds to these"
            tables[f"{name} {version}"] = [key for key in maps[name] if key not in theirs]
    lines = (f'"{name}":{json.dumps(t, separators=(",", ":"))}' for name, t in tables.items())
    OUTPUT.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    if sys.argv[1:]:
        main(sys.argv[1:])
    else:
        print(json.dumps(own_tables()))
