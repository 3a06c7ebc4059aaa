"""Rate limits, as token buckets on this node."""

from collections.abc import Callable, Hashable

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential
from linkhall_service.fair_queue import ADDRESS


class Rate:
    def __init__(self, per_second: int, burst: int, what: str, steady: Callable[[], float]) -> None:
        self._steady = steady
        self._cost = 1 / per_second
        self._credit = burst / per_second
        self._detail = say(
            "More than {most} {what} a second. Try again in a moment.", most=per_second, what=what
        )
        self._full_at: dict[Hashable, float] = {}
        self._tidy_at = 0.0

    def spend(self, who: Hashable) -> None:
        now = self._steady()
        full_at = max(self._full_at.get(who, now), now) + self._cost
        if full_at - now > self._credit + self._cost / 2:
            raise Refusal("rate_limited", self._detail, reason="rate_limited")
        self._full_at[who] = full_at
        if now > self._tidy_at:  # a full bucket is the same as none
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._tidy_at = now + self._credit


class Rates:
    """Each `spend_` method raises a Refusal if the caller is over that rate."""

    def __init__(self, steady: Callable[[], float], *, enabled: bool = True) -> None:
        self._enabled = enabled
        self._commands = Rate(100, 500, say("commands"), steady)
        self._creations = Rate(10, 200, say("new matches or uploads"), steady)
        self._receipts = Rate(20, 200, say("receipts"), steady)
        self._groups = Rate(1, 20, say("new groups or keys"), steady)
        self._group_commands = Rate(2_000, 10_000, say("commands"), steady)
        self._group_matches = Rate(100, 2_000, say("new matches"), steady)

    def spend_command(self, credential: Credential | None) -> None:
        if self._enabled and credential is not None:
            rate = self._commands if credential.group is None else self._group_commands
            rate.spend(credential.hash)

    def spend_creation(self, credential: Credential | None = None) -> None:
        if not self._enabled:
            return
        if credential is not None and credential.group is not None:
            self._group_matches.spend(credential.hash)
        else:
            self._creations.spend(ADDRESS.get())

    def spend_group(self) -> None:
        if self._enabled:
            self._groups.spend(ADDRESS.get())

    def spend_receipt(self) -> None:
        if self._enabled:
            self._receipts.spend(ADDRESS.get())
