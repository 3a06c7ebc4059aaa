"""Puts a mode's own rules and the shared parts together as a `Game`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic

from linkhall_domain.bot import Bot
from linkhall_domain.fields import TO_FILL
from linkhall_domain.game import HOST, About, DeckSize, Game, Moment, Umpire, Viewer, nothing
from linkhall_domain.games.links.cards import Cards, Deck
from linkhall_domain.games.links.decks.files import built_in
from linkhall_domain.games.links.model import (
    account,
    advice,
    attempts,
    claim_events,
    drawing,
    events,
    hourglass,
    state,
)
from linkhall_domain.games.links.model.claims import Claim
from linkhall_domain.games.links.model.commands import (
    REVIEW_COMMANDS,
    ClaimCommand,
    Judge,
    RoundCommand,
    Shout,
)
from linkhall_domain.games.links.model.options import (
    OPTIONS,
    RULES_VERSION,
    WHOLE_COLOUR,
    LinksRules,
    count_cards,
)
from linkhall_domain.games.links.model.state import B, Links
from linkhall_domain.games.links.model.view import LinksState
from linkhall_domain.games.links.rules import dealer, review, shouts
from linkhall_domain.games.links.rules.moves import MoveRule
from linkhall_domain.messages import Action, Command, Event, Names
from linkhall_domain.sentences import say, say_as

HAS_ALL = say(
    "The word is a noun that has every characteristic, each well known and true of the thing as "
    "such: a lemon is yellow, but a flower is not. Common opinion is enough: a clown is funny, "
    "even if not everyone laughs."
)
HAS_NONE = say(
    "The word is a noun that has none of the characteristics, and never could: an elephant is "
    "not red, and not a liquid. Common opinion is enough."
)
_ENDINGS = {
    "cards_out": say_as("ending", "cards out"),
    "connected": say_as("ending", "connected"),
    "grid_full": say_as("ending", "grid full"),
    "hand_empty": say_as("ending", "hand empty"),
    "last_standing": say_as("ending", "last standing"),
    "others_left": say_as("ending", "others left"),
    "stars_won": say_as("ending", "stars won"),
    "turns_played": say_as("ending", "turns played"),
}


@dataclass(frozen=True, kw_only=True)
class Mode(Generic[B]):
    """What one page of the rulebook says, over the mode's own part of the state, `B`."""

    about: About
    rules: type[LinksRules]
    fewest_cards: int
    most_cards: int
    moves: tuple[MoveRule, ...]
    events: tuple[type[Event], ...]
    state_view: type[LinksState]

    board: Callable[[Any, int], B]  # from the rules and the number of seats
    evolve: Callable[[Links[B], Event, Moment], Links[B]]  # after the shared parts have changed
    view: Callable[[Links[B], Viewer], LinksState]
    draw: Callable[[Any, Names], Iterable[str]]  # the board of a view
    in_hand: Callable[[Cards], Cards] = lambda cards: cards[-1:]  # of those that a seat has got
    awaited: Callable[[Links[B]], Iterable[int]]  # reviews aside
    scores: Callable[[Links[B]], Iterable[int] | None] = nothing
    lead: Callable[[Links[B]], Sequence[int] | None] = nothing
    tie_breaks: Callable[[Links[B], str], Mapping[str, Sequence[int]]] = lambda _links, _reason: {}

    setup: Callable[[Umpire[Links[B]]], None]  # once the deck is shuffled
    word_stands: Callable[[Umpire[Links[B]], Claim], None] = nothing
    sand_runs_out: Callable[[Umpire[Links[B]]], None] = nothing
    time_is_up: Callable[[Umpire[Links[B]]], None] = nothing  # at the state's `ends_at`
    # Whatever follows by itself from a move, a verdict, a timer or a player's leaving.
    advance: Callable[[Umpire[Links[B]]], None] = nothing
    sand_stops: Callable[[Links[B]], bool] = lambda links: bool(links.claims)
    side_by_side: bool = False  # claims are reviewed together, not queued

    def game(self, bot: Bot[Any]) -> Game[Links[B]]:
        deck_size = DeckSize(self.fewest_cards, self.most_cards, WHOLE_COLOUR)
        return Game(
            about=replace(self.about, deck_size=deck_size),
            rules=self.rules,
            commands=(*(move.command for move in self.moves), *REVIEW_COMMANDS),
            events=(
                *events.EVENTS,
                *claim_events.EVENTS,
                *hourglass.EVENTS,
                attempts.AttemptRefused,
                *self.events,
            ),
            state_view=self.state_view,
            material=Deck,
            built_in=built_in,
            endings=_ENDINGS,
            check=lambda rules, deck: count_cards(rules, deck, self.fewest_cards, self.most_cards),
            in_teams=lambda rules: rules.in_teams(),
            initial=self._initial,
            setup=self._setup,
            decide=self._decide,
            evolve=self._evolve,
            view=self.view,
            actions=self._actions,
            label=self._label,
            allowed=self._allowed,
            waiting_for=self._waiting_for,
            deadline=_deadline,
            expire=self._expire,
            without=state.without,
            carry_on=self._see_off,
            ended=state.ended,
            scores=self.scores,
            lead=self.lead,
            tie_breaks=self.tie_breaks,
            refused=attempts.refused,
            explain=account.explain,
            facts=partial(account.facts, self.in_hand),
            options=OPTIONS,
            draw=lambda seen, names: drawing.shared(seen, names, self.draw(seen, names)),
            bot=bot,
            loader=advice.loader,
            rules_version=RULES_VERSION,
        )

    def _initial(self, rules: LinksRules, seats: int, deck: Deck) -> Links[B]:
        return state.initial(rules, seats, deck, self.board(rules, seats))

    def _evolve(self, links: Links[B], event: Event, moment: Moment) -> Links[B]:
        return self.evolve(state.evolve(links, event, moment), event, moment)

    def _setup(self, umpire: Umpire[Links[B]]) -> None:
        dealer.make_deck(umpire)
        self.setup(umpire)

    def _decide(
        self, umpire: Umpire[Links[B]], seat: int, command: ClaimCommand | RoundCommand
    ) -> None:
        if isinstance(command, ClaimCommand):
            claim = review.find(umpire.state, command)
            if isinstance(command, Judge):
                self._settle(umpire, claim, review.hosts_verdict(claim, command.correct))
            else:
                review.give_opinion(umpire, seat, claim, command)
        else:
            move = self._rule_of(command)
            if isinstance(command, Shout):
                shouts.decide(umpire, seat, command, move)
            else:
                move.check(umpire.state, seat, command)
                move.make(umpire, seat, command)
        self._follow(umpire)

    def _rule_of(self, command: RoundCommand) -> MoveRule:
        return next(move for move in self.moves if move.command is type(command))

    def _expire(self, umpire: Umpire[Links[B]]) -> None:
        links = umpire.state
        due = _deadline(links)
        if claim := next((claim for claim in links.claims if claim.deadline == due), None):
            self._settle(umpire, claim, review.verdict(links, claim))
        elif links.hourglass is not None and links.hourglass.deadline == due:
            umpire.emit(hourglass.HourglassRanOut())
            self.sand_runs_out(umpire)
        else:
            umpire.emit(events.WaitEnded(tuple(self.awaited(links))))
            self.time_is_up(umpire)
        self._follow(umpire)

    def _see_off(self, umpire: Umpire[Links[B]], seat: int) -> None:
        for claim in umpire.state.claims:
            if claim.seat == seat:
                umpire.emit(claim_events.ClaimLapsed(claim.id, seat, "left"))
        links = umpire.state
        if len(set(map(links.party_of, links.present))) == 1:
            umpire.finish(links.present, self.scores(links), "others_left")
        self._follow(umpire)

    def _settle(
        self, umpire: Umpire[Links[B]], claim: Claim, verdict: claim_events.ClaimSettled
    ) -> None:
        links = umpire.emit(verdict)
        if isinstance(verdict, claim_events.WordStood):
            for other in links.claims:
                if other.status == "queued":
                    umpire.emit(claim_events.ClaimLapsed(other.id, other.seat, "beaten"))
            self.word_stands(umpire, claim)

    def _follow(self, umpire: Umpire[Links[B]]) -> None:
        """Take the claims as far as they go, then the mode, with the hourglass in step."""
        while not umpire.over:
            if self.sand_stops(umpire.state):
                dealer.stop_hourglass(umpire)
            review.open_next(umpire, side_by_side=self.side_by_side)
            claim = review.decided(umpire.state)
            if claim is None:
                self.advance(umpire)
                break
            self._settle(umpire, claim, review.verdict(umpire.state, claim))
        if not umpire.over and not self.sand_stops(umpire.state):
            dealer.resume_hourglass(umpire)

    def _open_moves(self, links: Links[B], seat: int) -> list[MoveRule]:
        if seat == HOST or links.phase == "over":
            return []
        return [move for move in self.moves if move.why_not(links, seat) is None]

    def _allowed(self, links: Links[B], seat: int) -> Iterable[type[Command]]:
        opinions = dict.fromkeys(map(type, review.commands(links, seat)))
        return [*opinions, *(move.command for move in self._open_moves(links, seat))]

    def _actions(self, links: Links[B], seat: int) -> Iterator[Action]:
        yield from map(Action, review.commands(links, seat))
        for move in self._open_moves(links, seat):
            typed = issubclass(move.command, Shout) and not links.rules.spoken
            blanks = {"word": TO_FILL} if typed else {}
            for fields in move.choices(links, seat):
                yield Action(move.command(links.round, **fields, **blanks), tuple(blanks))

    def _label(self, links: Links[B], seat: int, command: ClaimCommand | RoundCommand) -> str:
        if isinstance(command, ClaimCommand):
            return review.label(links, command)
        label = self._rule_of(command).label
        return label if isinstance(label, str) else label(links, seat, command)

    def _waiting_for(self, links: Links[B]) -> list[int]:
        seats = {seat for claim in links.claims for seat in review.awaited(links, claim)}
        if links.phase != "over" and (self.side_by_side or not links.claims):
            seats.update(self.awaited(links))
        return sorted(seats)


def _deadline(links: Links[B]) -> int | None:
    sand = None if links.hourglass is None else links.hourglass.deadline
    deadlines = (links.phase_deadline, sand, *(claim.deadline for claim in links.claims))
    return min((deadline for deadline in deadlines if deadline is not None), default=None)
