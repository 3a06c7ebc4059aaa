"""The `matches.csv` of a group's export."""

import json
from collections.abc import Sequence
from pathlib import Path

from linkhall_client.generated.models import GroupMatch
from linkhall_client.spreadsheet import as_text, write_sheet

_TIMES = ("opened_at", "started_at", "ended_at")
_COLUMNS = (
    *("id", "game", "title", "status", "reason", "winners", "metadata", "notes", "audit"),
    *(*_TIMES, "follows", "counts"),
)


def prepare(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)


def row_of(match: GroupMatch, notes: Path, audit: Path | None) -> dict[str, object]:
    result = match.result
    row: dict[str, object] = {
        "id": match.id,
        "game": match.game,
        "title": as_text(match.title),
        "status": match.status,
        "notes": notes.name,
        "audit": audit and audit.name,
        "follows": match.follows,
        "counts": match.counts,
    }
    for name in _TIMES:
        if (time := getattr(match, name)) is not None:  # as the server writes it
            row[name] = time.isoformat(timespec="milliseconds").replace("+00:00", "Z")
    if metadata := match.metadata.to_dict():
        # As an escape, a semicolon cannot begin a cell, and the JSON says the same.
        row["metadata"] = json.dumps(metadata, ensure_ascii=False).replace(";", "\\u003b")
    if result is not None:
        winners = ", ".join(match.players[seat].name for seat in result.winners)
        row |= {"reason": result.reason, "winners": as_text(winners)}
    for seat, player in enumerate(match.players):
        row[f"name_{seat}"], row[f"member_{seat}"] = as_text(player.name), as_text(player.member)
        row[f"score_{seat}"] = result.scores[seat] if result and result.scores else None
        row[f"place_{seat}"] = match.places[seat] if match.places else None
        row[f"left_{seat}"] = player.left
    return row


def save(folder: Path, rows: Sequence[dict[str, object]]) -> Path:
    write_sheet(file := folder / "matches.csv", _COLUMNS, rows)
    return file
