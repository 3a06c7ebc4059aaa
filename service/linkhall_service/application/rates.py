"""How often a caller may ask for something. Commands go by the token, all else by the address."""

from collections.abc import Callable

from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential
from linkhall_service.budget.buckets import Bucket
from linkhall_service.budget.budget import BUDGET, Counted, too_often

_FOR_A_TOKEN = 100  # commands a second
_FOR_A_GROUPS_KEY = 2_000
_BURST_SECONDS = 5


class CommandRates:
    def __init__(self, steady: Callable[[], float], *, enabled: bool = True) -> None:
        self._enabled = enabled
        self._steady = steady
        self._buckets: dict[bytes, Bucket] = {}
        self._tidy_at = 0.0

    def spend(self, credential: Credential | None) -> None:
        """Raises OverBudget if that token sends too many."""
        if not self._enabled or credential is None:
            return
        rate = _FOR_A_TOKEN if credential.group is None else _FOR_A_GROUPS_KEY
        if (bucket := self._buckets.get(credential.hash)) is None:
            self._tidy()
            bucket = self._buckets[credential.hash] = Bucket(rate, _BURST_SECONDS, self._steady)
        if not bucket.take():
            raise too_often(rate, say("commands"))

    def _tidy(self) -> None:
        if (now := self._steady()) > self._tidy_at:  # a full bucket is the same as none
            self._buckets = {key: each for key, each in self._buckets.items() if not each.is_full}
            self._tidy_at = now + _BURST_SECONDS


def count_creation(credential: Credential | None) -> None:
    """Counts a new match, a rematch or an upload. All the groups of an address share one rate."""
    in_group = credential is not None and credential.group is not None
    BUDGET.get().count(Counted.GROUP_MATCHES if in_group else Counted.CREATIONS)
