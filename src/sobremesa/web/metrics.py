"""The server's figures, in Prometheus's format."""

from collections.abc import Iterator

from prometheus_client import CONTENT_TYPE_LATEST, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import CollectorRegistry

from sobremesa.web.site import Site

CONTENT_TYPE = CONTENT_TYPE_LATEST


def report(site: Site) -> bytes:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Figures(site))
    return generate_latest(registry)


class _Figures:
    def __init__(self, site: Site) -> None:
        self._site = site

    def collect(self) -> Iterator[Metric]:
        rooms, services = self._site.registry.in_memory, self._site.registry.services
        yield GaugeMetricFamily("sobremesa_rooms", "Rooms in memory", len(rooms))
        yield GaugeMetricFamily("sobremesa_sockets", "Open WebSockets", len(self._site.sockets))
        yield CounterMetricFamily("sobremesa_changes", "Changes stored", services.changes_stored)
        yield GaugeMetricFamily(
            "sobremesa_storage_last_failure_timestamp_seconds",
            "Unix time of the last database failure, or 0",
            services.storage_failed_at,
        )
