"""Tables with bots at them, for the tests and the figures."""

import random

from linkhall_domain.dice import Dice
from linkhall_domain.engine.dispatch import next_order
from linkhall_domain.game import Moment, Viewer
from linkhall_domain.games.linko import GAME as LINKO
from linkhall_domain.games.linko.bots import easy, hard
from linkhall_domain.games.linko.state import LinkoRules
from tests.domain.sitting import HOST, Sitting
from tests.games import BOTS, GAMES

LINKS = [game for game in BOTS if game != "linko"]
MOST_STEPS = 10_000


def seated(game, *levels, people=0, start=True, **options):
    """The people sit first."""
    sitting = Sitting(game, people, start=False, **options)
    for level in levels:
        sitting.send(HOST, "table.add_bot", level=level)
    if start:
        sitting.send(HOST, "table.start")
    return sitting


def extremes(game):
    """The smallest and the largest table, as the number of players and the options."""
    about = GAMES[game].about
    tables = [(about.player_counts[0], {}), (about.player_counts[-1], {})]
    return tables + [(count, {"teams": True}) for count in about.team_player_counts[-1:]]


def step(sitting):
    """Wait for whatever happens next by itself."""
    return sitting.wait((next_order(sitting.match)[0] - sitting.clock) / 1000)


def play_out(sitting):
    for _ in range(MOST_STEPS):
        if sitting.match.table.over:
            return sitting
        step(sitting)
    raise AssertionError(f"the match has not ended after {MOST_STEPS} steps")


def bots_records(sitting, after=0):
    """The first record of each command of a bot's."""
    records = (entry.record for entry in sitting.entries[after:])
    return [record for record in records if record.by == "bot" and record.command]


class Deal:
    """A deal of Linko under the real rules, with no table and no records, so that it is quick."""

    def __init__(self, seed, players):
        self.state = LINKO.initial(LinkoRules(), len(players), None)
        self.dice = Dice(seed.to_bytes(32), [])
        self.present = tuple(range(len(players)))
        self.winners = None
        rng = random.Random(seed)
        LINKO.setup(self)
        while self.winners is None:
            seat = self.state.to_act
            if players[seat] == "random":
                command = rng.choice(list(LINKO.actions(self.state, seat))).command
            else:
                bot = {"easy": easy, "hard": hard}[players[seat]]
                command = bot.decide(LINKO.view(self.state, Viewer(seat, 0, None)), seat)
            LINKO.decide(self, seat, command)
            assert self.state.step < MOST_STEPS, "the deal goes round in circles"

    def emit(self, event):
        self.state = LINKO.evolve(self.state, event, Moment("", 0))
        return self.state

    def first_deal(self, cards):
        return self.dice.shuffle(cards)

    def finish(self, winners, scores, reason):
        self.winners = tuple(winners)


def win_rate(player, opponent, seeds):
    """Each deal is played twice, with the seats swapped. A shared win is no win."""
    first = sum(Deal(seed, (player, opponent)).winners == (0,) for seed in seeds)
    second = sum(Deal(seed, (opponent, player)).winners == (1,) for seed in seeds)
    return (first + second) / (2 * len(seeds))
