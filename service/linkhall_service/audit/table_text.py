"""The table at one moment, in words. A game draws its own view, or else its fields are listed."""

from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.views import Views, You, identify
from linkhall_service.audit.verdict import tell_result

_WIDTH = 80


def tell_table(match: Match, seat: int | None) -> list[str]:
    """What everyone saw, then what each seat, or just `seat`, saw besides."""
    views, players = Views(match, match.at), match.table.players
    names, public = [player.name for player in players], views.of(You())
    lines = [f"The table after version {match.version}, at {public.now}"]
    lines.append(f"  status: {public.status}{', paused' * public.paused}")
    for each in public.players:
        gone = ", removed" if each.kicked else ", left" * each.left
        lines.append(f"  seat {each.seat}{gone}: {each.name}")
    if public.waiting_for:
        lines.append(f"  waiting for: {', '.join(names[one] for one in public.waiting_for)}")
    if public.result is not None:
        lines.append(f"  result: {tell_result(public.result, names)}")
    if public.state is None:
        return lines
    lines += ["", "Everyone sees", *(f"  {line}" for line in _drawn(match, public.state, names))]
    for own_seat, player in enumerate(players):
        if seat in (None, own_seat):
            own = _drawn(match, views.of(identify(match, player.id)).state, names, public.state)
            lines += ["", f"Seat {own_seat}, {player.name}, also sees"]
            lines += [f"  {line}" for line in own or ["nothing"]]
    return lines


def _drawn(match: Match, seen: object, names: list[str], but: object = None) -> list[str]:
    """A game's view, less what the view `but` shows too."""
    if (draw := match.game.draw) is not None:
        known = set(draw(but, names)) if but else set()
        return [line for line in draw(seen, names) if line not in known]
    fields, others = (to_builtins(view or {}, enc_hook=str) for view in (seen, but))
    return list(
        _fields({name: value for name, value in fields.items() if value != others.get(name)})
    )


def _fields(fields: dict[str, Any]) -> Iterator[str]:
    for name, value in fields.items():
        label = f"{name.replace('_', ' ')}:"
        if value is None:
            continue
        if _is_list(value) and any(_is_list(item) or isinstance(item, dict) for item in value):
            yield label
            yield from (f"  {place}: {_inline(item)}" for place, item in enumerate(value))
        elif isinstance(value, dict) and len(_inline(value)) > _WIDTH:
            yield label
            yield from (f"  {line}" for line in _fields(value))
        else:
            yield f"{label} {_inline(value)}"


def _inline(value: Any, *, nested: bool = False) -> str:
    if isinstance(value, dict) and isinstance(value.get("text"), str):
        # A face or a passage is known by its words.
        rest = {name: item for name, item in value.items() if name != "text"}
        return f"“{value['text']}” {_inline(rest, nested=True)}"
    if isinstance(value, dict):
        known = ((name.replace("_", " "), item) for name, item in value.items() if item is not None)
        text = "; ".join(f"{name} {_inline(item, nested=True)}" for name, item in known)
    elif _is_list(value):
        text = ", ".join(_inline(item, nested=True) for item in value)
    elif isinstance(value, bool):
        return "yes" if value else "no"
    else:
        return "none" if value is None else str(value)
    return f"({text})" if nested and text else text or "none"


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)
