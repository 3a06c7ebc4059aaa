"""Any XML in a workbook gives a deck or a refusal, read in a worker process as on a server."""

import asyncio
from contextlib import closing, contextmanager, suppress
from functools import partial

from linkhall_domain.games.links.decks.files import read_deck
from linkhall_domain.refusals import Refusal
from linkhall_service.application.materials import MOST_MEMORY
from linkhall_service.application.workers.files import read_file
from linkhall_service.application.workers.pool import TooCostly, WorkerPool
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
            job = partial(read_file, read_deck, data, "")
            deck, *_ = runner.run(workers.run(job, most_seconds=2, most_memory=MOST_MEMORY))
            assert deck.cards

    with asyncio.Runner() as runner, closing(WorkerPool()) as workers:
        yield check
