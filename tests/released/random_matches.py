"""Plays seeded random matches of one game, and prints each step with what was seen of it.

Only release 1.0.0 runs this script, so its imports are that release's, and must stay so.
The steps are chosen here alone: a change to today's test helpers cannot change them.
"""

import math
import sys

from linkhall_domain.judge import next_order
from linkhall_domain.table.state import Sandbox
from msgspec import json, to_builtins
from observed import take

from tests.domain.links.chance import LinksChance
from tests.domain.random_play import Chance
from tests.domain.rise.chance import RiseChance
from tests.domain.sitting import HOST, NAMES, Sitting

TEXT = "più <b>*bold*</b> & “so” 🦊"
DAY = 24 * 60 * 60
QUICK = {"objection_seconds": 0, "check_words": False, "allow_repeats": True}


def table(people, *bots, steps=None, end="abandon", leavers=False, settings=None, **options):
    """It is played to its end, or for `steps` and then brought to that `end`."""
    how = {"steps": steps, "end": end, "leavers": leavers, "settings": settings or {}}
    return {"people": people, "bots": bots, "options": options, **how}


MANUAL = {"sandbox": {"seed": 7, "manual_clock": True}}
EXPIRING = {"expires_after_days": 1, "title": TEXT, "visibility": "public"}
PRIVATE = {"visibility": "private", "seat_recovery": False}

# At each game's first table, every table command is also tried in every phase.
TABLES = {
    "linko": [
        table(2, "easy", turn_seconds=20, settings=MANUAL),
        table(2, series=True, first_seat=7),
        table(4, "hard", leavers=True, turn_seconds=300),
        table(4, steps=20, end="expire", settings=EXPIRING),
    ],
    "links-original": [
        table(2, referee=True),
        table(3, "hard", teams=True, leavers=True, shouter_votes=False, settings=MANUAL),
        table(6, steps=30, teams=True, spoken=True, deck="it"),
    ],
    "links-negative": [
        table(2, "easy", settings=PRIVATE, **QUICK),
        table(4, steps=60, end="leave", teams=True, referee=True),
    ],
    "links-cruel": [
        table(3, "hard", settings=MANUAL),
        table(5, leavers=True, tries=1, **QUICK),
        table(10, steps=20, spoken=True),
    ],
    "links-speedy": [
        table(2, **QUICK),
        table(2, "easy", "hard", leavers=True, hourglass_seconds=10),
        table(5, steps=40, end="leave", deck="it", vote_seconds=300),
    ],
    "links-cross": [
        table(2, min_turn_seconds=20, **QUICK),
        table(2, "hard", "easy", leavers=True, settings=MANUAL),
        table(6, steps=30, spoken=True),
    ],
    "links-storm": [
        table(2, hourglass_seconds=300),
        table(2, "easy", "hard", leavers=True, **QUICK),
        table(3, steps=30, deck="it", settings=MANUAL),
    ],
    "links-blitz": [
        table(3, answer_seconds=5, **QUICK),
        table(3, "hard", leavers=True, settings=MANUAL),
        table(8, steps=30, end="leave", referee=True),
    ],
    "rise": [
        table(2, settings={"title": TEXT}),
        table(2, short_clocks=True, confirm=False, settings=MANUAL),
        table(2, steps=40, end="leave"),
        table(2, steps=20, end="expire", settings=EXPIRING),
    ],
}

for game, tables in TABLES.items():
    if game != "rise":
        tables.append(table(1, "easy", "hard", "easy", steps=12, end="leave"))
    if game.startswith("links"):
        tables.append(table(4, steps=110, leavers=True, check_words=False) | {"quarrels": True})


class Quarrelsome(LinksChance):
    """Challenges, passes and skips as often as it does anything else."""

    def weigh(self, command):
        return 1


def send(who, kind, **fields):
    return {"who": who, "send": {"type": f"table.{kind}", **fields}}


