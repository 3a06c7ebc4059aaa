"""Stand-ins for "that of any game", in the structs that hold one.

msgspec decodes a union only if it is given every member, and the engine knows no game. So those
structs are generic, and `Registry.fill` puts the unions in.
"""

from typing_extensions import TypeVar

from linkhall_domain.messages import Command, Event, Material, Rules

AnyRules = TypeVar("AnyRules", bound=Rules, default=Rules, covariant=True)
AnyMaterial = TypeVar("AnyMaterial", bound=Material, default=Material, covariant=True)
AnyEvent = TypeVar("AnyEvent", bound=Event, default=Event, covariant=True)
AnyCommand = TypeVar("AnyCommand", bound=Command, default=Command, covariant=True)
