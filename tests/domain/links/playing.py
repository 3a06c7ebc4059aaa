"""A match of Links for the rule tests: plain cards, fresh words, and a way to rig the table."""

from itertools import count

from msgspec.structs import replace

from linkhall_domain.games.links.cards import Deck, DeckCard, Face, LinksCard
from tests.domain.sitting import Sitting

# No face has a check, so any word may be shouted.
PLAIN = Deck(
    tuple(DeckCard(f"front {n}", f"back {n}", "green" if n < 65 else "red") for n in range(120))
)
SHOUTS = {"original": "grid.shout", "negative": "grid.shout"}


def card(text, check=None, *, back="unseen", number=900):
    return LinksCard(number, (Face(text, "green", check), Face(back, "green", None)))


def texts(faces):
    return [face["text"] for face in faces]


def only(events, kind):
    [event] = [event for event in events if event["type"] == kind]
    return event


class Playing(Sitting):
    def __init__(self, mode, players=2, *, material=PLAIN, **options):
        self.mode, self._words = mode, count()
        super().__init__(f"links-{mode}", players, material=material, **options)

    def move(self, who, kind, **fields):
        """Send a command for the present round."""
        return self.send(who, kind, **{"round": self.state.round, **fields})

    def shout(self, seat, word=..., **fields):
        word = f"word{next(self._words)}" if word is ... else word
        return self.move(seat, SHOUTS.get(self.mode, f"{self.mode}.shout"), word=word, **fields)

    def link(self, seat, word=..., **fields):
        """Shout a word that everyone accepts. Returns the public events."""
        before = self.match.version
        claim = only(self.shout(seat, word, **fields), "links.shouted")["claim"]
        for other in self.state.present:
            if other != seat:
                self.send(other, "links.accept", claim=claim)
        return self.events(after=before)

    def miss(self, seat, word=..., **fields):
        """Shout a word that everyone votes down. Returns the public events."""
        before = self.match.version
        self.vote_down(only(self.shout(seat, word, **fields), "links.shouted")["claim"])
        return self.events(after=before)

    def vote_down(self, claim):
        before = self.match.version
        shouter = next(c.seat for c in self.state.claims if c.id == claim)
        challenger = next(seat for seat in self.state.present if seat != shouter)
        self.send(challenger, "links.challenge", claim=claim)
        for seat in self.state.present:
            if seat != challenger:
                self.send(seat, "links.vote", claim=claim, correct=False)
        return self.events(after=before)

    def all_ready(self):
        for seat in self.state.present:
            self.move(seat, "links.ready")
        return self

    def rig(self, board=(), **changes):
        """Set up a position, such as one from the rulebook."""
        if board:
            changes["board"] = replace(self.state.board, **board)
        self.match = replace(self.match, state=replace(self.state, **changes))

    @property
    def result(self):
        return self.view()["result"]

    @property
    def sand(self):
        return self.sees()["hourglass"]["remaining_ms"]
