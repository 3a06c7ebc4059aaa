"""The report: one page that stands alone. It reads the match twice, and keeps little of it."""

from collections.abc import Callable, Iterable, Iterator
from datetime import tzinfo
from itertools import groupby, islice
from typing import NamedTuple

from linkhall_domain.engine.account import Headings, Step
from linkhall_domain.engine.views import players_of
from linkhall_domain.facts import Holding
from linkhall_domain.sentences import Language, in_language, say
from linkhall_service.audit.verification import Verification
from linkhall_service.notes.pages import environment_of
from linkhall_service.report.findings import MOST_LISTED, Findings, answer_to, told
from linkhall_service.report.options import options_of
from linkhall_service.report.shouts import races

_MOST_UNFOLDED = 2_000  # events. A browser lays out a longer list too slowly
_EVENTS_A_FOLD = 500
_UNCOUNTED = ("late", "repeated", "ruled_out", "lapsed")  # a refusal has a line of its own
_MARKS = {"bot": say("a bot"), "stand_in": say("the stand-in")}


class Row(NamedTuple):
    version: int
    at: str
    waited_ms: int | None
    mark: str | None  # who sent it, if not the player
    text: str
    answer: str | None  # to a refused command
    holdings: list[tuple[str, str]]  # each name with its cards


def write_report(
    match_id: str,
    read: Callable[[], Iterable[Step]],
    verification: Verification | None,
    *,
    by_server: bool,
    zone: tzinfo,
    language: Language,
) -> Iterator[bytes]:
    """With no `verification`, the match is still running, and the page holds no secret."""
    secrets = verification is not None
    findings = Findings(secrets=secrets)
    is_whole = _take_all(findings, read(), is_trusted=not (verification and verification.fault))
    match, shouts = findings.match, findings.shouts.all
    # Even the round of a refused shout is hidden from the other players.
    known = shouts if secrets else [shout for shout in shouts if shout.outcome != "refused"]
    template = environment_of(__package__, language, html=True).get_template("report.html.jinja")
    title = match and (
        match.table.settings.title or say("A match of {game}", game=match.game.about.name)
    )
    page = template.generate(
        notes={"title": in_language(say("Report on match {match}", match=match_id), language)},
        title=title or match_id,
        match_id=match_id,
        match=match,
        players=players_of(match.table) if match else (),
        options=options_of(match) if match else (),
        findings=findings,
        races=list(races(known)),
        votes=[shout for shout in known if shout.jurors],
        uncounted=[shout for shout in known if shout.outcome in _UNCOUNTED],
        most=MOST_LISTED,
        folds=_folds(islice(read(), match.version if match else 0), secrets=secrets),
        unfolded=not match or match.version <= _MOST_UNFOLDED,
        is_whole=is_whole,
        verification=verification,
        secrets=secrets,
        by_server=by_server,
        zone=zone,
    )
    yield from (text.encode() for text in page)


def _take_all(findings: Findings, steps: Iterable[Step], *, is_trusted: bool) -> bool:
    """Returns whether every event could be read."""
    try:
        for step in steps:
            if not is_trusted:
                _row(step, secrets=True)  # so that the second reading stops before it fails
            findings.take(step)
    except Exception:  # a forger can write anything, and the readers trust their events
        if is_trusted:
            raise
        return False
    return True


def _folds(steps: Iterable[Step], *, secrets: bool) -> Iterator[tuple[str, Iterator[Row]]]:
    """Each deal or round with its events. A long one is cut into several."""
    headings = Headings()
    for heading, stretch in groupby(steps, lambda step: headings.of(step.record.data)):
        for _, part in groupby(enumerate(stretch), lambda each: each[0] // _EVENTS_A_FOLD):
            yield heading, (_row(step, secrets=secrets) for _, step in part)


def _row(step: Step, *, secrets: bool) -> Row:
    record, players = step.record, step.after.table.players
    held = (fact for fact in step.facts() if isinstance(fact, Holding)) if secrets else ()
    mark = say("the group's key") if record.via_group else None
    if record.command is not None or record.by == "stand_in":
        mark = _MARKS.get(record.by, mark)
    holdings = [(players[each.seat].name, each.cards) for each in held]
    text, answer = told(step, secrets=secrets), answer_to(step) if secrets else None
    return Row(record.version, record.at, record.waited_ms, mark, text, answer, holdings)
