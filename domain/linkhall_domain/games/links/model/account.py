"""What a judge needs of Links beyond each event's own sentence."""

from collections.abc import Callable, Iterator

from linkhall_domain.facts import Call, Dismissal, Fact, Holding, Juror, Mention, Ruling
from linkhall_domain.games.links.cards import Cards, spell, spell_cards
from linkhall_domain.games.links.model import claim_events
from linkhall_domain.games.links.model.attempts import AttemptRefused
from linkhall_domain.games.links.model.events import CardWon
from linkhall_domain.games.links.model.juries import jury_on
from linkhall_domain.games.links.model.state import AnyLinks
from linkhall_domain.messages import Event, Names, Told
from linkhall_domain.sentences import joined, listed, say

_DISMISSALS: dict[str, Dismissal] = {
    "late": "late",
    "word_used": "repeated",
    "word_fails_card": "ruled_out",
}


def explain(links: AnyLinks, event: Told, names: Names) -> str | None:
    match event:
        case claim_events.ClaimSettled(reason="vote"):
            return _jury_in_words(jury_on(links.juries, event.claim), names)
        case (
            claim_events.ShoutDismissed(reason="late")
            | claim_events.ShoutDismissedShown(reason="late")
        ):
            return say("It was meant for round {round}.", round=event.round)
    return None


def _jury_in_words(jurors: tuple[Juror, ...], names: Names) -> str:
    def named(juror: Juror) -> str:
        if juror.silent and juror.counted_as == "correct":
            return say("{name} (the shouter, who sent no vote)", name=names[juror.seat])
        return names[juror.seat]

    parts = []
    if those := [named(juror) for juror in jurors if juror.counted_as == "correct"]:
        parts.append(say("For: {names}.", names=listed(those)))
    if those := [named(juror) for juror in jurors if juror.counted_as == "wrong"]:
        parts.append(say("Against: {names}.", names=listed(those)))
    if those := [named(juror) for juror in jurors if juror.counted_as == "abstained"]:
        parts.append(say("Not counted, with no vote in time: {names}.", names=listed(those)))
    return joined(" ", parts)


def facts(
    in_hand: Callable[[Cards], Cards], before: AnyLinks, after: AnyLinks, event: Event
) -> Iterator[Fact]:
    match event:
        case claim_events.Shouted():
            about = spell(event.aim.faces)
            yield Call(event.seat, event.round, event.word, about, event.claim, None, event.queued)
        case claim_events.ShoutDismissed():
            yield Call(event.seat, event.round, event.word, dismissal=_DISMISSALS[event.reason])
        case AttemptRefused(claim=int(claim)):
            yield Mention(claim)
        case AttemptRefused(for_round=int(meant_for)):
            yield Call(event.seat, meant_for, event.word, dismissal="refused", is_secret=True)
        case claim_events.WordStood():
            yield Ruling(event.claim, "stood", jury_on(after.juries, event.claim))
        case claim_events.WordFell():
            yield Ruling(event.claim, "fell", jury_on(after.juries, event.claim))
        case claim_events.ClaimLapsed():
            yield Ruling(event.claim, "lapsed")
    if before.hands is not after.hands:
        for seat, (old, new) in enumerate(zip(before.hands, after.hands, strict=True)):
            # A deal's own sentence tells every hand.
            if old != new and new and (isinstance(event, CardWon) or sum(map(len, before.hands))):
                yield Holding(seat, spell_cards(in_hand(new)))
