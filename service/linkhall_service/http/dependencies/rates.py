"""Charges a request to the rate of its token, or of its client's address."""

from contextvars import ContextVar

from linkhall_service.application.access import Credential
from linkhall_service.application.services import Services
from linkhall_service.http.dependencies.injection import Injected

client_address: ContextVar[str | None] = ContextVar("client_address")


def spend_command(services: Services, credential: Credential | None) -> None:
    if (rates := services.rates) is not None and credential is not None:
        rate = rates.commands if credential.group is None else rates.group_commands
        rate.spend(credential.hash)


def spend_creation(services: Services, credential: Credential | None) -> None:
    if (rates := services.rates) is None:
        return
    if credential is not None and credential.group is not None:
        rates.group_matches.spend(credential.hash)
    else:
        rates.creations.spend(client_address.get())


async def spend_group(services: Injected[Services]) -> None:
    if services.rates is not None:
        services.rates.groups.spend(client_address.get())


async def spend_receipt(services: Injected[Services]) -> None:
    if services.rates is not None:
        services.rates.receipts.spend(client_address.get())
