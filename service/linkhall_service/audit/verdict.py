"""A verification in words. It says what was proved, and no more."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from textwrap import wrap

from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.table.state import Result
from linkhall_service.audit.faults import Fault
from linkhall_service.audit.summary import Seated, Summary
from linkhall_service.audit.verification import ExitStatus, Verification

_HEADLINES = {
    ExitStatus.SOUND: "SOUND",
    ExitStatus.NOT_SOUND: "NOT SOUND",
    ExitStatus.UNKNOWN_RULES: "CHAIN SOUND, but played under rules that this release does not have",
    ExitStatus.SANDBOX: "SOUND, but a sandbox, whose deal proves nothing",
}
_TALLIED = {
    ExitStatus.SOUND: "Sound",
    ExitStatus.SANDBOX: "Sound sandboxes",
    ExitStatus.UNKNOWN_RULES: "Under unknown rules",
    ExitStatus.UNREADABLE: "Unreadable",
    ExitStatus.NOT_SOUND: "Not sound",
}


def report(games: Registry, verification: Verification) -> Iterator[str]:
    yield _HEADLINES[verification.status]
    yield ""
    yield _row("Match", verification.match)
    if verification.status is ExitStatus.NOT_SOUND and verification.fault is not None:
        yield from _fault(verification.fault)
        if verification.advice is not None:
            yield from ("", verification.advice)
        return
    if verification.summary is not None:
        yield from _summary(games, verification.summary)
    yield _row("Commitment", verification.commitment)
    yield _row("Last head", verification.head)
    yield _row("Signed by", verification.signed_by or "nobody: the file is unsigned")
    for title, claims in (
        ("Proved", _proved(verification)),
        ("Not proved", _not_proved(verification)),
    ):
        yield ""
        yield title
        yield from (f"  - {claim}" for claim in claims)


def report_in_one_line(verification: Verification) -> str:
    """The short report on one of many files."""
    if verification.status is ExitStatus.UNREADABLE and verification.fault is not None:
        return f"UNREADABLE: {verification.fault.problem}."
    parts = [f"{_HEADLINES[verification.status]}."]
    if (fault := verification.fault) is not None:
        where = f"At version {fault.version}: " if fault.version else ""
        parts += [where + fault.problem, verification.advice or ""]
    elif (summary := verification.summary) is not None and summary.result is not None:
        result = tell_result(summary.result, [player.name for player in summary.players])
        parts.append(f"Match {verification.match}, {summary.status}, {result}.")
    if verification.status is not ExitStatus.NOT_SOUND and not verification.trusted:
        parts.append("Its key is unchecked." if verification.signed_by else "It is unsigned.")
    return " ".join(filter(None, parts))


def tally(statuses: Mapping[ExitStatus, int]) -> str:
    counts = (f"{name}: {statuses[s]:,}." for s, name in _TALLIED.items() if statuses.get(s))
    return " ".join(counts)


def tell_result(result: Result, names: Sequence[str]) -> str:
    winners = " and ".join(names[seat] for seat in result.winners)
    outcome = f"won by {winners}" if winners else "no winner"
    scores = zip(names, result.scores or (), strict=False)
    by_seat = ", ".join(f"{name} {score}" for name, score in scores)
    return f"{outcome} ({result.reason.replace('_', ' ')})" + (f"; {by_seat}" if by_seat else "")


def _row(label: str, value: object) -> str:
    return f"{label:<16}{value}"


def _rows(label: str, values: Sequence[str]) -> Iterator[str]:
    for place, value in enumerate(values or ["none"]):
        yield _row("" if place else label, value)


def _fault(fault: Fault) -> Iterator[str]:
    if fault.version is not None:
        yield _row("First bad", f"version {fault.version}" if fault.version else "the header")
    yield _row("Problem", fault.problem)
    if fault.expected is not None:
        yield _row("Expected", fault.expected)
        yield _row("Found", fault.found)


def _summary(games: Registry, summary: Summary) -> Iterator[str]:
    players = summary.players
    yield _row("Game", games[summary.game].about.name)
    if summary.title is not None:
        yield _row("Title", summary.title)
    yield _row("Time", f"{summary.opened_at} to {summary.ended_at}")
    yield from _rows("Players", [_seat(player) for player in players])
    if summary.result is not None:
        names = [player.name for player in players]
        yield _row("Result", f"{summary.status}, {tell_result(summary.result, names)}")
    yield from _rows("Entropy", [f"{p.name}: {p.entropy}" for p in players if p.entropy])
    if (last := summary.last_in_lobby) is not None:
        yield _row("Last in lobby", f"version {last.version}: {last.told}")
    replaced = [f"version {r.version}, {r.at}: {r.name}" for r in summary.replaced_tokens]
    yield from _rows("Replaced tokens", replaced)
    if summary.in_group:
        yield _row("Group", "The match belonged to a group, whose key could act for any member.")
        yield from _rows("Sent by its key", list(_via_group(summary)))
    heirs = summary.inherited_hosts
    passed = [f"version {h.version}, {h.at}: {h.name}, by {h.reason}" for h in heirs]
    yield from _rows("Hosting passed", passed)
    outages = [f"version {o.version}, {o.at}: {o.outage_ms / 1000:.3f} s" for o in summary.outages]
    yield from _rows("Outages", outages)
    changes = summary.rules_versions
    rules = [f"from version {c.version}, {c.at}: game {c.game}, table {c.table}" for c in changes]
    yield from _rows("Rules", rules)


def _via_group(summary: Summary) -> Iterator[str]:
    names = {player.player: player.name for player in summary.players}
    versions: dict[str, list[str]] = {}
    for sent in summary.via_group:
        versions.setdefault(str(sent.player), []).append(str(sent.version))
    for player, own in versions.items():
        yield f"for {names.get(player, f'{player}, who left the lobby')}, at these versions:"
        yield from wrap(", ".join(own), 80, initial_indent="  ", subsequent_indent="  ")


def _seat(player: Seated) -> str:
    left = ", removed" if player.kicked else ", left" * player.left
    gone = ", resigned" if player.resigned else left
    kind = ", a bot" * player.bot + ", a program" * player.program
    return f"seat {player.seat}{kind}{gone}: {player.name}"


def _proved(verification: Verification) -> Iterator[str]:
    yield "The secret is the one behind the commitment."
    yield f"All {verification.events:,} events form one chain, in order, to the end of the match."
    if verification.summary is not None:
        yield "Every command was legal, came in time, and led to just the events stored."
        if verification.status is ExitStatus.SOUND and verification.summary.rolls:
            yield "Every shuffle and random choice follows from the secret and the entropy."
    elif verification.fault is not None and verification.fault.version not in (None, 1):
        yield f"Every command before version {verification.fault.version} was by the rules."
    if verification.head_version == 0:
        yield "Your head is the commitment, so the secret is the one that the match began with."
    elif verification.head_version is not None:
        yield f"Up to version {verification.head_version}, this is the history behind your head."
    if verification.trusted:
        yield "The server with your key signed this very record."
    if (version := verification.receipt_version) is not None:
        yield f"Up to version {version}, this is the history behind every receipt."


def _not_proved(verification: Verification) -> Iterator[str]:
    if (fault := verification.fault) is not None:
        yield f"That the rules were kept from version {fault.version} on. {fault.problem}"
    yield from _doubts_of_origin(verification)
    if verification.summary is not None:
        yield from _doubts(verification.summary, sandbox=verification.status is ExitStatus.SANDBOX)
    yield (
        "That the operator did not look at hands, delay a move, send one in a player's name, "
        "or work with whoever acted last in the lobby."
    )


def _doubts_of_origin(verification: Verification) -> Iterator[str]:
    kept = max(verification.head_version or 0, verification.receipt_version or 0)
    if verification.signed_by and not verification.trusted:
        yield (
            "That the key above is the server's: anyone can sign a file with a key of their own. "
            "Pass --key with the server's key, from GET /v1/server."
        )
    if not kept and verification.trusted:
        yield (
            "That the server showed this same history during play. Pass --receipt with one that "
            "a player kept."
        )
    elif not kept:
        yield (
            "That this is the match that was played. The file agrees with itself, which a forger "
            "who holds the secret could arrange. Pass --receipt or --head with one kept in play."
        )
    elif kept != verification.events:
        yield (
            f"That the events after version {kept} are the ones that were played. "
            "Pass --receipt or --head with a later one."
        )


def _doubts(summary: Summary, *, sandbox: bool) -> Iterator[str]:
    if sandbox:
        yield "That the deal was fair. Whoever opens a sandbox can choose it."
    elif summary.rolls and not any(player.entropy for player in summary.players):
        yield "That the deal was fair. Nobody gave entropy, so the operator could have picked it."
    elif summary.rolls:
        yield "That the entropy above is what the players sent. Each should check their own."
    if summary.unchecked_material is not None:
        yield (
            f"That the deck or playset in version 1 is the one called {summary.unchecked_material}."
            " This release ships another under that name, or none."
        )
    if summary.in_group:
        yield (
            "Who played a member's seat. The group's key could see their hand, move for them and "
            "choose their entropy, and a join gave it their token, whose commands are not marked."
        )
    if summary.replaced_tokens:
        yield "Who played a seat after its token was replaced. The host could have."
    if any(b.game < a.game or b.table < a.table for a, b in pairwise(summary.rules_versions)):
        yield "Why older rules came back. An upgrade does that while old and new servers both run."
    if summary.outages:
        yield "That the outages were real. Each gave the running timers more time."
