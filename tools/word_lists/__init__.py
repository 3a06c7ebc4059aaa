"""Derives the referee's word lists from public lexical data. docs/referee.md has the command."""
