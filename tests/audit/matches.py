"""Matches to audit, and the ways in which the tests hand them to the command line."""

import json
from functools import cache

from click.testing import CliRunner

from linkhall_domain.engine.table import commands
from linkhall_domain.engine.table_rules.clock import game_deadline
from linkhall_domain.engine.umpire import Order
from linkhall_service.audit.file import entry_line, header_line, read_audit
from linkhall_service.audit.verification import examine
from tests.domain.links.chance import LinksChance
from tests.domain.random_play import Chance
from tests.domain.rise.chance import RiseChance
from tests.domain.sitting import HOST, NAMES, Sitting
from tests.games import GAMES

OPTIONS = {"linko": {"turn_seconds": 20, "series": True}}


def chance_for(game, seed):
    return {"links": LinksChance, "rise": RiseChance}.get(game.split("-")[0], Chance)(seed)


def audit_of(sitting):
    """The file as the server streams it."""
    return header_line(sitting.match) + b"".join(map(entry_line, sitting.entries))


def examined(content, head=None):
    return examine(GAMES, read_audit(content), head)


def run(command, content, *arguments):
    return CliRunner().invoke(
        command, ["-", *arguments], input=content, catch_exceptions=False, obj=GAMES
    )


def events_of(content):
    return [json.loads(line)["event"] for line in content.splitlines()[1:]]


def lobby(game, entropy, *, seed=0, **options):
    """A match that has yet to start, with a player for each text, or None, in `entropy`."""
    sitting = Sitting(game, 0, seed=seed, start=False, **options)
    for name, text in zip(NAMES, entropy, strict=False):
        sitting.join(name, entropy=text)
    return sitting


def dealt(game, entropy, **options):
    """A match that the host gave up right after the deal."""
    sitting = lobby(game, entropy, **options)
    sitting.send(HOST, "table.start")
    sitting.send(HOST, "table.abandon")
    return sitting


def outage(sitting, ms):
    sitting.clock += ms
    sitting.give(Order(commands.CreditOutage(ms)))


def eventful(game, seed, *, steps=6_000, leavers=False):
    """A random match with all that can befall a table. If `steps` run out, it is abandoned."""
    chance = chance_for(game, seed)
    rng = chance.random
    players = rng.choice(GAMES[game].about.player_counts[:3])
    entropy = [rng.choice([None, f"é{rng.random()}"]) for _ in range(players)]
    table = {"title": "Friday"}
    sitting = lobby(game, entropy, seed=seed, table=table, **OPTIONS.get(game, {}))
    sitting.send(0, "table.leave")
    sitting.join("Zoë")
    sitting.send(0, "table.entropy", text="tails")
    sitting.send(HOST, "table.arrange", order=[p.id for p in sitting.match.table.players][::-1])
    sitting.send(HOST, "table.start")
    for step in range(steps):
        if not sitting.match.table.over:
            sitting.wait(rng.random())
        if sitting.match.table.over:
            return sitting
        if leavers and step == 40:
            sitting.send(rng.choice(sitting.match.table.present), "table.leave")
        elif step % 7 == 3 and not sitting.match.table.paused:
            _MISHAPS[step // 7 % len(_MISHAPS)](sitting, rng.choice(sitting.match.table.present))
        else:
            chance.step(sitting)
    if not sitting.match.table.over:
        sitting.send(HOST, "table.abandon")
    return sitting


def vote_down(sitting, seat, word):
    """In Links Cruel: a shout, the next seat's challenge, and everyone else's vote against it."""
    sitting.send(seat, "cruel.shout", round=sitting.state.round, word=word)
    [claim] = sitting.state.claims
    challenger = (seat + 1) % len(sitting.match.table.players)
    sitting.send(challenger, "links.challenge", claim=claim.id)
    for voter in sitting.match.table.present:
        if voter != challenger:
            sitting.wait(0.25)
            sitting.send(voter, "links.vote", claim=claim.id, correct=False)


@cache
def short_match(game):
    return audit_of(eventful(game, 1, steps=40))


def _pause(sitting, seat):
    sitting.send(HOST, "table.pause")
    sitting.wait(3_600)


def _chat(sitting, seat):
    sitting.send(seat, "table.chat", text="già\u2028fatto\r\n🦊")


def _lose_token(sitting, seat):
    sitting.send(HOST, "table.replace_token", player=sitting.you(seat).player)


def _lose_server(sitting, seat):
    if game_deadline(sitting.match) is not None:
        outage(sitting, 400_000)


def _dawdle(sitting, seat):
    if (deadline := game_deadline(sitting.match)) is not None:
        sitting.wait((deadline - sitting.clock) / 1000)


_MISHAPS = (_chat, _lose_server, _pause, _lose_token, _dawdle)
