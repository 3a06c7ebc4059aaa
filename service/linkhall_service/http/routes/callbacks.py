"""Where the server calls: a group's webhook, and a seat's Web Push."""

from typing import Annotated

from litestar import Controller, delete, get, put
from msgspec import Meta, Struct

from linkhall_service.application import push
from linkhall_service.application.access import Credential
from linkhall_service.application.groups import webhooks
from linkhall_service.application.groups.webhooks import WebhookSecret
from linkhall_service.application.push import PushKeys
from linkhall_service.application.services import Services
from linkhall_service.http.dependencies import Injected
from linkhall_service.http.dependencies.injection import AnyRequest
from linkhall_service.http.dependencies.inputs import ChangeQuery, Query
from linkhall_service.http.routes.groups import GroupId
from linkhall_service.refusals import no_such_language
from linkhall_service.store.callbacks.webhooks import Webhook

Url = Annotated[str, Meta(min_length=1, max_length=2_000)]


class NewWebhook(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a group's deliveries are to go."""

    url: Url  #: A public https URL, unless the server's operator allows others.


class PushSubscription(Struct, frozen=True, forbid_unknown_fields=True, rename="camel"):
    """What a browser's `PushSubscription` gives as JSON, and a language."""

    endpoint: Url  #: The URL at the browser's push service.
    keys: PushKeys  #: With them, only that browser can read a message.
    expiration_time: float | None = None  #: It is ignored: the push service says when it has ended.
    lang: str | None = None  #: The messages' language. Without it, the query's, or else English.


class EndpointQuery(ChangeQuery, frozen=True, kw_only=True):
    endpoint: Annotated[str, Meta(pattern="^[!-~]{1,2000}$")]  #: That of the subscription to end.


class WebhookController(Controller):
    path = "/v1/groups/{id:str}/webhook"
    tags = ("groups",)

    @put(opt={"errors": (403, 422, 429)})
    async def set_webhook(
        self,
        id: GroupId,
        params: Injected[Query],
        group_rate: Injected[None],
        group_credential: Injected[Credential | None],
        payload: Injected[NewWebhook],
        services: Injected[Services],
    ) -> WebhookSecret:
        """Set the group's webhook.

        Each call gives a new secret. A new webhook starts from now. One that the group has already
        goes on from where it stopped, also if it was no longer active.
        """
        return await webhooks.put(services, id, group_credential, payload.url)

    @get(opt={"errors": (403,)})
    async def get_webhook(
        self,
        id: GroupId,
        params: Injected[Query],
        group_credential: Injected[Credential | None],
        services: Injected[Services],
    ) -> Webhook:
        """See how the group's webhook is doing."""
        return await webhooks.get(services, id, group_credential)

    @delete(opt={"errors": (403, 429)})
    async def delete_webhook(
        self,
        id: GroupId,
        params: Injected[Query],
        group_credential: Injected[Credential | None],
        services: Injected[Services],
    ) -> None:
        """Remove the group's webhook, with all that it has yet to be sent."""
        await webhooks.delete(services, id, group_credential)


class PushController(Controller):
    path = "/v1/matches/{id:str}/push"
    tags = ("players",)

    @put(status_code=204, opt={"errors": (422, 429)})
    async def subscribe_to_push(
        self,
        request: AnyRequest,
        params: Injected[ChangeQuery],
        sender: Injected[Credential | None],
        payload: Injected[PushSubscription],
        match_id: Injected[str],
        services: Injected[Services],
    ) -> None:
        """Have a browser told when it is your move.

        It needs a player's token. A seat keeps its five newest subscriptions, also in a rematch.
        """
        lang, codes = payload.lang or params.lang or "en", services.languages.codes
        if lang not in codes:
            raise no_such_language(codes)
        # A push service wants to know whom to tell of trouble: the site that the browser came to.
        contact = f"https://{request.url.netloc[:255]}"
        await push.subscribe(
            services, match_id, sender, payload.endpoint, payload.keys, lang, contact
        )

    @delete(opt={"errors": (429,)})
    async def unsubscribe_from_push(
        self,
        params: Injected[EndpointQuery],
        sender: Injected[Credential | None],
        match_id: Injected[str],
        services: Injected[Services],
    ) -> None:
        """End one of your seat's subscriptions."""
        await push.unsubscribe(services, match_id, sender, params.endpoint)
