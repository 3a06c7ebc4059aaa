"""Writes the word lists. Its one argument is the folder of WordNet 3.0's database files."""

import gzip
import re
import sys
from collections import defaultdict
from pathlib import Path

from linkhall_domain.games.links import referee
from linkhall_domain.games.links.words import letters
from tools.word_lists.english import english
from tools.word_lists.italian import italian
from tools.word_lists.wordnet import WordNet

FOLDER = Path(referee.__file__).with_name("data") / "word_lists"


def write(language: str, tags: dict[str, set[str]]) -> None:
    by_key: dict[str, set[str]] = defaultdict(set)
    for word, its_tags in tags.items():
        key = "_".join(filter(None, map(letters, re.split(r"[\W_]+", word))))
        if re.fullmatch("[a-z_]{2,}", key) and not re.search(r"\d", word):
            by_key[key] |= its_tags
    lines = sorted(f"{key} {' '.join(sorted(found))}\n" for key, found in by_key.items())
    file = FOLDER / f"{language}.txt.gz"
    file.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
    print(f"{file.name}: {len(lines):,} words in {file.stat().st_size // 1024} KiB")


if __name__ == "__main__":
    wordnet = WordNet(Path(sys.argv[1]))
    write("en", in_english := english(wordnet))
    write("it", italian(wordnet, in_english))
