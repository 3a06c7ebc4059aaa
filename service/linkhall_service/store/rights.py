"""Which tokens work in a match.

A match and its rematches are a chain. A match's events say which tokens were granted, and a rematch
copies those. What has taken their place since is kept once for the whole chain.
"""

from collections.abc import Sequence
from hashlib import blake2s
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

TokenKind = Literal["host", "invite", "spectator", "player", "watch"]

INVITE = "invite"  # the holder of the invite and spectator tokens, which are replaced together


class Grant(Struct, frozen=True, omit_defaults=True):
    """What a token gives. Only its hash is kept."""

    hash: bytes
    kind: TokenKind
    player: str | None = None
    generation: int = 0  # how often its group had revoked all tokens when it was made


class Replacement(Struct, frozen=True, omit_defaults=True):
    """What one holder has in place of the tokens that were granted. It may be nothing."""

    grants: tuple[Grant, ...]
    spectator_seed: str = ""


class Revocation(Struct, frozen=True):
    """One change to a chain's rights."""

    version: int  # the chain's, after it
    replacements: dict[str, Replacement]  # by holder


class Replaced(Struct, frozen=True):
    version: int  # of the revocation
    by: Replacement


class Rights(Struct, frozen=True):
    chain_id: str
    granted: tuple[Grant, ...] = ()
    granted_seed: str = ""  # of the spectator token among them
    version: int = 0  # the chain's, up to which every revocation is known
    replaced: dict[str, Replaced] = {}  # by holder
    # Releases up to 1.1.0 granted one player other tokens in other matches of a chain.
    aliases: dict[str, str] = {}
    keys_version: int | None = None  # of the group's keys, as of which `generation` is known
    generation: int = 0

    @classmethod
    def of_chain(cls, salt: bytes) -> Self:
        return cls(chain_id_of(salt))

    def holders(self) -> dict[str, str]:
        """Each person's name in the chain, by player id. A rematch may give a leaver's id anew."""
        names = {
            grant.player: grant.hash.hex()
            for grant in self.granted
            if grant.player is not None and grant.kind == "player"
        }
        return {player: self.aliases.get(name, name) for player, name in names.items()}

    def working(self) -> dict[bytes, Grant]:
        """The tokens that work now, by hash."""
        grants = self.granted
        if self.replaced:
            places = {**self.holders(), "invite": INVITE, "spectator": INVITE}
            gone = {place: holder for place, holder in places.items() if holder in self.replaced}
            kept = (grant for grant in grants if _place(grant) not in gone)
            new = (self.replaced[holder].by.grants for holder in set(gone.values()))
            grants = (*kept, *(grant for some in new for grant in some))
        return {grant.hash: grant for grant in grants if grant.generation >= self.generation}

    def spectator_seed(self) -> str:
        """With the salt, it gives the spectator token. A group's revocation makes a new one."""
        replaced = self.replaced.get(INVITE)
        seed = self.granted_seed if replaced is None else replaced.by.spectator_seed
        if self.generation and all(grant.kind != "spectator" for grant in self.working().values()):
            return f"{seed} generation {self.generation}"
        return seed

    def with_grants(self, grants: Sequence[Grant], spectator_seed: str | None) -> Self:
        places = set(map(_place, grants))
        kept = (grant for grant in self.granted if _place(grant) not in places)
        seed = spectator_seed or self.granted_seed
        return replace(self, granted=(*kept, *grants), granted_seed=seed)

    def with_revocation(self, revocation: Revocation) -> Self:
        """Adds a revocation from the match's own events. Any that it skips were made elsewhere."""
        version = revocation.version
        if version <= self.version:
            return self
        new = {holder: Replaced(version, by) for holder, by in revocation.replacements.items()}
        known = version if version == self.version + 1 else self.version
        return replace(self, version=known, replaced=self.replaced | new)


def chain_id_of(salt: bytes) -> str:
    """In every release, the matches of a chain share their salt."""
    return blake2s(salt, digest_size=16, person=b"chain").hexdigest()


def _place(grant: Grant) -> str:
    return grant.player or grant.kind
