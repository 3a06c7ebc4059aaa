"""Finds the games that this installation has."""

from linkhall_domain.engine.registry import Registry
from linkhall_domain.games import BUILT_IN


def find_games() -> Registry:
    return Registry(BUILT_IN)
