"""Any XML in a workbook gives a deck or a refusal, read in the child process as on a server."""

import asyncio
from contextlib import closing, contextmanager, suppress

from linkhall_domain.games.links.decks.files import read_deck
from linkhall_domain.refusals import Refusal
from linkhall_service.application.uploads.parser_process import ParserProcess, TooCostly
from tests.workbooks import ods, ods_content, xlsx, xlsx_sheet


def seeds():
    sheet = xlsx_sheet({"A1": "front", "B1": "back", "A2": "Round", "B2": 1.5})
    return [sheet.encode(), ods_content([["Round", "Flat"]], repeats=2).encode(), xlsx(A=sheet)]


@contextmanager
def target():
    def check(data):
        if not data.startswith(b"PK"):
            data = ods(data) if b"table:" in data else xlsx(A=data)
        with suppress(Refusal, TooCostly):
            deck, _ = runner.run(parser.read(read_deck, data, ""))
            assert deck.cards

    with asyncio.Runner() as runner, closing(ParserProcess()) as parser:
        parser.most_seconds = 2
        yield check
