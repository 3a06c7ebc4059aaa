"""Setting, reading and removing a group's webhook."""

from base64 import b64encode

from msgspec import Struct

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential
from linkhall_service.application.groups.rights import admit_writer, wrong_key
from linkhall_service.application.services import Services
from linkhall_service.budget.budget import BUDGET
from linkhall_service.store.callbacks import webhooks
from linkhall_service.store.callbacks.webhooks import Webhook


class WebhookSecret(Struct, frozen=True):
    """A webhook that was just set. Keep the secret, since it is not shown again."""

    url: str  #: The receiver's URL.
    secret: str  #: It signs each delivery. Give it to a Standard Webhooks library as it is.


async def put(
    services: Services, group_id: str, credential: Credential | None, url: str
) -> WebhookSecret:
    node, version = services.node, admit_writer(group_id, credential, _needs_key).keys.version
    callbacks = services.callbacks_to(url)
    secret, address = f"whsec_{b64encode(node.random_bytes(32)).decode()}", BUDGET.get().address
    if not await node.store.transact(webhooks.put, group_id, version, url, secret, address):
        raise wrong_key()
    callbacks.webhooks.wake()
    return WebhookSecret(url, secret)


async def get(services: Services, group_id: str, credential: Credential | None) -> Webhook:
    admit_writer(group_id, credential, _needs_key)
    if (found := await services.node.store.query(webhooks.read, group_id)) is None:
        raise Refusal("not_found", say("This group has no webhook."), reason="no_webhook")
    return found


async def delete(services: Services, group_id: str, credential: Credential | None) -> None:
    admit_writer(group_id, credential, _needs_key)
    await services.node.store.transact(webhooks.remove, group_id)


def _needs_key() -> Refusal:
    detail = say("Only the group's key may use its webhook.")
    return Refusal("forbidden", detail, reason="webhook_needs_group_key")
