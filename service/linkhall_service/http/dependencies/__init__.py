"""What a handler may ask for, by the name of its parameter.

They are provided in the order of the handler's signature. So of two faults in a request, the one
that an earlier parameter finds is reported. Callers see that order: keep it in a released route.
"""

from litestar.di import Provide

from linkhall_service.http.dependencies import callers, inputs, keys
from linkhall_service.http.dependencies.injection import Injected, provide_services

__all__ = ["DEPENDENCIES", "Injected"]

DEPENDENCIES = {
    "services": Provide(provide_services),
    "params": Provide(inputs.provide_params),
    "payload": Provide(inputs.provide_payload),
    "upload": Provide(inputs.provide_upload),
    "match_id": Provide(inputs.provide_match_id),
    "language": Provide(inputs.provide_language),
    "last_event_id": Provide(inputs.last_event_id_of(most_digits=9)),
    "departure": Provide(inputs.provide_departure),
    "credential": Provide(callers.provide_credential),
    "sender": Provide(callers.provide_sender),
    "group_credential": Provide(callers.provide_group_credential),
    "token": Provide(callers.provide_token),
    "key": Provide(keys.provide_key),
    "secret_key": Provide(keys.provide_secret_key),
    "short_key": Provide(keys.provide_short_key),
    "match_key": Provide(keys.provide_match_key),
    "secret_match_key": Provide(keys.provide_secret_match_key),
    # These only let a request pass. A guard would run before the query is checked.
    "operator": Provide(callers.require_operator),
    "group_rate": Provide(callers.spend_group),
    "receipt_rate": Provide(callers.spend_receipt),
}
