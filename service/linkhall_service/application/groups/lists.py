"""A group's listed matches, and whether each counts."""

from msgspec import Struct, json

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential
from linkhall_service.application.groups.rights import admit_reader, admit_writer
from linkhall_service.application.idempotency import attempt_of
from linkhall_service.application.reading.queries import check_game
from linkhall_service.application.services import Services
from linkhall_service.store.errors import Stale
from linkhall_service.store.groups import outdated, pages
from linkhall_service.store.groups.shapes import GroupMatch, Wanted


class GroupMatchList(Struct, frozen=True):
    """A page of a group's matches."""

    matches: list[GroupMatch]  #: Newest first.
    next: str | None  #: The `cursor` of the next page; null on the last.


async def matches(
    services: Services,
    group_id: str,
    credential: Credential | None,
    wanted: Wanted,
    cursor: str | None,
    limit: int,
) -> bytes:
    """Returns the JSON of a `GroupMatchList`."""
    admit_reader(group_id, credential)
    check_game(services.games, wanted.game)
    if wanted.waiting and wanted.member is None:
        detail = say("waiting needs the member who is awaited.")
        raise Refusal("invalid", detail, reason="waiting_needs_member")
    if wanted.metadata is not None:
        if ":" not in wanted.metadata[1:-1]:
            detail = say("metadata must be a name and its value, as in channel:cards.")
            raise Refusal("invalid", detail, reason="not_a_metadata_pair")
        await check_up_to_date(services, group_id)
    page, following = await services.node.store.look_up(
        pages.matches, group_id, wanted, cursor, limit
    )
    return json.encode({"matches": page, "next": following})


async def match(
    services: Services, group_id: str, credential: Credential | None, match_id: str
) -> bytes:
    """Returns the JSON of a `GroupMatch`."""
    admit_reader(group_id, credential)
    return await _listed(services, group_id, match_id)


async def set_counts(
    services: Services,
    group_id: str,
    credential: Credential | None,
    match_id: str,
    key: str | None,
    *,
    counts: bool,
) -> tuple[bytes, bool]:
    """Returns the JSON of the `GroupMatch`, and whether this repeats an earlier request."""
    admit_writer(group_id, credential)
    node, store = services.node, services.node.store
    await _listed(services, group_id, match_id)
    attempt = attempt_of(key, f"counts-of-{match_id}", counts)
    taken = attempt.creation_key(match_id) if attempt else None
    while not (replayed := attempt is not None and await attempt.result_in(store) is not None):
        try:
            await store.transact(store.groups.set_counts, group_id, match_id, counts, taken)
        except Stale:  # the same key at the same moment
            continue
        finally:  # a write that fails may have been stored all the same
            node.groups.mark_changed([group_id])
            node.groups.count_soon()
        break
    return await _listed(services, group_id, match_id), replayed


async def check_up_to_date(services: Services, group_id: str) -> None:
    """Refuses what would miss the matches that are still listed as an older release did."""
    if await services.node.store.query(outdated.has_group, group_id):
        detail = say("This group's matches are being listed anew after an upgrade. Try again soon.")
        raise Refusal("unavailable", detail, reason="group_being_relisted")


async def _listed(services: Services, group_id: str, match_id: str) -> bytes:
    if (found := await services.node.store.query(pages.match, group_id, match_id)) is None:
        detail = say("This group has no such match.")
        raise Refusal("not_found", detail, reason="no_such_group_match")
    return bytes(found)
