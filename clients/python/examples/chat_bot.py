"""A chat bot for Linko, as two handlers that store nothing. docs/chat-bot.md explains it."""

import json
import os
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from standardwebhooks import Webhook

from linkhall_client import Handle, Linkhall, LinkhallError, models

hall = Linkhall(os.environ.get("LINKHALL_URL", "http://localhost:8000"), lang="en")
group = hall.group(os.environ["GROUP_ID"], os.environ["GROUP_KEY"])


class Post(NamedTuple):
    """A message for the chat, which shows only the first with each `id`."""

    id: str
    to: str
    text: str
    buttons: Mapping[str, str] = {}  # each label, with the message that a tap on it sends


def on_message(id: str, user: str, name: str, text: str) -> Post:
    """Answers a message in the chat."""
    try:
        return Post(id, user, answer(id, user, name, text))
    except LinkhallError as error:
        return Post(id, user, error.detail)
    except (TypeError, ValueError):
        return Post(id, user, "That is no move.")


def on_delivery(headers: Mapping[str, str], body: bytes) -> list[Post]:
    """Turns a webhook's delivery into posts. It raises if the signature is wrong."""
    signed = Webhook(os.environ["WEBHOOK_SECRET"]).verify(body, dict(headers))
    return posts_for(models.Delivery.from_dict(signed).data)


def answer(id: str, user: str, name: str, text: str) -> str:
    """A message's id is the idempotency key, so one that comes twice counts once."""
    verb, *rest = text.split(maxsplit=2)
    match [verb.lower(), *rest]:
        case ["new"]:
            opened = group.create_match("linko", visibility="private", idempotency_key=id)
            seat(opened, id, user, name)
            return f"Others can say: join {opened.id}"
        case ["join", match_id]:
            seat(group.match(match_id), id, user, name)
            return f"You are in. To begin, say: start {match_id}"
        case ["start", match_id]:
            group.match(match_id, user).view()  # which is refused to anyone with no seat
            group.match(match_id).send("table.start", idempotency_key=id)
            return "The cards are dealt."
        case ["move", match_id, command]:
            group.match(match_id, user).send(dict(json.loads(command)), idempotency_key=id)
            return "Done."
        case ["resign", match_id]:
            group.match(match_id, user).send("table.resign", stay=True, idempotency_key=id)
            return "You have resigned."
        case ["rematch", match_id]:
            rematch = group.match(match_id, user).rematch(rotate=True)
            return f"The rematch is open. To begin, say: start {rematch.id}"
        case ["matches"]:
            return "\n".join(f"{m.id}: {m.status}" for m in group.matches(user)) or "None yet."
        case ["standings"]:
            lines = (f"{s.name} won {s.won} of {s.played}" for s in group.standings())
            return "\n".join(lines) or "No results yet."
    return "Say: new, join ID, start ID, resign ID, rematch ID, matches or standings."


def seat(match: Handle, id: str, user: str, name: str) -> None:
    """A name at a table has 40 characters at most, and differs from the others there."""
    try:
        match.join(name.strip()[:40], member=user, idempotency_key=id)
    except LinkhallError as error:
        if error.code not in ("name_taken", "idempotency_key_reused"):  # the second, in a repeat
            raise
        tagged = f"{name.strip()[:33]} #{sha256(user.encode()).hexdigest()[:5]}"
        match.join(tagged, member=user, idempotency_key=id)


def posts_for(match: models.GroupMatch) -> list[Post]:
    """The ids depend only on the turn or the end, so hearing of one twice does no harm."""
    members = [player.member for player in match.players]
    if match.result:
        winners = " and ".join(match.players[seat].name for seat in match.result.winners)
        scores = zip(match.players, match.result.scores or (), strict=False)
        lines = [f"{player.name}: {score}" for player, score in scores]
        text = "\n".join([f"{winners or 'Nobody'} won {match.id}.", *lines])
        return [Post(f"{match.id} end {each}", each, text) for each in filter(None, members)]
    posts = []
    for member in filter(None, (members[seat] for seat in match.to_move)):
        view = group.match(match.id, member).view(actions=True)
        moves = {
            str(action.text): f"move {match.id} {json.dumps(action.command.to_dict())}"
            for action in view.actions or ()
        }
        if moves and view.state and view.state.game == "linko":  # else they have moved meanwhile
            hand = " ".join(view.state.hand or ())
            lines = [f"Your move in {match.id}. Your hand: {hand}."]
            for player, stack in zip(view.players, view.state.stacks, strict=True):
                lines.append(f"{player.name}'s top set: {' '.join(stack[-1]) if stack else 'none'}")
            text = "\n".join(lines)
            posts.append(Post(f"{match.id} {view.waiting_since} {member}", member, text, moves))
    return posts
