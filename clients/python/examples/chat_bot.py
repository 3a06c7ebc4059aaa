"""A chat bot for Linko that stores nothing. docs/groups.md explains it, and its chat."""

import json
import os
import sys
from contextlib import suppress
from math import inf
from threading import Thread

from linkhall_client import Linkhall, LinkhallError

hall = Linkhall(
    os.environ.get("LINKHALL_URL", "http://localhost:8000"), lang="en", retry_seconds=inf
)
group = hall.group(os.environ["GROUP_ID"], os.environ["GROUP_KEY"])


def post(id: str, to: str | None, text: str, buttons: dict[str, str]) -> None:
    sys.stdout.write(json.dumps({"id": id, "to": to, "text": text, "buttons": buttons}) + "\n")
    sys.stdout.flush()


def answer(id: str, user: str, name: str, text: str) -> str:
    """A message's id is the idempotency key, so one that comes twice counts once."""
    match text.split(maxsplit=2):
        case ["new"]:
            opened = group.create_match("linko", visibility="private", idempotency_key=id)
            opened.join(name, member=user, idempotency_key=id)
            return f"Others can say: join {opened.id}"
        case ["join", match_id]:
            group.match(match_id).join(name, member=user, idempotency_key=id)
            return f"You are in. To begin, say: start {match_id}"
        case ["start", match_id]:
            group.match(match_id, user).view()  # which is refused to anyone with no seat
            group.match(match_id).send("table.start", idempotency_key=id)
            return "The cards are dealt."
        case ["move", match_id, command]:
            group.match(match_id, user).send(dict(json.loads(command)), idempotency_key=id)
            return "Done."
        case ["matches"]:
            return "\n".join(f"{m.id}: {m.status}" for m in group.matches(user)) or "None yet."
        case ["table"]:
            lines = (f"{s.name} won {s.won} of {s.played}" for s in group.standings())
            return "\n".join(lines) or "No results yet."
    return "Say: new, join ID, start ID, matches or table."


def call_players() -> None:
    """With no cursor, the feed begins with every match, so a restart misses nobody's turn."""
    for changes in group.updates():
        for match in changes.matches:
            for member in filter(None, (match.players[seat].member for seat in match.to_move)):
                with suppress(LinkhallError):  # it may have been purged since
                    actions = group.match(match.id, member).actions()
                    moves = {
                        str(a.text): f"move {match.id} {json.dumps(a.command.to_dict())}"
                        for a in actions
                    }
                    post(f"{match.id} {match.version}", member, f"Your move in {match.id}.", moves)


Thread(target=call_players, daemon=True).start()
for message in map(json.loads, sys.stdin):
    try:
        reply = answer(**message)
    except (LinkhallError, TypeError, ValueError) as error:
        reply = error.detail if isinstance(error, LinkhallError) else "That is no move."
    post(message["id"], message["user"], reply, {})
