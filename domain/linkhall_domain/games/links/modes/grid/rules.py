"""The rules of Original and Negative."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations
from typing import Any

from linkhall_domain.game import About, Umpire, best
from linkhall_domain.games.links.cards import faces_up
from linkhall_domain.games.links.model.claims import Aim, Claim
from linkhall_domain.games.links.model.commands import TurnHourglass
from linkhall_domain.games.links.model.events import StarPlaced
from linkhall_domain.games.links.model.state import Links
from linkhall_domain.games.links.modes.grid import model
from linkhall_domain.games.links.modes.grid.model import CELLS, Grid, GridShout
from linkhall_domain.games.links.modes.grid.paths import Cells, joins_opposite_sides, longest_path
from linkhall_domain.games.links.rules import dealer
from linkhall_domain.games.links.rules.mode import HAS_ALL, HAS_NONE, Mode
from linkhall_domain.games.links.rules.moves import IN_REVIEW, MoveRule, WhyNot
from linkhall_domain.games.links.rules.shouts import shouting
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say


def setup(umpire: Umpire[Links[Grid]]) -> None:
    umpire.emit(model.GridLaid(faces_up(umpire.state.deck[:CELLS])))
    _draw(umpire)


def _draw(umpire: Umpire[Links[Grid]]) -> None:
    if umpire.state.deck:
        dealer.begin_round(umpire)
        dealer.reveal(umpire)
    else:
        _count_stars(umpire, "cards_out")


def aim(links: Links[Grid], seat: int, shout: GridShout) -> Aim:
    grid = links.board
    if grid.stars[shout.cell] is not None:
        raise Refusal(
            "illegal_move",
            say("Cell {cell} has a star on it.", cell=shout.cell),
            reason="cell_taken",
        )
    if grid.stars_left[seat]:
        if shout.from_cell is not None:
            raise Refusal(
                "illegal_move",
                say("You may move a star only when you have none left."),
                reason="stars_left",
            )
    elif shout.from_cell is None or grid.stars[shout.from_cell] != seat:
        raise Refusal(
            "illegal_move",
            say("You have no star left. Name one of your own in from_cell."),
            reason="star_must_move",
        )
    cards = (*links.revealed, grid.cards[shout.cell], *grid.held[links.party_of(seat)])
    return Aim(faces_up(cards), cell=shout.cell, from_cell=shout.from_cell)


def _cells_to_link(links: Links[Grid], seat: int) -> Iterator[dict[str, Any]]:
    stars = links.board.stars
    free = [cell for cell in range(CELLS) if stars[cell] is None]
    own = [cell for cell in range(CELLS) if stars[cell] == seat]
    for from_cell in [None] if links.board.stars_left[seat] else own:
        yield from ({"cell": cell, "from_cell": from_cell} for cell in free)


def _shout_label(links: Links[Grid], seat: int, shout: GridShout) -> str:
    face = links.board.cards[shout.cell].up.text
    if shout.from_cell is None:
        return say("Shout for “{face}”", face=face)
    left = links.board.cards[shout.from_cell].up.text
    return say("Shout for “{face}”, with the star from “{left}”", face=face, left=left)


def place_star(umpire: Umpire[Links[Grid]], claim: Claim) -> None:
    seat = claim.seat
    links = umpire.emit(StarPlaced(seat, claim.aim.cell, claim.aim.from_cell))
    party = links.party_of(seat)
    links = umpire.emit(model.DrawnCardTaken(seat, party, links.revealed[0].up))
    dealer.put_hourglass_away(umpire)
    if joins_opposite_sides(_starred(links, seat)):
        umpire.finish(links.parties[party], scores(links), "connected")
    elif None not in links.board.stars:
        _count_stars(umpire, "grid_full")
    else:
        _draw(umpire)


def _why_not_turn_hourglass(links: Links[Grid], seat: int) -> WhyNot | None:
    if links.claims:
        return IN_REVIEW
    return (
        WhyNot("illegal_move", say("The hourglass is running already."), reason="hourglass_running")
        if links.hourglass
        else None
    )


def turn_hourglass(umpire: Umpire[Links[Grid]], seat: int, command: TurnHourglass) -> None:
    dealer.turn_hourglass(umpire, seat)


def disconnect(umpire: Umpire[Links[Grid]]) -> None:
    links = umpire.state
    umpire.emit(model.Disconnected(faces_up(sum(links.board.held, links.revealed))))
    _draw(umpire)


def inherit_stars(umpire: Umpire[Links[Grid]]) -> None:
    """A path takes four stars, and one player of a team has three."""
    links, grid = umpire.state, umpire.state.board
    if umpire.version < 2 or len(links.present) == links.seats:
        return
    for party in links.parties:
        for seat, mate in permutations(party, 2):
            has_stars = grid.stars_left[mate] or mate in grid.stars
            if seat in links.present and mate not in links.present and has_stars:
                umpire.emit(model.StarsInherited(seat, mate))


def _count_stars(umpire: Umpire[Links[Grid]], reason: str) -> None:
    links = umpire.state
    ranks = list(zip(scores(links), *tie_breaks(links, reason).values(), strict=True))
    umpire.finish(best(links.present, ranks.__getitem__), scores(links), reason)


def tie_breaks(links: Links[Grid], reason: str) -> dict[str, list[int]]:
    if reason not in ("grid_full", "cards_out"):
        return {}
    seats = range(links.seats)
    return {
        "cards_held": [len(links.board.held[links.party_of(seat)]) for seat in seats],
        "longest_path": [longest_path(_starred(links, seat)) for seat in seats],
    }


def scores(links: Links[Grid]) -> list[int]:
    return [len(_starred(links, seat)) for seat in range(links.seats)]


def _starred(links: Links[Grid], seat: int) -> Cells:
    """The cells with a star of this seat's party."""
    party = links.parties[links.party_of(seat)]
    return frozenset(cell for cell, star in enumerate(links.board.stars) if star in party)


def _mode(name: str, summary: str, *, negative: bool) -> Mode[Grid]:
    state_view = model.NegativeState if negative else model.OriginalState
    return Mode(
        about=About(
            name=name,
            summary=summary,
            player_counts=range(2, 6),
            team_player_counts=(4, 6, 8, 10),
            minutes=(20, 40),
            tags=("teams", "challenging"),
            judging=HAS_NONE if negative else HAS_ALL,
        ),
        rules=model.NegativeRules if negative else model.OriginalRules,
        fewest_cards=55,
        most_cards=120,
        moves=(
            shouting(GridShout, lambda *_: None, aim, _shout_label, _cells_to_link),
            MoveRule(
                TurnHourglass, _why_not_turn_hourglass, turn_hourglass, say("Turn the hourglass")
            ),
        ),
        events=model.EVENTS,
        state_view=state_view,
        board=model.initial,
        evolve=model.evolve,
        view=partial(model.view, state_view),
        draw=model.draw,
        awaited=lambda links: [
            s for s in links.present if links.tries_left[s] or not links.hourglass
        ],
        scores=scores,
        tie_breaks=tie_breaks,
        setup=setup,
        word_stands=place_star,
        sand_runs_out=disconnect,
        advance=inherit_stars,
    )


ORIGINAL = _mode(
    "Links Original",
    say("Link the drawn card to a card of the grid, and join two opposite sides with your stars."),
    negative=False,
)
NEGATIVE = _mode(
    "Links Negative",
    say("Join two opposite sides of the grid, with words that have nothing to do with the cards."),
    negative=True,
)
