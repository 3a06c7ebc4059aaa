"""The calls that the server makes by itself: webhooks and Web Push."""

from linkhall_service.callbacks.push import Pusher
from linkhall_service.callbacks.sender import Sender
from linkhall_service.callbacks.webhooks import Deliverer
from linkhall_service.languages import Languages
from linkhall_service.runtime.node import Node


class Callbacks:
    """Webhooks and Web Push with their sender. Their jobs start and stop with the node's."""

    def __init__(self, node: Node, sender: Sender, languages: Languages, push_seed: bytes) -> None:
        self.sender = sender
        self.webhooks = Deliverer(node, sender)
        self.push = Pusher(node, sender, languages, push_seed)
