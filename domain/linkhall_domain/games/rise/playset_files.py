"""What this package's `__init__.py` takes from `playsets/files.py`."""

from linkhall_domain.games.rise.playsets.files import built_in

__all__ = ["built_in"]
