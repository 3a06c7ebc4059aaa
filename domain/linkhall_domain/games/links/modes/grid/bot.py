"""The bot of Original and Negative: it builds its path, and when hard also blocks the others'."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product

from linkhall_domain.bot import BotView, Plan
from linkhall_domain.games.links.bots import pace
from linkhall_domain.games.links.bots.manners import links_bot
from linkhall_domain.games.links.bots.vocabulary import Vocabulary
from linkhall_domain.games.links.model.commands import TurnHourglass
from linkhall_domain.games.links.modes.grid.model import CELLS, WIDTH, GridShout, GridState

_LANES = [
    lane
    for lane in product(range(WIDTH), repeat=WIDTH)
    if all(abs(one - other) <= 1 for one, other in pairwise(lane))
]
# Every shortest way from one side to the opposite one.
_PATHS = [
    *([WIDTH * step + across for step, across in enumerate(lane)] for lane in _LANES),
    *([WIDTH * across + step for step, across in enumerate(lane)] for lane in _LANES),
]
# What a path that is still open is worth to a party, by the stars that it has on it.
_WORTH = (1, 6, 40, 5_000, 5_000)
_BLOCKING = 0.5

Owners = tuple[int | None, ...]


def play(seen: BotView[GridState]) -> Iterator[Plan]:
    due = pace.after_thought(seen, pace.RACE)
    if GridShout in seen.allowed and (shout := _shout(seen)):
        yield Plan(due, shout)
    elif TurnHourglass in seen.allowed:
        yield Plan(due + pace.delay(seen, pace.SECOND_THOUGHT), TurnHourglass(seen.view.round))


def _shout(seen: BotView[GridState]) -> GridShout | None:
    view, words = seen.view, Vocabulary(seen)
    party_of = {seat: party for party, seats in enumerate(view.parties) for seat in seats}
    party = party_of[seen.seat]
    in_hand = words.linking(filter(None, (view.drawn, *view.held[party])))
    linkable = {
        cell: found
        for cell, card in enumerate(view.grid)
        if card.star is None and (found := in_hand & words.linking([card.face]))
    }
    if not linkable:
        return None
    owners = tuple(None if card.star is None else party_of[card.star] for card in view.grid)
    for_all, by_party = _worth(owners, len(view.parties))
    own, blocking = by_party[party], _BLOCKING if seen.hard else 0
    cell = max(linkable, key=lambda cell: own[cell] + blocking * (for_all[cell] - own[cell]))
    from_cell = None
    if not view.stars_left[seen.seat]:
        starred = (cell for cell, card in enumerate(view.grid) if card.star == seen.seat)
        _, by_party = _worth((*owners[:cell], party, *owners[cell + 1 :]), len(view.parties))
        from_cell = min(starred, key=by_party[party].__getitem__)
    return GridShout(view.round, cell, from_cell, word=words.pick(linkable[cell]))


@lru_cache(maxsize=256)
def _worth(owners: Owners, parties: int) -> tuple[list[int], list[list[int]]]:
    """What each cell is worth to all parties together, and to each."""
    by_party = [[0] * CELLS for _ in range(parties)]
    for path in _PATHS:
        stars = [owner for cell in path if (owner := owners[cell]) is not None]
        if len(set(stars)) <= 1:
            for party in stars[:1] or range(parties):
                for cell in path:
                    by_party[party][cell] += _WORTH[len(stars)]
    return list(map(sum, zip(*by_party, strict=True))), by_party


BOT = links_bot(play)
