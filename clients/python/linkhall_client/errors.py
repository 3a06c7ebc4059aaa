"""The one exception that the client raises."""

from typing import Self

import httpx


class LinkhallError(Exception):
    """`code` is the API's, or `unreachable` when no server answered in time.

    `reason` tells apart the errors of one code, and `params` has the values in `detail`.
    After `unreachable` or `unavailable`, it is not known whether a command took effect.
    """

    def __init__(
        self,
        code: str,
        detail: str,
        status: int | None = None,
        *,
        reason: str | None = None,
        params: dict[str, str | int] | None = None,
    ) -> None:
        super().__init__(code, detail, status)
        self.code = code
        self.detail = detail
        self.status = status
        self.reason = reason or code
        self.params = params or {}

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"

    @classmethod
    def of(cls, response: httpx.Response) -> Self:
        status = response.status_code
        try:
            problem = response.json()
            code, detail = problem["code"], problem["detail"]
            return cls(
                code, detail, status, reason=problem.get("reason"), params=problem.get("params")
            )
        except (ValueError, LookupError, TypeError):
            detail = f"Something other than Linkhall answered, with status {status}."
            return cls("unreachable", detail, status)
