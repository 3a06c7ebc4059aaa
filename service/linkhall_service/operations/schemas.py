"""Keeps an operation off a newer release's database, where it would miss tables or columns."""

from linkhall_service.store.database import Database
from linkhall_service.store.errors import CannotOpen
from linkhall_service.store.migrations import schema


def known_schema(database: Database) -> schema.Schema:
    with database.transaction(write=False) as cursor:
        found = schema.read(cursor)
    try:
        found.check_known()
    except schema.WrongSchema as error:
        raise CannotOpen(database.name, error) from None
    return found
