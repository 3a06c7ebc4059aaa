"""The review of a claim: accepting, challenging, voting and the verdict."""

from collections.abc import Iterator

from msgspec import UNSET

from linkhall_domain.game import HOST
from linkhall_domain.games.links.cards import quoted
from linkhall_domain.games.links.model import claim_events as events
from linkhall_domain.games.links.model.claims import Claim
from linkhall_domain.games.links.model.commands import Accept, Challenge, ClaimCommand, Judge, Vote
from linkhall_domain.games.links.model.juries import jurors_of
from linkhall_domain.games.links.model.state import AnyLinks, Seats
from linkhall_domain.games.links.rules.dealer import AnyUmpire
from linkhall_domain.games.links.rules.shouts import is_spent
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_domain.times import SECOND


def awaited(links: AnyLinks, claim: Claim) -> Seats:
    """The seats that have yet to speak on a claim."""
    if claim.status == "queued":
        return ()
    voted = [vote.seat for vote in claim.votes]
    spoken = voted if claim.status == "voting" else [claim.seat, *claim.accepted]
    return tuple(seat for seat in links.jury(claim) if seat not in spoken)


def commands(links: AnyLinks, seat: int) -> Iterator[ClaimCommand]:
    for claim in links.claims:
        if seat == HOST:
            if links.rules.spoken and claim.status != "queued":
                yield from (Judge(claim.id, True), Judge(claim.id, False))
        elif seat in awaited(links, claim):
            if claim.status == "open":
                yield from (Accept(claim.id), Challenge(claim.id))
            else:
                yield from (Vote(claim.id, True), Vote(claim.id, False))


def label(links: AnyLinks, command: ClaimCommand) -> str:
    claim = find(links, command)
    word = say("word {claim}", claim=claim.id) if claim.word is None else quoted(claim.word)
    match command:
        case Accept():
            return say("Accept {word}", word=word)
        case Challenge():
            return say("Challenge {word}", word=word)
        case Vote(correct=True) | Judge(correct=True):
            return say("Let {word} stand", word=word)
    return say("Let {word} fall", word=word)


def find(links: AnyLinks, command: ClaimCommand) -> Claim:
    """The claim under review that a command is about."""
    if isinstance(command, Judge) and not links.rules.spoken:
        raise Refusal(
            "illegal_move",
            say("The players judge the words, unless a match is spoken."),
            reason="not_spoken",
        )
    for claim in links.claims:
        if claim.id == command.claim:
            if claim.status == "queued":
                raise Refusal(
                    "wrong_phase",
                    say("That shout still waits for its turn."),
                    reason="claim_queued",
                )
            return claim
    if 0 < command.claim <= links.last_claim:
        raise Refusal("stale", say("That claim has been settled."), reason="claim_settled")
    raise Refusal(
        "illegal_move",
        say("There is no claim {claim}.", claim=command.claim),
        reason="no_such_claim",
    )


def give_opinion(umpire: AnyUmpire, seat: int, claim: Claim, command: ClaimCommand) -> None:
    if isinstance(command, Challenge) and command.doubt == "not_a_noun" and umpire.version < 3:
        detail = say("The doubt not_a_noun needs version 3 of the rules.")
        raise Refusal("illegal_move", detail, reason="doubt_too_new")
    _check_opinion(umpire.state, seat, claim, command)
    if isinstance(command, Accept):
        umpire.emit(events.Accepted(claim.id, seat, claim.word, command.unsure or UNSET))
        return
    # Of two challenges that cross, the second is simply a vote.
    if isinstance(command, Challenge) and claim.status == "open":
        time = _time(umpire.state, umpire.state.rules.vote_seconds)
        face, doubt = command.face, command.doubt
        text = UNSET if face is UNSET else claim.aim.faces[face].text
        umpire.emit(events.Challenged(claim.id, seat, claim.word, time, face, text, doubt))
    correct = isinstance(command, Vote) and command.correct
    umpire.emit(events.Voted(claim.id, seat, claim.word, correct))


def _check_opinion(links: AnyLinks, seat: int, claim: Claim, command: ClaimCommand) -> None:
    if isinstance(command, Vote) and claim.status == "open":
        raise Refusal(
            "wrong_phase", say("Nobody has challenged that word."), reason="not_challenged"
        )
    if isinstance(command, Accept) and claim.status == "voting":
        raise Refusal(
            "wrong_phase",
            say("That word has been challenged. Vote on it."),
            reason="challenged_already",
        )
    if seat == claim.seat and not isinstance(command, Vote):
        raise Refusal("illegal_move", say("The others judge your word."), reason="own_word")
    if seat not in links.jury(claim):
        raise Refusal(
            "illegal_move",
            say("In this match the shouter's side has no say on its word."),
            reason="shouters_side",
        )
    if seat not in awaited(links, claim):
        if claim.status == "open":
            raise Refusal(
                "illegal_move",
                say("You have accepted that word already."),
                reason="accepted_already",
            )
        raise Refusal(
            "illegal_move", say("You have voted on that word already."), reason="voted_already"
        )
    face = command.face if isinstance(command, Challenge) else UNSET
    if face is not UNSET and face >= len(claim.aim.faces):
        detail = say("That claim has the faces 0 to {last}.", last=len(claim.aim.faces) - 1)
        raise Refusal("illegal_move", detail, reason="no_such_face")


def open_next(umpire: AnyUmpire, *, side_by_side: bool) -> None:
    """Open the review of each queued claim whose turn has come."""
    for claim in umpire.state.claims:
        links = umpire.state
        if claim.status == "queued" and (side_by_side or claim.id == links.claims[0].id):
            if claim.word is not None and is_spent(umpire, claim.word):
                umpire.emit(events.WordFell(claim.id, claim.seat, claim.word, "word_used", 0, 0))
            else:
                time = _time(links, links.rules.objection_seconds)
                umpire.emit(events.ReviewOpened(claim.id, claim.seat, claim.word, claim.aim, time))


def _time(links: AnyLinks, seconds: int) -> int | None:
    return None if links.rules.spoken else seconds * SECOND


def decided(links: AnyLinks) -> Claim | None:
    """A claim whose review waits for nobody."""
    at_once = links.rules.objection_seconds == 0
    under_review = (claim for claim in links.claims if claim.status != "queued")
    return next((claim for claim in under_review if at_once or not awaited(links, claim)), None)


def verdict(links: AnyLinks, claim: Claim) -> events.ClaimSettled:
    """The players' verdict, from what they have said so far."""
    if claim.status == "open":
        grounds: events.Grounds = "unchallenged" if awaited(links, claim) else "accepted"
        return events.WordStood(claim.id, claim.seat, claim.word, grounds, 0, 0)
    counted = [juror.counted_as for juror in jurors_of(claim, links.jury(claim))]
    correct, wrong = counted.count("correct"), counted.count("wrong")
    outcome = events.WordStood if correct >= wrong else events.WordFell
    return outcome(claim.id, claim.seat, claim.word, "vote", correct, wrong)


def hosts_verdict(claim: Claim, correct: bool) -> events.ClaimSettled:
    outcome = events.WordStood if correct else events.WordFell
    return outcome(claim.id, claim.seat, claim.word, "host", 0, 0)
