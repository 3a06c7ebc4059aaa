"""Decks and playsets that people bring."""
