"""The grid of Original and Negative."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from linkhall_domain.fields import Seat
from linkhall_domain.game import Moment, Viewer
from linkhall_domain.games.links.cards import Cards, Face, Faces, faces_up, spell
from linkhall_domain.games.links.model import drawing
from linkhall_domain.games.links.model.commands import Shout
from linkhall_domain.games.links.model.events import StarPlaced
from linkhall_domain.games.links.model.options import LinksRules
from linkhall_domain.games.links.model.state import Links, with_board
from linkhall_domain.games.links.model.view import LinksState, shared, top
from linkhall_domain.messages import Event, Names, PublicEvent
from linkhall_domain.sentences import say
from linkhall_domain.tuples import put

WIDTH = 4
CELLS = WIDTH * WIDTH
STARS = 6

Cell = Annotated[int, Meta(ge=0, le=CELLS - 1)]


class GridRules(LinksRules, frozen=True):
    teams: bool = False  #: Seats 0 and 1, 2 and 3, and so on play together, with 3 stars each.

    def in_teams(self) -> bool:
        return self.teams


class OriginalRules(GridRules, frozen=True, tag="links-original"):
    """The options of Links Original."""


class NegativeRules(GridRules, frozen=True, tag="links-negative"):
    """The options of Links Negative."""

    def is_negative(self) -> bool:
        return True


class GridShout(Shout, frozen=True, tag="grid.shout"):
    """A player links the drawn card, a cell, and every card that their party holds."""

    cell: Cell  #: A cell with no star: 0 to 15, row by row.
    from_cell: Cell | None = None  #: With no star left, and only then: your star that moves.


class GridLaid(PublicEvent, frozen=True, tag="grid.laid"):
    """Sixteen cards were laid out as the grid."""

    bookkeeping = True
    faces: Faces  #: By cell.

    def tell(self, names: Names) -> str:
        return say("The grid shows {faces}.", faces=spell(self.faces))


class DrawnCardTaken(PublicEvent, frozen=True, tag="grid.card_taken"):
    """A party took the drawn card, and must link it from now on."""

    bookkeeping = True
    seat: Seat  #: Whose word stood.
    party: int  #: An index into the state's `parties` and `held`.
    face: Face  #: The card.

    def tell(self, names: Names) -> str:
        return say("{name} takes {face}.", name=names[self.seat], face=spell([self.face]))


class Disconnected(PublicEvent, frozen=True, tag="grid.disconnected"):
    """The drawn card and every held card left the game. The grid and the stars stay."""

    faces: Faces  #: The drawn card, then the held ones.

    def tell(self, names: Names) -> str:
        return say("The game disconnects. Back in the box: {faces}.", faces=spell(self.faces))

    def tell_briefly(self, names: Names) -> str:
        return say("Disconnected! Every held card leaves the game.")


class StarsInherited(PublicEvent, frozen=True, tag="grid.stars_inherited"):
    """A player's stars, on the grid or not, became their team mate's, since they have left."""

    since = 2

    seat: Seat  #: Whose they are now.
    from_seat: Seat  #: Who left.

    def tell(self, names: Names) -> str:
        return say(
            "{name} takes over {mate}'s stars.", name=names[self.seat], mate=names[self.from_seat]
        )


EVENTS = (GridLaid, DrawnCardTaken, Disconnected, StarsInherited)


class Grid(Struct, frozen=True):
    held: tuple[Cards, ...]
    stars_left: tuple[int, ...]
    cards: Cards = ()
    stars: tuple[int | None, ...] = (None,) * CELLS


class GridCell(Struct, frozen=True):
    """A card of the grid."""

    face: Face  #: What it shows.
    star: Seat | None  #: Whose star is on it.


class GridState(LinksState, frozen=True):
    parties: tuple[tuple[Seat, ...], ...]  #: The lone players or the teams.
    drawn: Face | None  #: This round's card; null only after the end.
    grid: tuple[GridCell, ...]  #: Sixteen cells, row by row.
    held: tuple[Faces, ...]  #: By party: the cards that its next word must link too.
    stars_left: tuple[int, ...]  #: By seat.


class OriginalState(GridState, frozen=True, tag="links-original"):
    """Links Original as you may see it."""


class NegativeState(GridState, frozen=True, tag="links-negative"):
    """Links Negative as you may see it."""


def initial(rules: GridRules, seats: int) -> Grid:
    size = 2 if rules.teams else 1
    return Grid(held=((),) * (seats // size), stars_left=(STARS // size,) * seats)


def evolve(links: Links[Grid], event: Event, moment: Moment) -> Links[Grid]:
    grid = links.board
    match event:
        case StarPlaced(seat, int(cell), from_cell):
            stars = put(grid.stars, cell, seat)
            if from_cell is not None:
                return with_board(links, stars=put(stars, from_cell, None))
            stars_left = put(grid.stars_left, seat, grid.stars_left[seat] - 1)
            return with_board(links, stars=stars, stars_left=stars_left)
        case StarsInherited(seat, from_seat):
            both = grid.stars_left[seat] + grid.stars_left[from_seat]
            return with_board(
                links,
                stars=tuple(seat if star == from_seat else star for star in grid.stars),
                stars_left=put(put(grid.stars_left, seat, both), from_seat, 0),
            )
        case DrawnCardTaken():
            held = put(grid.held, event.party, grid.held[event.party] + links.revealed)
            return with_board(replace(links, revealed=()), held=held)
        case Disconnected():
            links = replace(
                links, revealed=(), discards=sum(grid.held, links.discards + links.revealed)
            )
            return with_board(links, held=((),) * len(grid.held))
        case GridLaid():
            return with_board(replace(links, deck=links.deck[CELLS:]), cards=links.deck[:CELLS])
    return links


def view(kind: type[GridState], links: Links[Grid], viewer: Viewer) -> GridState:
    grid = links.board
    return kind(
        **shared(links, viewer),
        parties=links.parties,
        drawn=top(links),
        grid=tuple(map(GridCell, faces_up(grid.cards), grid.stars)),
        held=tuple(map(faces_up, grid.held)),
        stars_left=grid.stars_left,
    )


def draw(seen: GridState, names: Names) -> Iterator[str]:
    yield f"Drawn card: {drawing.faces([seen.drawn])}"
    cells = [
        cell.face.text + ("" if cell.star is None else f" (* {names[cell.star]})")
        for cell in seen.grid
    ]
    rows = [cells[first : first + 4] for first in range(0, len(cells), 4)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield from (f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)
    for party, held in zip(seen.parties, seen.held, strict=True):
        yield f"Held by {' and '.join(names[seat] for seat in party)}: {drawing.faces(held)}"
    yield f"Stars left: {', '.join(map('{} {}'.format, names, seen.stars_left))}"
