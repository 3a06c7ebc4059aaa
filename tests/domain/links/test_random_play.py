from collections import Counter

import pytest
from msgspec.structs import replace

from linkhall_domain.games.links.cards import Face, LinksCard
from linkhall_domain.games.links.model import claim_events, events
from linkhall_domain.games.links.model.claims import Aim
from linkhall_domain.games.links.model.commands import Challenge, Vote
from linkhall_domain.games.links.modes.cross import model as cross
from linkhall_domain.messages import Action
from tests.domain.links.chance import LinksChance
from tests.domain.random_play import RandomPlay

pytestmark = pytest.mark.slow

FALSE_FACE = Face("A disguise", "red", "length=99")
FALSE_AIM = Aim((FALSE_FACE,), cell=15, from_cell=14, x=9, y=9, card=99, side=1, seats=(7,))

# With many players, every word's review takes many steps, so there most words stand at once.
AT_ONCE = {"objection_seconds": 0}
TABLES = [
    *(("links-original", players, {}) for players in (2, 3, 4, 5)),
    *(("links-negative", players, {}) for players in (2, 3, 4, 5)),
    ("links-original", 4, {"teams": True, "shouter_votes": False}),
    *(("links-original", players, {"teams": True, **AT_ONCE}) for players in (6, 8, 10)),
    ("links-negative", 4, {"teams": True, "spoken": True}),
    *(("links-negative", players, {"teams": True, **AT_ONCE}) for players in (6, 8, 10)),
    *(("links-cruel", players, {}) for players in range(4, 11)),
    ("links-cruel", 4, {"spoken": True, "tries": 1, "green": 0}),
    ("links-speedy", 2, {"shouter_votes": False, "deck": "it"}),
    ("links-speedy", 3, {"spoken": True}),
    ("links-speedy", 4, {"tries": 1}),
    *(("links-speedy", players, AT_ONCE) for players in range(5, 11)),
    *(("links-cross", players, {}) for players in range(2, 7)),
    ("links-cross", 3, {"spoken": True, "min_turn_seconds": 10, "tries": 1}),
    *(("links-storm", players, {}) for players in (2, 3, 4)),
    ("links-storm", 2, {"spoken": True, "green": 0, "red": 55}),
    ("links-storm", 2, {"check_words": False, "allow_repeats": True, "green": 0, **AT_ONCE}),
    *(("links-blitz", players, {}) for players in range(3, 9)),
    ("links-blitz", 3, {"spoken": True, "answer_seconds": 1, "green": 0}),
]


def unknown(cards):
    return tuple(LinksCard(card.id + 1000, (FALSE_FACE, FALSE_FACE)) for card in cards)


def other_backs(cards):
    return tuple(LinksCard(card.id, (card.up, FALSE_FACE)) for card in cards)


def other_hands(hands, seat):
    return tuple(hand if owner == seat else unknown(hand) for owner, hand in enumerate(hands))


class TestLinks(RandomPlay):
    chance = LinksChance

    @pytest.fixture(params=TABLES, ids=str)
    def table(self, request):
        return request.param

    def may_accept_unlisted(self, sitting, who, command, events):
        """Two moves can lose a race and still be taken.

        A late shout is stored as dismissed, and the second of two challenges counts as a vote.
        """
        first = events[0]
        if isinstance(command, Challenge):
            return Action(Vote(command.claim, correct=False)) in sitting.actions(who)
        return first["type"] == "links.shout_dismissed" and first["reason"] == "late"

    def check_conserved(self, sitting):
        links, game = sitting.state, sitting.match.game.id
        board, rules = links.board, links.rules
        cards = sum(links.hands, links.deck + links.revealed + links.discards)
        ids = [card.id for card in cards]
        if game in ("links-original", "links-negative"):
            ids += [card.id for card in sum(board.held, board.cards)]
            for party in links.parties:
                owned = [board.stars_left[seat] + board.stars.count(seat) for seat in party]
                inherited = rules.teams and not set(party) <= set(links.present)
                assert sorted(owned) == ([0, 6] if inherited else [6 // len(party)] * len(party))
            assert min(board.stars_left) >= 0
        elif game == "links-cross":
            ids += [event.card for event in stored(sitting, cross.CrossCardLaid)]
            assert len({(card.x, card.y) for card in board.table}) == len(ids) - len(cards)
        elif game == "links-storm":
            assert all(0 <= left <= 6 for left in board.stars_left)
        elif game == "links-blitz":
            assert sum(board.stars) == len(stored(sitting, claim_events.WordStood))
        assert sorted(ids) == list(range(rules.green + rules.red))
        assert max(Counter(claim.seat for claim in links.claims).values(), default=1) == 1
        assert min(links.tries_left) >= 0
        assert sitting.match.table.status != "abandoned"

    def disguise(self, state, seat, rng):
        board = state.board
        if hasattr(board, "held"):
            held = tuple(map(other_backs, board.held))
            board = replace(board, cards=other_backs(board.cards), held=held)
        claims = tuple(
            replace(claim, word="disguise", aim=FALSE_AIM)
            if claim.status == "queued" and claim.seat != seat
            else claim
            for claim in state.claims
        )
        sides = tuple(
            side if side is None or owner == seat else 1 - side
            for owner, side in enumerate(state.sides)
        )
        return replace(
            state,
            board=board,
            deck=unknown(state.deck),
            discards=unknown(state.discards),
            revealed=other_backs(state.revealed),
            hands=other_hands(state.hands, seat),
            claims=claims,
            sides=sides,
        )

    def disguise_event(self, event, seat, rng):
        match event:
            case events.DeckShuffled():
                return replace(event, deck=unknown(event.deck))
            case events.HandsDealt():
                return replace(event, hands=other_hands(event.hands, seat))
            case _ if getattr(event, "seat", seat) == seat:
                return event
            case events.CardWon():
                return replace(event, card=other_backs([event.card])[0])
            case events.SideChosen():
                return replace(event, side=1 - event.side)
            case cross.CrossCardDrawn():
                return replace(event, card=unknown([event.card])[0])
            case claim_events.Shouted(queued=True):
                return replace(event, word="disguise", aim=FALSE_AIM)
            case claim_events.ShoutDismissed():
                return replace(event, face=FALSE_FACE)
        return event


def stored(sitting, kind):
    return [entry.record.data for entry in sitting.entries if type(entry.record.data) is kind]
