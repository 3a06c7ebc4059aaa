"""Runs any game, and imports none: a `Registry` of them is handed to it."""
