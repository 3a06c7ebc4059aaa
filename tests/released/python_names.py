"""The public Python names, each written as `module:name` or `module:name.member`."""

import pkgutil
import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs/python-names.md"


def listed():
    rows = re.findall(r"^\| `([\w.]+)` \| (.*) \|$", PAGE.read_text(), re.MULTILINE)
    return sorted(
        f"{module}:{name}" for module, names in rows for name in re.findall("`(.+?)`", names)
    )


def exists(name):
    module, _, path = name.partition(":")
    owner, _, member = path.rpartition(".")
    # A dataclass's field with no default is no attribute of its class.
    fields = getattr(_find(f"{module}:{owner}"), "__dataclass_fields__", ())
    return member in fields or any(_find(way) is not None for way in (name, f"{module}.{path}"))


def _find(name):
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return None
