"""What can go wrong in the store."""

from collections.abc import Iterable


class CannotOpen(Exception):
    """The database cannot be used. The message is one line for the operator, with no password."""

    def __init__(self, name: str, cause: object) -> None:
        super().__init__(f"Cannot use the database {name}: {one_line(cause)}.")


class Unavailable(Exception):
    """The store did not answer, so whether a write took place is not known."""


class TimedOut(Unavailable):
    """The database took too long. Whoever waited behind that call gives up with it."""


class UnreadableData(Unavailable):
    """The database answered with something that this release cannot read."""


class Purged(UnreadableData):
    """The operator erased the match while it was being read."""


class BrokenChain(UnreadableData):
    """A stored event is not the one that its head stands for."""

    def __init__(self, match_id: str, version: int) -> None:
        super().__init__(f"the chain of match {match_id} is broken at version {version}")


class BadStatement(Exception):
    """The database turned down what we asked of it. That is our fault, and no retry helps."""


class Stale(Exception):
    """Another writer was first, and nothing of this write was stored."""

    def __init__(self, match_ids: Iterable[str]) -> None:
        self.match_ids = frozenset(match_ids)
        super().__init__(", ".join(self.match_ids))


def one_line(cause: object) -> str:
    text = cause.strerror if isinstance(cause, OSError) and cause.strerror else str(cause)
    return " ".join(text.split()).rstrip(".")
