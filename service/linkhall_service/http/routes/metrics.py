"""`/metrics`, for Prometheus."""

import asyncio
from collections.abc import Iterator
from functools import cache
from http import HTTPMethod

from litestar import get
from litestar.handlers import HTTPRouteHandler
from prometheus_client import (
    CollectorRegistry,
    Histogram,
    Metric,
    ProcessCollector,
    disable_created_metrics,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from linkhall_service import VERSION
from linkhall_service.callbacks import Callbacks
from linkhall_service.callbacks.sender import Sender
from linkhall_service.runtime.node import Node

_LABELS = ("method", "route", "status")
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0)
_METHODS = frozenset(method.value for method in HTTPMethod)


class Metrics:
    """A node's metrics. No label holds anything that a caller chose."""

    def __init__(self, node: Node, callbacks: Callbacks | None) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = CollectorRegistry()
        seconds = Histogram(
            "linkhall_request_seconds",
            "From a request to the end of its reply.",
            _LABELS,
            registry=None,
            buckets=_BUCKETS,
        )
        # Finding a series by its labels takes longer than adding to it.
        self._series = cache(seconds.labels)
        self.registry.register(_RequestCollector(seconds))
        self.registry.register(_NodeCollector(node))
        if callbacks is not None:
            self.registry.register(_CallCollector(callbacks.sender))
        ProcessCollector(registry=self.registry)

    def observe(self, method: str, route: str | None, status: int, seconds: float) -> None:
        method = method if method in _METHODS else "other"
        self._series(method, route or "other", status).observe(seconds)


class _RequestCollector(Collector):
    """The histogram counts the requests already, so no request pays for a counter as well."""

    def __init__(self, seconds: Histogram) -> None:
        self._seconds = seconds

    def collect(self) -> Iterator[Metric]:
        requests = CounterMetricFamily("linkhall_requests", "Requests that ended.", labels=_LABELS)
        [seconds] = self._seconds.collect()
        for sample in seconds.samples:
            if sample.name.endswith("_count"):
                requests.add_metric([sample.labels[name] for name in _LABELS], sample.value)
        yield from (requests, seconds)


class _NodeCollector(Collector):
    def __init__(self, node: Node) -> None:
        self._node = node

    def collect(self) -> Iterator[Metric]:
        node, counts = self._node, self._node.store.writer
        for name, about, value in (
            ("store_up", "Whether the store answered the last jobs.", node.scheduler.store_answers),
            ("live_matches", "Matches in memory.", len(node.cache)),
            ("readers", "Open streams and long polls.", node.count_subscribers()),
            ("timers", "Deadlines that this node waits for.", len(node.matches.timers)),
        ):
            yield GaugeMetricFamily(f"linkhall_{name}", about, value)
        for name, about, value in (
            ("writes", "Commands and timers stored.", counts.writes),
            ("transactions", "Commits that those writes shared.", counts.transactions),
            ("conflicts", "Writes judged again after another's.", counts.conflicts),
            ("timeouts", "Calls that the database left unanswered.", node.store.threads.timeouts),
        ):
            yield CounterMetricFamily(f"linkhall_store_{name}", about, value)
        release = GaugeMetricFamily("linkhall_info", "The release.", labels=["version"])
        release.add_metric([VERSION], 1)
        yield release


class _CallCollector(Collector):
    def __init__(self, sender: Sender) -> None:
        self._counts = sender.counts

    def collect(self) -> Iterator[Metric]:
        for name, about, taken in (
            ("deliveries", "Calls that their receiver took.", True),
            ("delivery_failures", "Calls that failed.", False),
        ):
            family = CounterMetricFamily(f"linkhall_{name}", about, labels=["kind"])
            for kind in ("webhook", "push"):
                family.add_metric([kind], self._counts[kind, taken])
            yield family


def metrics_route(metrics: Metrics) -> HTTPRouteHandler:
    one_at_a_time = asyncio.Lock()

    @get("/metrics", media_type="text/plain; version=0.0.4")
    async def get_metrics() -> bytes:
        # Not as a step of the store's, so that a node can be watched while its database hangs.
        async with one_at_a_time:
            return await asyncio.to_thread(generate_latest, metrics.registry)

    return get_metrics
