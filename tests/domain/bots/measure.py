"""The figures in docs/bots.md. Run `python -m tests.domain.bots.measure`."""

import logging
import sys
import time
from itertools import combinations
from statistics import median, quantiles

from linkhall_domain.bot import LEVELS
from linkhall_domain.engine.bot_schedule import bot_view_of
from linkhall_domain.games.links import referee
from linkhall_domain.games.links.bots.vocabulary import Vocabulary
from linkhall_domain.games.links.cards import Face
from linkhall_domain.games.links.decks.files import built_in
from linkhall_domain.times import MINUTE
from tests.domain.bots.tables import extremes, seated, step, win_rate
from tests.games import BOTS

DEALS = 1_000
MATCHES = 10


class Stumble(logging.Handler):
    def emit(self, record):
        sys.exit(record.getMessage())


def whole_matches(game):
    """Times each step: judging a bot's move, then every bot's plans and the trial of the next."""
    costs, minutes, finished, played = [], {level: [] for level in LEVELS}, 0, 0
    for players, options in extremes(game):
        for level in LEVELS:
            for seed in range(MATCHES):
                sitting = seated(game, *[level] * players, seed=seed, **options)
                while not sitting.match.table.over:
                    began = time.thread_time()
                    step(sitting)
                    costs.append((time.thread_time() - began) * 1000)
                minutes[level].append(sitting.match.played / MINUTE)
                finished += sitting.match.table.status == "finished"
                played += 1
    lengths = " | ".join(f"{median(minutes[level]):.0f}" for level in LEVELS)
    p99 = quantiles(costs, n=100)[-1]
    return f"| `{game}` | {finished} of {played} | {lengths} | {median(costs):.1f} | {p99:.1f} |"


def pairs_with_a_word(level):
    match = seated("links-speedy", level, level).match
    words = Vocabulary(bot_view_of(match, match.bot_memory, 0))
    cards = [card for card in built_in("en").cards if card.colour == "green"]
    faces = [Face(text, "green", None) for card in cards for text in (card.front, card.back)]
    found = [words.reach(*pair) > 0 for pair in combinations(faces, 2)]
    return f"{level} finds a word for {sum(found) / len(found):.1%} of {len(found):,} green pairs"


def main():
    logging.basicConfig(handlers=[Stumble()])
    referee.load()
    print("| game | finished | minutes, easy | minutes, hard | median ms | p99 ms |")
    for game in BOTS:
        print(whole_matches(game), flush=True)
    for level in LEVELS:
        print(pairs_with_a_word(level))
    for player, opponent in ("hard", "random"), ("hard", "easy"), ("easy", "random"):
        rate = win_rate(player, opponent, range(DEALS))
        print(f"Linko: {player} wins {rate:.1%} against {opponent}", flush=True)


if __name__ == "__main__":
    main()