class Script:
    """Yields a match's steps. Each must be taken before the next is asked for."""

    def __init__(self, sitting, plan, seed):
        self.sitting, self.plan, self.tries_all = sitting, plan, seed == 0
        family = sitting.match.game.id.partition("-")[0]
        usual = {"links": LinksChance, "rise": RiseChance}.get(family, Chance)
        self.chance = (Quarrelsome if plan.get("quarrels") else usual)(seed)
        self.random = self.chance.random
        self.moves = []

    @property
    def table(self):
        return self.sitting.match.table

    @property
    def people(self):
        return [seat for seat in self.table.present if self.table.players[seat].level is None]

    def steps(self):
        yield {"look": "match"}
        yield from self.lobby()
        yield from self.play()
        yield from self.afterwards()

    def lobby(self):
        yield send(HOST, "start")
        yield {"join": {"name": "Early"}}
        yield {"join": {"name": "EARLY"}}
        yield {"join": {"name": "Eager"}}
        yield send(0, "leave")
        yield send(HOST, "kick", player="p2")
        for seat, name in enumerate(NAMES[: self.plan["people"]]):
            extras = {"entropy": TEXT} if seat % 2 else {"host": seat == 0}
            yield {"join": {"name": f"{name} <i>*é" if seat == 1 else name, **extras}}
        yield from self.trials()
        for level in self.plan["bots"]:
            yield send(HOST, "add_bot", level=level)
        yield {"join": {"name": "One more"}, "trial": True}
        yield send(0, "entropy", text="heads")
        yield send(self.people[-1], "chat", text=TEXT)
        ids = [player.id for player in self.table.players]
        yield send(HOST, "arrange", order=self.random.sample(ids, len(ids)))
        yield {"look": "notes"}
        yield send(HOST, "start")

    def play(self):
        number = 0
        while not self.table.over and number != self.plan["steps"]:
            number += 1
            if number == 8:
                yield from self.trials()
                yield send(HOST, "pause")
                yield from self.trials()
                yield self.wait(60)
                yield {"look": "notes"}
            elif number == 4:
                yield self.wait(1)
                yield send(HOST, "credit_outage", outage_ms=700)
            elif number == 16:  # long enough for a match to pause itself
                yield self.wait(3600) | {"trial": True}
            elif number % 25 == 0 and self.plan["leavers"] and len(self.people) > 1:
                yield self.leaver()
            elif self.moves and self.random.random() < 0.3:
                yield self.stray(self.random.choice([*self.people, HOST]))
            elif self.random.random() < 0.03:
                yield self.aside()
            else:
                yield self.move()
        if self.plan["end"] == "expire":
            yield self.wait(2 * DAY)
        while self.plan["end"] == "leave" and not self.table.over:
            yield send(self.random.choice(self.people), "leave")
        yield send(HOST, "abandon")

    def afterwards(self):
        yield from self.trials()
        for seat in self.people[:1]:
            yield send(seat, "chat", text="Again?")
            yield send(seat, "rematch")
            yield send(seat, "leave")
            yield send(seat, "chat", text="Wait")
        yield send(HOST, "rematch", rules={"game": "linko"})
        yield send(HOST, "replace_token", player="p4")
        yield {"look": "notes"}

    def move(self):
        if self.table.paused:
            return send(self.random.choice([*self.people, HOST]), "resume")
        who, what = self.chance.pick(self.sitting)
        if who in (*self.people, HOST):
            self.moves.append(to_builtins(what))
            return {"who": who, "send": self.moves[-1]}
        due, _ = next_order(self.sitting.match)
        return self.wait((due - self.sitting.match.now(self.sitting.clock)) / 1000)

    def wait(self, seconds):
        if self.table.manual_now is None:
            return {"wait": seconds}
        return send(HOST, "advance_clock", seconds=max(1, math.ceil(seconds)))

    def stray(self, who):
        """A recent move once more, from anyone. Most are refused."""
        return {"who": who, "send": self.random.choice(self.moves[-6:]), "trial": True}

    def aside(self):
        seat = self.random.choice(self.people)
        return self.random.choice(
            [
                self.wait(self.random.randint(1, 4000) / 1000),
                send(seat, "chat", text=TEXT),
                send(HOST, "pause"),
                send(HOST, "replace_token", player=self.table.players[seat].id),
            ]
        )

    def leaver(self):
        seat = self.random.choice(self.table.present)
        if seat in self.people and self.random.random() < 0.5:
            return send(seat, "leave")
        return send(HOST, "kick", player=self.table.players[seat].id)

    def trials(self):
        """Every table command, from a spectator, the host, and a player who hosts or does not."""
        if not self.tries_all:
            return
        ids = [player.id for player in self.table.players]
        yield {"join": {"name": "Late"}, "trial": True}
        for who in (None, HOST, *self.people[:2]):
            steps = [
                *(send(who, kind) for kind in "start leave pause resume abandon rematch".split()),
                send(who, "chat", text="Hello"),
                send(who, "entropy", text="tails"),
                send(who, "add_bot", level="easy"),
                send(who, "advance_clock", seconds=45),
                *(send(who, "arrange", order=order) for order in (ids[::-1], ids[1:])),
                *(send(who, "kick", player=player) for player in (ids[-1], "p99")),
                send(who, "replace_token", player=ids[-1]),
                {"who": who, "send": {"type": "rise.offer"}},
                {"who": who, "send": {"type": "linko.snatch", "take": True}},
                *([self.stray(who)] if self.moves else []),
            ]
            if self.table.status == "lobby" and who == len(ids) - 1:
                steps.remove(send(who, "leave"))  # `Sitting` would look for a seat that is gone
            yield from (step | {"trial": True} for step in steps)


def main(game):
    for seed, plan in enumerate(TABLES[game]):
        opening = {"seed": seed, "settings": plan["settings"], "options": plan["options"]}
        write({"opening": opening})
        settings = dict(plan["settings"])
        if "sandbox" in settings:
            settings["sandbox"] = Sandbox(**settings["sandbox"])
        sitting = Sitting(game, 0, seed=seed, start=False, table=settings, **plan["options"])
        for step in Script(sitting, plan, seed).steps():
            write({"step": step, "seen": take(sitting, step, tell)})


def tell(match, event):
    return event.tell([player.name for player in match.table.players])


def write(line):
    sys.stdout.buffer.write(json.encode(line) + b"\n")


if __name__ == "__main__":
    main(sys.argv[1])
