"""Handles that carry a token, requests that retry safely, and streams that resume."""

from linkhall_client.asynchronous.groups import AsyncGroup
from linkhall_client.asynchronous.hall import AsyncLinkhall
from linkhall_client.asynchronous.handles import AsyncHandle, AsyncMatch, AsyncSeat

__all__ = ["AsyncGroup", "AsyncHandle", "AsyncLinkhall", "AsyncMatch", "AsyncSeat"]
