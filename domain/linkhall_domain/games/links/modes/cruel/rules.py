"""The rules of Cruel."""

from linkhall_domain.game import About, Umpire
from linkhall_domain.games.links.cards import faces_up
from linkhall_domain.games.links.model.claims import Aim
from linkhall_domain.games.links.model.state import Links
from linkhall_domain.games.links.modes.cruel import model
from linkhall_domain.games.links.modes.cruel.model import Cruel, CruelDeal, CruelShout
from linkhall_domain.games.links.rules import dealer
from linkhall_domain.games.links.rules.mode import HAS_ALL, Mode
from linkhall_domain.games.links.rules.moves import BEGUN, NOT_BEGUN, MoveRule, WhyNot
from linkhall_domain.games.links.rules.shouts import TOO_LATE, shouting
from linkhall_domain.sentences import say

CARDS_AFTER_A_BLANK = 3


def setup(umpire: Umpire[Links[Cruel]]) -> None:
    _begin_round(umpire, seat=0, card_count=1)


def _begin_round(umpire: Umpire[Links[Cruel]], seat: int, card_count: int) -> None:
    dealer.begin_round(umpire, "ready")
    links = umpire.state
    umpire.emit(model.DealerNamed(seat, min(card_count, len(links.deck) + len(links.discards))))


def _why_not_deal(links: Links[Cruel], seat: int) -> WhyNot | None:
    if links.phase != "ready":
        return BEGUN
    return (
        None
        if seat == links.board.dealer
        else WhyNot("not_your_turn", say("Another player deals."), reason="another_deals")
    )


def deal(umpire: Umpire[Links[Cruel]], seat: int | None = None, _: CruelDeal | None = None) -> None:
    card_count = umpire.state.board.card_count
    dealer.begin_phase(umpire, "play")
    dealer.restock(umpire, card_count)
    dealer.reveal(umpire, card_count)
    dealer.turn_hourglass(umpire, seat)


def _why_not_shout(links: Links[Cruel], seat: int) -> WhyNot | None:
    if seat not in links.board.alive:
        return WhyNot(
            "illegal_move",
            say("You are out, but you still judge the others' words."),
            reason="you_are_out",
        )
    if links.phase != "play":
        return NOT_BEGUN
    if seat in links.board.safe:
        return WhyNot(
            "illegal_move", say("You have a word standing in this round."), reason="safe_already"
        )
    return None if links.hourglass else TOO_LATE


def aim(links: Links[Cruel], seat: int, shout: CruelShout) -> Aim:
    return Aim(faces_up(links.revealed))


def advance(umpire: Umpire[Links[Cruel]]) -> None:
    links = umpire.state
    if gone := tuple(seat for seat in links.board.alive if seat not in links.present):
        links = _eliminate(umpire, gone)
    cruel = links.board
    if umpire.over:
        return
    if links.phase == "ready":
        if cruel.dealer not in cruel.alive:
            seat = dealer.next_seat(cruel.dealer, cruel.alive)
            umpire.emit(model.DealerNamed(seat, cruel.card_count))
    elif not links.claims and (links.hourglass is None or len(cruel.safe) == len(cruel.alive)):
        _end_round(umpire)


def _end_round(umpire: Umpire[Links[Cruel]]) -> None:
    cruel = umpire.state.board
    dealer.put_hourglass_away(umpire)
    wordless = tuple(seat for seat in cruel.alive if seat not in cruel.safe)
    if cruel.safe and wordless:
        cruel = _eliminate(umpire, wordless).board
    if not umpire.over:
        dealer.discard_revealed(umpire)
        card_count = cruel.card_count + 1 if cruel.safe else CARDS_AFTER_A_BLANK
        _begin_round(umpire, dealer.next_seat(cruel.dealer, cruel.alive), card_count)


def _eliminate(umpire: Umpire[Links[Cruel]], seats: tuple[int, ...]) -> Links[Cruel]:
    links = umpire.emit(model.Eliminated(seats))
    if len(links.board.alive) == 1:
        umpire.finish(links.board.alive, None, "last_standing")
    return links


def _awaited(links: Links[Cruel]) -> list[int]:
    if links.phase == "ready":
        return [links.board.dealer]
    return [seat for seat in links.board.alive if SHOUT.why_not(links, seat) is None]


SHOUT = shouting(CruelShout, _why_not_shout, aim, side_by_side=True)

MODE = Mode(
    about=About(
        name="Links Cruel",
        summary=say(
            "Everyone links the same cards, one more each round. Find no word and you are out."
        ),
        player_counts=range(4, 11),
        minutes=(5, 10),
        tags=("outdoors", "family"),
        judging=HAS_ALL,
    ),
    rules=model.CruelRules,
    fewest_cards=60,
    most_cards=60,
    moves=(MoveRule(CruelDeal, _why_not_deal, deal, say("Deal")), SHOUT),
    events=model.EVENTS,
    state_view=model.CruelState,
    board=model.initial,
    evolve=model.evolve,
    view=model.view,
    draw=model.draw,
    awaited=_awaited,
    lead=model.lasted,
    setup=setup,
    time_is_up=deal,
    advance=advance,
    sand_stops=lambda links: any(claim.status == "voting" for claim in links.claims),
    side_by_side=True,
)
