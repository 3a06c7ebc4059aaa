"""How bots judge the word lists in `draws/`, and whether random words beat them.

Run `python -m tests.domain.bots.judging` for the figures in docs/referee.md.
"""

import random
import sys
from pathlib import Path

from msgspec.structs import replace

from linkhall_domain.games.links.model.claim_events import ClaimSettled, WordFell
from linkhall_domain.games.links.referee.dictionary import dictionary
from linkhall_domain.games.links.referee.notation import entries
from tests.domain.bots.tables import MOST_STEPS, seated, step
from tests.domain.bots.test_words import grid_of, shout
from tests.domain.links.playing import card
from tests.domain.random_play import fork

DRAWS = ("first", "second", "third", "fourth", "fifth", "everyday")
TASTE = {"en": "Beautiful", "it": "Bello da vedere"}


def claims(deck, draw, heading):
    """The words under a heading, each with its face. For what is no noun, that is one of taste."""
    text = (Path(__file__).with_name("draws") / f"{deck}-{draw}.txt").read_text("utf-8")
    current, found = None, []
    for face, words in entries(text):
        if not face:
            current = words
        elif current == heading:
            asked = TASTE[deck] if heading == "no noun" else face
            found += [(word, asked) for word in words.split(", ")]
    return found


def challenges(deck, claimed):
    """The first challenge of each claim that got one, by its word."""
    table, found = grid_of("original", TASTE[deck], TASTE[deck], "easy", "hard", deck=deck), {}
    for word, face in claimed:
        sitting = fork(table, state=replace(table.state, revealed=(card(face),)))
        shout(sitting, 0, word)
        for event in sitting.wait(3):
            if event["type"] == "links.challenged":
                found[word] = event
    return found


def against_random_words(deck, level, seed, words):
    """In Original, a person shouts for the first free cell every 2 s, while they have a try."""
    sitting = seated("links-original", level, level, people=1, deck=deck, seed=seed)
    dice = random.Random(seed)
    for _ in range(MOST_STEPS):
        if sitting.match.table.over:
            return sitting
        state = sitting.sees(0)
        if state["claims"] or not state["tries_left"][0]:
            step(sitting)
            continue
        stars = [cell["star"] for cell in state["grid"]]
        move = {"cell": stars.index(None), "word": dice.choice(words)}
        if not state["stars_left"][0]:
            move["from_cell"] = max(cell for cell, star in enumerate(stars) if star == 0)
        sitting.send(0, "grid.shout", round=state["round"], **move)
        sitting.wait(2)
    raise AssertionError(f"the match has not ended after {MOST_STEPS} steps")


def main(draws):
    for deck in TASTE:
        for draw in draws:
            for heading in ("no noun", "fair", "unfair"):
                claimed = claims(deck, draw, heading)
                found = challenges(deck, claimed)
                wrong = [word for word, _ in claimed if (word in found) == (heading == "fair")]
                print(f"{deck}, {draw}, {heading}: {len(found)} of {len(claimed)} challenged")
                print(f"    misjudged: {', '.join(wrong)}")
        words = sorted({lemma for lemma in dictionary(deck).values() if lemma.isalpha()})
        for level in ("easy", "hard"):
            played = [against_random_words(deck, level, seed, words) for seed in range(50)]
            won = sum(0 in each.match.table.result.winners for each in played)
            events = (entry.record.data for each in played for entry in each.entries)
            fell = [
                isinstance(e, WordFell)
                for e in events
                if isinstance(e, ClaimSettled) and not e.seat
            ]
            print(f"{deck}: random words beat two {level} bots in {won} of 50 matches", end=", ")
            print(f"and {sum(fell)} of {len(fell)} fell")


if __name__ == "__main__":
    main(sys.argv[1:] or DRAWS)
