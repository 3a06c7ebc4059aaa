"""`/metrics`, for Prometheus."""

from collections.abc import Iterator
from itertools import accumulate

from litestar import get
from litestar.handlers import HTTPRouteHandler
from prometheus_client import CollectorRegistry, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from linkhall_service import VERSION
from linkhall_service.http.traffic import BOUNDS, Traffic
from linkhall_service.runtime.node import Node


class _Collector(Collector):
    def __init__(self, traffic: Traffic, node: Node) -> None:
        self._traffic = traffic
        self._node = node

    def collect(self) -> Iterator[Metric]:
        yield from self._requests()
        node, counts = self._node, self._node.store.writer
        for name, about, value in (
            (
                "store_up",
                "Whether the store answered the last round.",
                node.scheduler.store_answers,
            ),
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

    def _requests(self) -> Iterator[Metric]:
        labels = ["method", "route", "status"]
        counts = CounterMetricFamily("linkhall_requests", "Requests that ended.", labels=labels)
        times = HistogramMetricFamily(
            "linkhall_request_seconds", "From a request to the end of its reply.", labels=labels
        )
        for (method, route, status), (*buckets, seconds) in self._traffic.tallies.items():
            values = [method, route, str(status)]
            counts.add_metric(values, sum(buckets))
            bounds = [*map(str, BOUNDS), "+Inf"]
            times.add_metric(values, list(zip(bounds, accumulate(buckets), strict=True)), seconds)
        yield from (counts, times)


def metrics_route(traffic: Traffic, node: Node) -> HTTPRouteHandler:
    registry = CollectorRegistry()
    registry.register(_Collector(traffic, node))
    ProcessCollector(registry=registry)

    @get("/metrics", media_type="text/plain; version=0.0.4")
    async def get_metrics() -> bytes:
        return generate_latest(registry)

    return get_metrics
