"""`verify` and `replay` end with a status on any file, also on one whose chain was made anew."""

from contextlib import nullcontext

from linkhall_service.audit.commands import replay, verify
from tests.audit.forgery import compact, rechain
from tests.audit.matches import audit_of, eventful, events_of, run

_BARE = b"bare\n"  # then a header, and events without their heads


def seeds():
    files = [audit_of(eventful(game, 1, steps=6)) for game in ("linko", "links-cruel", "rise")]
    bare = ([file.splitlines()[0], *map(compact, events_of(file))] for file in files)
    return [files[0], *(_BARE + b"\n".join(lines) for lines in bare)]


def check(content):
    if content.startswith(_BARE):
        header, *events = content.removeprefix(_BARE).split(b"\n")
        try:
            content = rechain(header, events)
        except (ValueError, LookupError, TypeError, RecursionError):
            content = header
    assert run(verify, content).exit_code in range(5)
    assert run(replay, content).exit_code in range(3)


def target():
    return nullcontext(check)
