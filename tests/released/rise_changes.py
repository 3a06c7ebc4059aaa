"""Where RISE is meant to show something else than release 1.0.0 did."""

import re

from markupsafe import escape
from msgspec import json

NEW_IN_THE_STATE = ("playset_name", "partial_from", "extra_cancelled", "names")
NAME = "Two in the Harness"
CREDIT = "Written for Linkhall. These are not the combinations or prompts of Riley Rethal's LINK."
PLAYSET = f"The prompts are from the playset “{NAME}”."
NO_CHANGES = {"passages": [], "notes": [], "pilots": [], "subjects": [], "taken_out": 0}
FIELDS = {"playset_name": NAME, "playset_credit": CREDIT, "changed_after_end": NO_CHANGES}
NEW_IN_THE_NOTES = {
    "the markdown notes": f"\n{PLAYSET} {CREDIT}\n",
    "the html notes": f'<p class="small">{PLAYSET} <bdi class="typed">{escape(CREDIT)}</bdi></p>\n',
    "the json notes": f",{json.encode(FIELDS).decode()[1:-1]}",
}
GAINED = re.compile(
    r"""
      ^(?:author|date|lang):\ .*\n
    | ,"(?:pilot_name|name)":null | ,"broke_off":(?:null|\{.*?\]\})
    | \n\#\#\ How\ things\ stood\n\n(?:.+\n)+
    | :not\(\.lines\) | (?<=typed)\ lines | ^/\*\ Verse(?:.+\n){4}
    """,
    re.VERBOSE | re.MULTILINE,
)
BROKE_OFF = re.compile(
    r'<section id="ending">\n<div class="opening">\n<h2>How things stood.*?</div>\n'
    r"(<figure.*?</figure>\n)?</section>\n",
    re.DOTALL,
)


def undone(name, text):
    """What this checkout shows, less what the release did not have."""
    if name.startswith("the view"):
        view = json.decode(text)
        for field in NEW_IN_THE_STATE if view["state"] else ():
            del view["state"][field]
        return json.encode(view).decode()
    for notes, addition in NEW_IN_THE_NOTES.items():
        if name.startswith(notes):
            text = BROKE_OFF.sub(
                lambda found: f"{found[1]}\n" if found[1] else "", GAINED.sub("", text)
            )
            assert text.count(addition) == 1
            return text.replace(addition, "")
    return text
