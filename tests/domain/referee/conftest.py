import csv
from importlib.resources import files

import pytest


@pytest.fixture(scope="session")
def decks():
    """Each deck's faces, as (text, colour, check)."""
    folder = files("linkhall_domain.games.links.decks")
    return {
        name: [
            (card[side], card["colour"], card[f"{side}_check"])
            for card in csv.DictReader((folder / f"{name}.csv").read_text("utf-8").splitlines())
            for side in ("front", "back")
        ]
        for name in ("en", "it")
    }
