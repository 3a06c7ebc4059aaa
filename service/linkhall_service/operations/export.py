"""Saves matches' notes and audits into a folder, with a spreadsheet of them all."""

from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import UTC, tzinfo
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.places import places
from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.versions import with_defaults
from linkhall_domain.sentences import ENGLISH, Language
from linkhall_service.audit.file import audit_filename, entry_line, header_line
from linkhall_service.databases import open_database
from linkhall_service.notes import Format, Style, notes_file, write_notes
from linkhall_service.operations.failures import Failed, explained
from linkhall_service.operations.progress import Stages
from linkhall_service.operations.selection import Found, Selection, select
from linkhall_service.signing.key_file import BadKeyFile, key_in
from linkhall_service.signing.receipts import sign_head
from linkhall_service.signing.signed_notes import SigningKey
from linkhall_service.spreadsheet import as_json, as_text, write_sheet
from linkhall_service.store import derived, keys
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.application import Matches
from linkhall_service.store.database import Database
from linkhall_service.store.errors import BadStatement, Purged, UnreadableData, one_line

_COLUMNS = (*Found.__struct_fields__, "reason", "winners", "notes", "audit", "options", "sandbox")


class NotesOptions(Struct, frozen=True):
    """How the notes are written. The route for the notes has the same options."""

    format: Format = "markdown"
    style: Style = "session"
    mechanics: bool = True
    markup: bool = False
    emphasis: bool = False
    zone: tzinfo = UTC
    language: Language = ENGLISH


_USUAL = NotesOptions()


class Exported(Struct, frozen=True):
    matches: int
    audits: int
    signed: bool
    unreadable: dict[str, str]  # why, by the match's id


def export(
    location: str,
    folder: Path,
    selection: Selection,
    games: Registry,
    key_file: str | None,
    stage: Stages,
    wanted: NotesOptions = _USUAL,
) -> Exported:
    """The notes are a spectator's. Members and metadata are for the group's keys, and stay out."""
    with explained("Cannot export"), closing(open_database(location, serving=False)) as database:
        key, log = _signing_key(database, key_file), Matches(games, database)
        found = select(database, selection, games.keys, stage("Finding matches"))
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        rows, unreadable = [], {}
        with stage("Exporting matches")(len(found)) as advance:
            for match in found:
                try:
                    stored = _load(database, log, match.id)
                    rows.append(_row(match, stored.match) | _save(folder, log, stored, key, wanted))
                except Purged:
                    pass  # since it was found
                except UnreadableData as error:
                    unreadable[match.id] = one_line(error)
                advance(1)
        write_sheet(folder / "matches.csv", _COLUMNS, rows)
        return Exported(len(rows), sum("audit" in row for row in rows), key is not None, unreadable)


def _signing_key(database: Database, key_file: str | None) -> SigningKey | None:
    if key_file is not None:
        try:
            return key_in(key_file)
        except BadKeyFile as error:
            raise Failed(str(error)) from error
    # The database of an older release has no table for it.
    with suppress(BadStatement), database.transaction(write=False) as cursor:
        return next(iter(keys.stored(cursor)), None)
    return None


def _load(database: Database, log: Matches, match_id: str) -> StoredMatch:
    with database.transaction(write=False) as cursor:
        version = derived.extent(cursor, match_id).version
    return log.get(match_id, version)


def _save(
    folder: Path, log: Matches, stored: StoredMatch, key: SigningKey | None, wanted: NotesOptions
) -> dict[str, object]:
    """Returns the files' names, which are those that a server gives."""
    match = stored.match
    records = (event.entry.record for event in log.history(stored, stored.version))
    notes = notes_file(match, wanted.format, wanted.style).filename
    audit = audit_filename(match)
    files = {folder / notes: write_notes(match, records, None, **asdict(wanted))}
    if match.table.over:
        files[folder / audit] = _audit(log, stored, key)
    _write_whole(files)
    return {"notes": notes, "audit": audit} if match.table.over else {"notes": notes}


def _write_whole(files: dict[Path, Iterator[bytes]]) -> None:
    """If reading or writing fails halfway, the files of an earlier export stay as they are."""
    drafts = {path: path.with_name(f"{path.name}.part") for path in files}
    try:
        for path, draft in drafts.items():
            with draft.open("wb") as file:
                file.writelines(files[path])
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _audit(log: Matches, stored: StoredMatch, key: SigningKey | None) -> Iterator[bytes]:
    match, end = stored.match, stored.chain.version
    if key is None:
        yield header_line(match)
    else:
        note = sign_head(key, match.id, end, stored.chain.head(end), match.seal.commitment)
        yield header_line(match, str(key.verifier), note)
    yield from (entry_line(event.entry) for event in log.history(stored, end))


def _row(found: Found, match: Match) -> dict[str, object]:
    table, result = match.table, match.table.result
    row = asdict(found) | {"title": as_text(found.title), "status": table.status}
    row["options"] = as_json(with_defaults(table.settings.rules))
    row["sandbox"], by_seat = table.settings.sandbox is not None, places(match)
    if result is not None:
        winners = ", ".join(table.players[seat].name for seat in result.winners)
        row |= {"reason": result.reason, "winners": as_text(winners)}
    for seat, player in enumerate(table.players):
        row[f"name_{seat}"] = as_text(player.name)
        row[f"score_{seat}"] = result.scores[seat] if result and result.scores else None
        row[f"place_{seat}"], row[f"left_{seat}"] = by_seat and by_seat[seat], player.left
    return row
