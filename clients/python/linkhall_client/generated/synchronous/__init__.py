# Written by `make generate` from asynchronous/__init__.py.
"""Handles that carry a token, requests that retry safely, and streams that resume."""

from linkhall_client.generated.synchronous.groups import Group
from linkhall_client.generated.synchronous.hall import Linkhall
from linkhall_client.generated.synchronous.handles import Handle, Match, Seat

__all__ = ["Group", "Handle", "Linkhall", "Match", "Seat"]
