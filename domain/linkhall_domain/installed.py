"""Finds the games that this installation has."""

from importlib.metadata import EntryPoint, entry_points

from linkhall_domain.engine.registry import Registry

GROUP = "linkhall.games"
# As pyproject.toml declares it.
OWN = EntryPoint("built-in", "linkhall_domain.games:BUILT_IN", GROUP)


def find_games() -> Registry:
    """Linkhall's own games, then those of other packages by their entry points' names."""
    # A clone that was installed before it declared its games must not lose them.
    others = [point for point in entry_points(group=GROUP) if point.value != OWN.value]
    named = [point.load() for point in (OWN, *sorted(others, key=lambda point: point.name))]
    return Registry(game for each in named for game in (each if type(each) is tuple else [each]))
