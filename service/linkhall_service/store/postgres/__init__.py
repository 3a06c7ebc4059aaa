"""The store on PostgreSQL, for any number of nodes."""

from linkhall_service.store.errors import CannotOpen

try:
    import psycopg  # noqa: F401
except ImportError as error:  # where psycopg-binary has no wheel, libpq must come from the system
    _ADVICE = "Install PostgreSQL's client library for this Python's processor, or use SQLite"
    raise CannotOpen("given", f"psycopg found no libpq. {_ADVICE}") from error
