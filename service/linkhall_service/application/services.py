"""What every use case is given."""

from msgspec import Struct, field

from linkhall_domain.engine.registry import Registry
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.rates import CommandRates
from linkhall_service.application.workers.pool import WorkerPool
from linkhall_service.budget.budget import Budgets
from linkhall_service.budget.fair_queue import FairQueue
from linkhall_service.callbacks import Callbacks
from linkhall_service.languages import Languages
from linkhall_service.runtime.node import Node
from linkhall_service.signing.signed_notes import SigningKey


class Services(Struct, frozen=True):
    games: Registry
    node: Node
    budgets: Budgets
    command_rates: CommandRates
    signing_key: SigningKey
    languages: Languages
    callbacks: Callbacks | None = None  # None on a server that calls nobody
    operator_key: bytes | None = None  # its hash, on a server where not everyone may create
    # Uploads, notes and views of the past. With two slots, one address cannot hold up the others.
    long_jobs: FairQueue = field(default_factory=lambda: FairQueue(slots=2))
    workers: WorkerPool = field(default_factory=WorkerPool)

    def callbacks_to(self, url: str) -> Callbacks:
        """Raises a Refusal if the server will plainly never call that URL."""
        if self.callbacks is None:
            detail = say("This server's operator has turned webhooks and Web Push off.")
            raise Refusal("invalid_url", detail, reason="callbacks_off")
        self.callbacks.sender.destinations.check(url)
        return self.callbacks
