"""What the state keeps of the pilots' words: their names, and enough to notice crossed saves."""

from hashlib import blake2b

from msgspec import Struct
from msgspec.structs import replace

from linkhall_domain.games.rise import events
from linkhall_domain.tuples import put

_DIGEST = 8  # bytes


class RiseNames(Struct, frozen=True):
    """The names that the pilots gave. Each is null until then."""

    story: str | None  #: The story's, which stands for the match's title in the notes.
    pilots: tuple[str | None, ...]  #: By seat.
    scenes: tuple[str | None, ...]  #: From scene 1, up to the last that ever had one.

    def of_scene(self, number: int) -> str | None:
        return self.scenes[number - 1] if number <= len(self.scenes) else None

    def after(self, event: events.Named) -> "RiseNames":
        if event.scene is not None:
            scenes = self.scenes + (None,) * (event.scene - len(self.scenes))
            return replace(self, scenes=put(scenes, event.scene - 1, event.text))
        if event.subject == "pilot":
            return replace(self, pilots=put(self.pilots, event.seat, event.text))
        return replace(self, story=event.text)


UNNAMED = RiseNames(None, (None, None), ())


class Wordings(Struct, frozen=True):
    """Texts that are numbered from 1. It keeps digests, since a story can take megabytes."""

    digests: bytes = b""

    def reads(self, number: int, text: str) -> bool:
        return self.digests[(number - 1) * _DIGEST : number * _DIGEST] == _digest(text)

    def put(self, number: int, text: str | None) -> "Wordings":
        before, after = self.digests[: (number - 1) * _DIGEST], self.digests[number * _DIGEST :]
        return Wordings(before + _digest(text or "") + after)


def _digest(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=_DIGEST).digest()
