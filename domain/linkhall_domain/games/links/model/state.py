"""The state that every mode has, and how the shared events change it."""

from typing import Any, Generic, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from linkhall_domain.game import Moment
from linkhall_domain.games.links.cards import Cards, Deck
from linkhall_domain.games.links.model import claim_events, events, hourglass
from linkhall_domain.games.links.model.claims import Ballot, Claim
from linkhall_domain.games.links.model.hourglass import Hourglass
from linkhall_domain.games.links.model.juries import Juries, jurors_of, with_jury
from linkhall_domain.games.links.model.options import LinksRules
from linkhall_domain.games.links.model.word_keys import WordKeys
from linkhall_domain.messages import Event
from linkhall_domain.text.spelling import Spelling
from linkhall_domain.tuples import put

B = TypeVar("B")
Seats = tuple[int, ...]

_CLAIM_EVENTS = frozenset(claim_events.EVENTS)


class Links(Struct, Generic[B], frozen=True):
    """A match of any mode. `board` is what that mode adds."""

    rules: LinksRules
    box: Deck
    board: B
    parties: tuple[Seats, ...]
    present: Seats
    hands: tuple[Cards, ...]
    deck: Cards = ()
    revealed: Cards = ()  # the cards from the deck that are to be linked
    discards: Cards = ()
    hourglass: Hourglass | None = None
    claims: tuple[Claim, ...] = ()
    last_claim: int = 0
    used_words: tuple[str, ...] = ()
    juries: Juries = ()
    word_keys: WordKeys = field(default_factory=WordKeys)

    round: int = 0
    phase: events.Phase = "ready"
    deadline: int | None = None
    fallen_words: tuple[str, ...] = ()
    tries_left: tuple[int, ...] = ()
    ready: Seats = ()
    passed: Seats = ()
    sides: tuple[int | None, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def phase_deadline(self) -> int | None:
        """No phase ends in the middle of a review."""
        return None if self.claims else self.deadline

    def spelling(self) -> Spelling:
        """How the newest rules read words, in the language of an uploaded deck that names one."""
        spelling = self.rules.spelling()
        return spelling._replace(language=self.box.language or spelling.language)

    def party_of(self, seat: int) -> int:
        return seat // len(self.parties[0])

    def jury(self, claim: Claim) -> Seats:
        if self.rules.shouter_votes:
            return self.present
        party = self.parties[self.party_of(claim.seat)]
        return tuple(seat for seat in self.present if seat not in party)

    def has_claim(self, seat: int) -> bool:
        return any(claim.seat == seat for claim in self.claims)

    def is_out_of_tries(self, seat: int) -> bool:
        return not self.tries_left[seat] and not self.has_claim(seat)


AnyLinks = Links[Any]


def initial(rules: LinksRules, seats: int, box: Deck, board: B) -> Links[B]:
    size = 2 if rules.in_teams() else 1
    parties = tuple(tuple(range(first, first + size)) for first in range(0, seats, size))
    links = Links(rules, box, board, parties, tuple(range(seats)), hands=((),) * seats)
    # A replay shows the moments before the first round, too.
    return replace(links, tries_left=(0,) * seats, sides=(None,) * seats)


def with_board(links: Links[B], **changes: Any) -> Links[B]:
    board: Any = links.board
    return replace(links, board=replace(board, **changes))


def without(links: Links[B], seat: int) -> Links[B]:
    return replace(links, present=tuple(other for other in links.present if other != seat))


def ended(links: Links[B]) -> Links[B]:
    return replace(links, phase="over", deadline=None, hourglass=None, claims=())


def due(moment: Moment, remaining_ms: int | None) -> int | None:
    return None if remaining_ms is None else moment.played + remaining_ms


def evolve(links: Links[B], event: Event, moment: Moment) -> Links[B]:
    if type(event) in _CLAIM_EVENTS:
        return _evolve_claims(links, event, moment)
    match event:
        case hourglass.HourglassEvent():
            return replace(links, hourglass=hourglass.after(event, moment))
        case events.RoundBegan():
            return replace(
                links,
                round=event.round,
                phase=event.phase,
                deadline=due(moment, event.remaining_ms),
                fallen_words=(),
                tries_left=(links.rules.tries,) * links.seats,
                ready=(),
                passed=(),
                sides=(None,) * links.seats,
            )
        case events.PhaseBegan():
            return replace(links, phase=event.phase, deadline=due(moment, event.remaining_ms))
        case events.WaitEnded():
            return replace(links, deadline=None)
        case events.Readied():
            return replace(links, ready=(*links.ready, event.seat))
        case events.Passed():
            return replace(links, passed=(*links.passed, event.seat))
        case events.SideChosen():
            sides = put(links.sides, event.seat, event.side)
            return replace(links, sides=sides, ready=(*links.ready, event.seat))
    return _evolve_cards(links, event)


def _evolve_cards(links: Links[B], event: Event) -> Links[B]:
    deck, discards = links.deck, links.discards
    match event:
        case events.CardsRevealed():
            count = len(event.faces)
            return replace(links, revealed=deck[:count], deck=deck[count:])
        case events.CardsDiscarded():
            return replace(links, revealed=(), discards=discards + links.revealed)
        case events.CardWon():
            hands = put(links.hands, event.seat, (*links.hands[event.seat], event.card))
            return replace(links, hands=hands, revealed=())
        case events.FirstCardRemoved():
            return replace(links, deck=deck[1:], discards=discards + deck[:1])
        case events.DeckShuffled():
            return replace(links, deck=event.deck, discards=())
        case events.HandsDealt():
            rest = deck[sum(map(len, event.hands)) :]
            return replace(links, hands=event.hands, deck=rest, discards=sum(links.hands, discards))
    return links


def _evolve_claims(links: Links[B], event: Event, moment: Moment) -> Links[B]:
    match event:
        case claim_events.Shouted():
            claims = (*links.claims, Claim(event.claim, event.seat, event.word, event.aim))
            tries = put(links.tries_left, event.seat, links.tries_left[event.seat] - 1)
            return replace(links, claims=claims, last_claim=event.claim, tries_left=tries)
        case claim_events.ReviewOpened() | claim_events.Opinion():
            claims = tuple(
                _review(claim, event, moment) if claim.id == event.claim else claim
                for claim in links.claims
            )
            return replace(links, claims=claims)
        case claim_events.WordStood(word=str(word)):
            links = replace(links, used_words=(*links.used_words, word))
            # Only fills the cache, so that a long match's load does this, and not its next shout.
            links.word_keys.of([word], links.spelling())
        case claim_events.WordFell(word=str(word)) if event.reason != "word_used":
            links = replace(links, fallen_words=(*links.fallen_words, word))
    if isinstance(event, claim_events.ClaimSettled) and event.reason == "vote":
        [claim] = (claim for claim in links.claims if claim.id == event.claim)
        jurors = jurors_of(claim, links.jury(claim))
        links = replace(links, juries=with_jury(links.juries, claim.id, jurors))
    if isinstance(event, claim_events.ClaimSettled | claim_events.ClaimLapsed):
        return replace(links, claims=tuple(c for c in links.claims if c.id != event.claim))
    return links


def _review(claim: Claim, event: Event, moment: Moment) -> Claim:
    match event:
        case claim_events.ReviewOpened():
            return replace(claim, status="open", deadline=due(moment, event.remaining_ms))
        case claim_events.Accepted():
            unsure = (*claim.unsure, event.seat) if event.unsure else claim.unsure
            return replace(claim, accepted=(*claim.accepted, event.seat), unsure=unsure)
        case claim_events.Challenged():
            claim = replace(claim, face=event.face, doubt=event.doubt)
            return replace(claim, status="voting", deadline=due(moment, event.remaining_ms))
        case claim_events.Voted():
            return replace(claim, votes=(*claim.votes, Ballot(event.seat, event.correct)))
    return claim
