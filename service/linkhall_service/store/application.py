"""The `eventsourcing` application: the only way to the log."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, cast

from eventsourcing.application import AggregateNotFoundError, Application, ProjectorFunction
from eventsourcing.persistence import ApplicationRecorder, Mapper

from linkhall_domain.engine.registry import Registry
from linkhall_service.store.aggregate import StoredEntry, StoredMatch, project
from linkhall_service.store.database import Cursor
from linkhall_service.store.mapper import MatchMapper
from linkhall_service.store.rows import Write


class Matches(Application[str]):
    def __init__(self, games: Registry, recorder: ApplicationRecorder) -> None:
        self._games = games
        self.project = partial(project, games)
        self._own_recorder = recorder
        # The library also reads these from the environment, where they are not meant for us.
        super().__init__(
            env={
                "PERSISTENCE_MODULE": "eventsourcing.popo",
                "IS_SNAPSHOTTING_ENABLED": "n",
                "AGGREGATE_CACHE_MAXSIZE": "",
            }
        )

    def construct_mapper(self) -> Mapper[str]:
        return MatchMapper(self._games)

    def construct_recorder(self) -> ApplicationRecorder:
        return self._own_recorder

    def rebuild(self, match_id: str, version: int | None = None) -> StoredMatch | None:
        projector = cast("ProjectorFunction[StoredMatch, Any]", self.project)
        try:
            return self.repository.get(match_id, version=version, projector_func=projector)
        except AggregateNotFoundError:
            return None

    def history(self, match_id: str, after: int, until: int) -> Iterator[StoredEntry]:
        return cast("Iterator[StoredEntry]", self.events.get(match_id, gt=after, lte=until))

    def store(
        self,
        writes: Sequence[Write],
        waiting: Callable[[], None],
        last: Callable[[Cursor], None] | None = None,
    ) -> None:
        """One transaction for them all. `waiting` is called once the rest is up to the database."""
        # `save` would first test each event against a runtime protocol, which is slow.
        events = [event for write in writes for event in write.events]
        self.events.put(events, writes=writes, waiting=waiting, last=last)
