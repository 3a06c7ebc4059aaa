"""Each target has `seeds()`, and a context `target()` whose function raises on a fault."""

TARGETS = ("decks", "workbooks", "playsets", "audits", "requests")
