"""The built-in decks, and the reader of deck files."""
