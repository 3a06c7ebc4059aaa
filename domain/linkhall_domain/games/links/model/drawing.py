"""The table in lines of English, for a terminal. Each mode draws its own board."""

from collections.abc import Iterable, Iterator

from linkhall_domain.games.links.cards import Face
from linkhall_domain.games.links.model.claims import ClaimView
from linkhall_domain.games.links.model.view import LinksState
from linkhall_domain.messages import Names

_STATUS = {"queued": "in line", "open": "open to a challenge", "voting": "being voted on"}


def faces(shown: Iterable[Face | None] | None, between: str = ", ") -> str:
    return between.join(f"“{face.text}”" for face in shown or () if face) or "none"


def own_card(card: Iterable[Face] | None) -> Iterator[str]:
    if card:
        yield f"Card: {faces(card, ' / ')}"


def shared(seen: LinksState, names: Names, board: Iterable[str]) -> Iterator[str]:
    yield f"Round {seen.round}, {seen.phase}. The deck has {seen.deck_size} cards."
    yield from board
    if sand := seen.hourglass:
        lies = "" if sand.running else ", and lies on its side"
        yield f"The hourglass has {sand.remaining_ms / 1000:.1f} s of sand{lies}."
    yield from (_claim(claim, names) for claim in seen.claims)
    for label, items in (
        ("Ready", [names[seat] for seat in seen.ready]),
        ("Passed", [names[seat] for seat in seen.passed]),
        ("Tries left", [f"{name} {n}" for name, n in zip(names, seen.tries_left, strict=True)]),
        ("Words that stood", seen.used_words),
        ("Words that fell in this round", seen.fallen_words),
    ):
        if items:
            yield f"{label}: {', '.join(items)}"


def _claim(claim: ClaimView, names: Names) -> str:
    word = "word" if claim.word is None else f"“{claim.word}”"
    about = f" for {faces(claim.faces)}" if claim.faces else ""
    said = [f"{names[seat]} accepted" for seat in claim.accepted]
    said += [f"{names[v.seat]} voted {'for' if v.correct else 'against'}" for v in claim.votes]
    return "; ".join([f"{names[claim.seat]}'s {word}{about} is {_STATUS[claim.status]}", *said])
