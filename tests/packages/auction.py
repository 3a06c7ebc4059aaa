# A game of one sealed bid, whose only move is a number to fill in.

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from linkhall_domain.game import About, Game, best
from linkhall_domain.messages import Action, Command, Event, Rules, Shown, StateView
from linkhall_domain.refusals import Refusal
from linkhall_domain.tuples import put


class AuctionRules(Rules, frozen=True, tag="auction"):
    pass


class Bid(Command, frozen=True, tag="auction.bid"):
    chips: Annotated[int, Meta(ge=0, le=100)]
    gladly: bool = True


class BidShown(Shown, frozen=True, tag="auction.bid_made"):
    seat: int


class BidMade(Event, frozen=True, tag="auction.bid_made"):
    seat: int
    chips: int

    def show(self, seat) -> BidShown:
        return BidShown(self.seat)


class AuctionState(StateView, frozen=True, tag="auction"):
    your_bid: int | None


class Auction(Struct, frozen=True):
    bids: tuple[int | None, ...]


def bidders(auction):
    return [seat for seat, bid in enumerate(auction.bids) if bid is None]


def decide(umpire, seat, bid):
    if seat not in bidders(umpire.state):
        raise Refusal("illegal_move", "You have bid already.")
    auction = umpire.emit(BidMade(seat, bid.chips))
    if not bidders(auction):
        umpire.finish(best(umpire.present, auction.bids.__getitem__), auction.bids, "sold")


def view(auction, viewer):
    return AuctionState(None if viewer.seat is None else auction.bids[viewer.seat])


GAME = Game(
    about=About(name="Auction", summary="Bid once.", player_counts=range(2, 5), minutes=(1, 1)),
    rules=AuctionRules,
    commands=(Bid,),
    events=(BidMade,),
    state_view=AuctionState,
    initial=lambda rules, seats, material: Auction((None,) * seats),
    setup=lambda umpire: None,
    decide=decide,
    evolve=lambda auction, made, _: replace(auction, bids=put(auction.bids, made.seat, made.chips)),
    view=view,
    actions=lambda auction, seat: [Action(Bid(0), ("chips",))] * (seat in bidders(auction)),
    waiting_for=bidders,
    stand_in=lambda auction, seat: Bid(0),
)
