# A game written with no care for its readers: no docstring, no comment on a field, no sentence for
# an event, and no bot. It has material of its own, text to fill in, and every kind of option.

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from linkhall_domain.fields import TO_FILL, Seconds, Word
from linkhall_domain.game import About, Game
from linkhall_domain.messages import Action, Command, Material, PublicEvent, Rules, StateView
from linkhall_domain.refusals import Refusal
from linkhall_domain.times import SECOND


class Book(Material, frozen=True, tag="book"):
    question: str
    answer: str


class RiddleRules(Rules, frozen=True, tag="sunrise-riddle"):
    deck: str = "first"
    guess_seconds: Seconds = 60
    mood: Literal["kind", "stern"] = "kind"
    loud: bool = False
    prize: int | None = None
    banned: tuple[str, ...] = ()

    def material_id(self):
        return self.deck


class Guess(Command, frozen=True, tag="riddle.guess"):
    word: Word


class GiveUp(Command, frozen=True, tag="riddle.give_up"):
    pass


class Guessed(PublicEvent, frozen=True, tag="riddle.guessed"):
    seat: int
    word: str | None


class RiddleTry(Struct, frozen=True):
    seat: int
    word: str | None


class RiddleState(StateView, frozen=True, tag="sunrise-riddle"):
    question: str
    seat_to_guess: int
    tries: dict[str, RiddleTry]
    last: tuple[int, RiddleTry] | None
    ends_at: str | None


class Riddle(Struct, frozen=True):
    rules: RiddleRules
    book: Book
    tries: tuple[RiddleTry, ...] = ()
    since: int = 0

    @property
    def turn(self):
        return len(self.tries) % 2

    @property
    def deadline(self):
        return self.since + self.rules.guess_seconds * SECOND


def decide(umpire, seat, command):
    if seat != umpire.state.turn:
        raise Refusal("not_your_turn", "Wait for your turn.")
    word = command.word if isinstance(command, Guess) else None
    if word in umpire.state.rules.banned or word == "nothing":
        raise Refusal("illegal_move", "That is no answer.")
    if umpire.emit(Guessed(seat, word)).book.answer == word:
        umpire.finish([seat], None, "riddle_solved")


def evolve(riddle, event, moment):
    tries = (*riddle.tries, RiddleTry(event.seat, event.word))
    return replace(riddle, tries=tries, since=moment.played)


def view(riddle, viewer):
    tries = {f"try {number}": each for number, each in enumerate(riddle.tries, 1)}
    last = (len(tries), riddle.tries[-1]) if tries else None
    return RiddleState(riddle.book.question, riddle.turn, tries, last, viewer.date(riddle.deadline))


def actions(riddle, seat):
    return [Action(Guess(TO_FILL), ("word",)), Action(GiveUp())] if seat == riddle.turn else []


GAME = Game(
    about=About(name="Riddle", summary="Guess it.", player_counts=range(2, 3), minutes=(1, 2)),
    rules=RiddleRules,
    commands=(Guess, GiveUp),
    events=(Guessed,),
    state_view=RiddleState,
    material=Book,
    built_in={"first": Book("What comes up each morning?", "sun")}.get,
    initial=lambda rules, seats, book: Riddle(rules, book),
    setup=lambda umpire: None,
    decide=decide,
    evolve=evolve,
    view=view,
    actions=actions,
    waiting_for=lambda riddle: [riddle.turn],
    deadline=lambda riddle: riddle.deadline,
    expire=lambda umpire: umpire.stand_in(umpire.state.turn),
    stand_in=lambda riddle, seat: GiveUp(),
)
