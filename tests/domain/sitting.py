"""`Sitting` and its tools, where release 1.0.0 had them."""

from linkhall_domain.testing.sitting import HOST, NAMES, NOON, Sitting, as_json, refused, types

__all__ = ["HOST", "NAMES", "NOON", "Sitting", "as_json", "refused", "types"]
