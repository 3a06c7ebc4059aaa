"""Where RISE is meant to show something else than release 1.0.0 did."""

from msgspec import json

NEW_IN_THE_STATE = ("playset_name", "partial_from", "extra_cancelled")


def undone(name, text):
    """What this checkout shows, less what the release did not have."""
    if name.startswith("the view"):
        view = json.decode(text)
        for field in NEW_IN_THE_STATE if view["state"] else ():
            del view["state"][field]
        return json.encode(view).decode()
    return text
