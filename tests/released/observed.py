"""Takes one step in a match, and writes down all that users could see of it.

Both a release and this checkout run this file, so it imports only what both have.
"""

import copy

from msgspec import json

from linkhall_domain.refusals import Refusal
from tests.domain.sitting import HOST
from tests.notes.readers import FORMATS, document


def take(sitting, step, tell):
    """Returns what was seen, as texts by name. A step is one of:

    {"join": {"name": "Ada"}}, {"wait": seconds}, {"who": seat, "send": command},
    {"look": "match"} and {"look": "notes"}. With "trial", it is taken on a copy of the match.
    `tell(match, event)` gives an event's sentence, which each side finds in its own way.
    """
    if step.get("trial"):
        sitting = copy.copy(sitting)
        sitting.entries = list(sitting.entries)
    if "look" in step:
        return dict(_notes(sitting) if step["look"] == "notes" else _match(sitting, tell, after=0))
    before = len(sitting.entries)
    try:
        if "join" in step:
            sitting.join(**step["join"])
        elif "wait" in step:
            sitting.wait(step["wait"])
        else:
            sitting.send(step["who"], step["send"])
    except Refusal as refusal:
        answer = f"{refusal.code}: {refusal.detail}"
        return {"the answer": answer, "the head": sitting.entries[-1].head.hex()}
    return {"the answer": "accepted", **dict(_match(sitting, tell, after=before))}


def _match(sitting, tell, after):
    entries = sitting.entries[after:]
    yield "the stored events", b"\n".join(entry.json for entry in entries).decode()
    yield "the heads", " ".join(entry.head.hex() for entry in entries)
    for who, viewer in _viewers(sitting).items():
        shown = [entry.record.data.show(sitting.you(who).seat) for entry in entries]
        yield f"the events shown to {viewer}", _text(shown)
        yield f"the sentences told to {viewer}", _text([str(tell(sitting.match, e)) for e in shown])
        yield f"the view of {viewer}", _text(sitting.view(who))
        yield f"the actions of {viewer}", _text(sitting.actions(who))


def _notes(sitting):
    """For a spectator and for one player, since a page takes long to write."""
    seats = [who for who in _viewers(sitting) if who != HOST][:2]
    for seat in seats:
        for format in FORMATS:
            notes = document(sitting, format, seat)
            text = f"{notes.filename}\n{notes.media_type}\n{notes.body.decode()}"
            yield f"the {format} notes of {_viewers(sitting)[seat]}", text
    if sitting.match.game.id == "rise":
        for format in FORMATS:
            notes = document(sitting, format, mechanics=False, markup=True)
            yield f"the {format} notes with markup and no mechanics", notes.body.decode()


def _viewers(sitting):
    """No token reaches a bot's seat. Those who left can still read."""
    players = enumerate(sitting.match.table.players)
    people = {seat: f"seat {seat}" for seat, player in players if player.level is None}
    return {None: "a spectator", HOST: "the host", **people}


def _text(value):
    return json.encode(value).decode()
