"""A match with every kind of dispute in it, and how the tests read a page."""

import html
import re

from click.testing import CliRunner

from linkhall_domain.engine.umpire import Order
from linkhall_domain.games.links.modes.grid.model import GridShout
from linkhall_service.cli import main
from tests.domain.sitting import HOST, Sitting, refused

RECORDING = {"record_refusals": True}


def shout(sitting, seat, word, *, cell=0, round=None, waited_ms=0):
    command = GridShout(round or sitting.state.round, cell, word=word)
    sitting.give(Order(command, sitting.you(seat).player, "player", waited_ms=waited_ms))


def dispute(*, end=True, **versions):
    """Ada, Bo, Cy and Di play Links Original."""
    table = {} if versions else RECORDING
    sitting = Sitting("links-original", 4, table=table, check_words=False, **versions)
    sitting.wait(2)
    for seat, word in enumerate(("lemon", "secretword", "canary")):  # sent within 1 ms
        shout(sitting, seat, word, cell=seat, waited_ms=29 * seat)
        sitting.wait(0.03)
    sitting.send(2, "links.accept", claim=1)
    sitting.send(1, "links.challenge", claim=1)
    sitting.send(3, "links.vote", claim=1, correct=False)
    sitting.wait(20)  # Ada and Cy send no vote, so the lemon falls
    with refused("stale"):
        sitting.send(2, "links.vote", claim=1, correct=True)
    for seat in (0, 2, 3):
        sitting.send(seat, "links.accept", claim=2)
    sitting.wait(3)
    shout(sitting, 3, "tardy", round=1)
    sitting.send(HOST, "table.pause")
    with refused("paused"):
        shout(sitting, 3, "hushed", cell=5)
    sitting.wait(600)
    sitting.send(HOST, "table.resume")
    sitting.wait(1)
    shout(sitting, 0, "otter", cell=6)
    sitting.wait(0.4)
    shout(sitting, 3, "lynx", cell=7)
    if end:
        sitting.send(HOST, "table.kick", player="p3")
        sitting.send(HOST, "table.abandon")
    return sitting


def linkhall(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def text_of(page, section=None):
    if section:
        page = re.search(rf'<section id="{section}".*?</section>', page, re.DOTALL)[0]
    bare = re.sub(r"</?(bdi|b|code)\b[^>]*>", "", page.partition("</style>")[2] or page)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", bare)).split())
