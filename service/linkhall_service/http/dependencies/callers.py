"""Who sends a request. The use cases decide what that caller may do."""

from collections.abc import Sequence

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential, needs_group_key
from linkhall_service.application.groups.rights import KEY_PREFIX, admit_creator, credential_of
from linkhall_service.application.rates import count_creation
from linkhall_service.application.services import Services
from linkhall_service.application.tokens import digest
from linkhall_service.budget.budget import BUDGET, Counted
from linkhall_service.http.dependencies.injection import AnyRequest, Injected
from linkhall_service.http.dependencies.inputs import MatchQuery

# Logins to a proxy, which passes them on. Any other scheme may be a token that was sent wrongly.
_PROXY_SCHEMES = frozenset({"basic", "digest", "negotiate", "ntlm"})


async def provide_credential(
    request: AnyRequest, params: Injected[MatchQuery], services: Injected[Services]
) -> Credential | None:
    """The caller of a match's route, by the bearer token or else by `watch`."""
    if (token := _bearer_of(request)) is not None:
        return await credential_for(services, token, params.member)
    if params.watch is not None:
        return Credential(digest(params.watch), in_url=True, member=params.member)
    if params.member is not None:
        raise needs_group_key()
    return None


async def provide_sender(
    credential: Injected[Credential | None], services: Injected[Services]
) -> Credential | None:
    """The caller of a route that counts toward the rate of commands."""
    services.command_rates.spend(credential)
    return credential


async def provide_creator(request: AnyRequest, services: Injected[Services]) -> Credential | None:
    """The caller who opens a match, which counts toward the rate of creations."""
    credential = await _creator_of(request, services)
    count_creation(credential)
    return credential


async def provide_group_credential(
    request: AnyRequest, services: Injected[Services]
) -> Credential | None:
    """The caller of a group's route, where `member` is only a filter."""
    token = _bearer_of(request)
    return None if token is None else await credential_for(services, token)


async def provide_token(request: AnyRequest) -> str | None:
    """The bearer token as it was sent, for a use case that may accept one that no longer works."""
    return _bearer_of(request)


async def require_operator(request: AnyRequest, services: Injected[Services]) -> None:
    """A private server lets only its operator pass."""
    if services.operator_key is not None:
        admit_creator(services, await _creator_of(request, services))


async def spend_group() -> None:
    BUDGET.get().count(Counted.GROUPS)


async def spend_receipt() -> None:
    BUDGET.get().count(Counted.RECEIPTS)


async def credential_for(services: Services, token: str, member: str | None = None) -> Credential:
    if token.startswith(KEY_PREFIX):
        return await credential_of(services, token, member)
    return Credential(digest(token), member=member)


async def _creator_of(request: AnyRequest, services: Services) -> Credential | None:
    """Most who create need no token, so an `Authorization` that holds none is passed over."""
    try:
        token = _bearer_of(request)
    except Refusal:
        return None
    return None if token is None else await credential_for(services, token)


def _bearer_of(request: AnyRequest) -> str | None:
    # A proxy may add its login beside the caller's header. The one that was sent last is first.
    headers: Sequence[str] = request.headers.getall("authorization", ())
    if headers and headers[0].partition(" ")[0].lower() == "bearer":
        headers = headers[:1]
    for header in reversed(headers):
        scheme, _, token = header.partition(" ")
        if scheme.lower() == "bearer":
            return token.strip()
        if scheme.lower() not in _PROXY_SCHEMES:
            detail = say("Send your token as `Authorization: Bearer <token>`.")
            raise Refusal("token_invalid", detail, reason="not_a_bearer_token")
    return None
