"""One change to the tables."""

from collections.abc import Callable

from msgspec import Struct

from linkhall_service.store.database import Cursor


class Migration(Struct, frozen=True, kw_only=True):
    """Its parts run in this order. It only adds, since older nodes may still use the database."""

    sql: tuple[str, ...] = ()  # for both kinds of database
    sqlite: tuple[str, ...] = ()
    postgres: tuple[str, ...] = ()
    fill: Callable[[Cursor], None] | None = None  # for rows that SQL alone cannot make
    # The tables that have rows though nobody has played. `copy` replaces those rows.
    prefilled: tuple[str, ...] = ()
    # A last resort, since it ends the rolling upgrade and the way back.
    locks_out_older_releases: bool = False
