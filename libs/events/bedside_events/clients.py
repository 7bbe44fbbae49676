"""kafka-python clients, without the defaults that lose events.

All that opens one blocks, and raises `KafkaError` when no broker answers in time.
"""

import ssl
from contextlib import ExitStack, closing
from typing import Any

from kafka import KafkaAdminClient, KafkaConsumer, KafkaProducer
from kafka.net.compat import KafkaNetClient

from bedside_events.settings import KafkaSettings
from bedside_serving.errors import BedsideError


def open_producer(settings: KafkaSettings) -> KafkaProducer:
    timeout_ms = int(settings.request_timeout_seconds * 1000)
    return _construct(
        KafkaProducer,
        **_connection(settings),
        acks="all",
        # Repeats are dropped by event id, which also covers a relay that restarts. One request
        # at a time keeps a patient's events in order without the broker's producer state.
        enable_idempotence=False,
        max_in_flight_requests_per_connection=1,
        batch_size=256 * 1024,
        max_block_ms=timeout_ms,
        request_timeout_ms=timeout_ms,
        delivery_timeout_ms=2 * timeout_ms,
    )


def open_consumer(settings: KafkaSettings) -> KafkaConsumer:
    """A member of the group, which starts from the oldest event and commits only when told."""
    session_ms = int(settings.session_timeout_seconds * 1000)
    return _construct(
        KafkaConsumer,
        settings.topic,
        **_connection(settings),
        group_id=settings.group,
        enable_auto_commit=False,
        auto_offset_reset="earliest",
        fetch_max_wait_ms=100,
        session_timeout_ms=session_ms,
        heartbeat_interval_ms=session_ms // 10,
        max_poll_interval_ms=max(60_000, session_ms),
        request_timeout_ms=session_ms + int(settings.request_timeout_seconds * 1000),
    )


def replicas_by_partition(settings: KafkaSettings) -> list[int]:
    """Empty if the topic is missing or hidden. Asking does not create it."""
    timeout_ms = int(settings.request_timeout_seconds * 1000)
    options = _connection(settings) | {"request_timeout_ms": timeout_ms}
    del options["metrics_enabled"]
    with closing(_construct(KafkaAdminClient, **options)) as admin:
        topics = admin.describe_topics()
    return [
        len(partition["replica_nodes"])
        for topic in topics
        if topic["name"] == settings.topic
        for partition in topic["partitions"]
    ]


def tls_context(settings: KafkaSettings) -> ssl.SSLContext | None:
    """Verifies the broker and its name. Raises `BedsideError` for a file that cannot be used."""
    if not settings.security_protocol.endswith("SSL"):
        return None
    try:
        context = ssl.create_default_context(cafile=settings.tls_ca)
        if settings.tls_certificate:
            context.load_cert_chain(settings.tls_certificate, settings.tls_key, password="")
    except OSError:
        raise BedsideError(
            "BEDSIDE_KAFKA_TLS_*: expected PEM certificates and a matching, unencrypted key"
        ) from None
    return context


def _construct(kind: Any, *topics: str, **options: Any) -> Any:
    """A constructor that fails leaves its thread and sockets behind, on every attempt."""
    with ExitStack() as on_failure:

        def network_client(**configuration: Any) -> KafkaNetClient:
            client = KafkaNetClient(**configuration)
            on_failure.callback(client.close)
            return client

        made = kind(*topics, **options, kafka_client=network_client)
        on_failure.pop_all()
        return made


def _connection(settings: KafkaSettings) -> dict[str, Any]:
    options: dict[str, Any] = {
        "bootstrap_servers": settings.servers.split(","),
        "client_id": "bedside",
        "security_protocol": settings.security_protocol,
        "ssl_context": tls_context(settings),
        "bootstrap_timeout_ms": int(settings.request_timeout_seconds * 1000),
        "reconnect_backoff_max_ms": 1000,
        "metadata_max_age_ms": 30_000,
        "metrics_enabled": False,
    }
    if settings.api_version:
        options["api_version"] = tuple(map(int, settings.api_version.split(".")))
    if settings.security_protocol.startswith("SASL"):
        options["sasl_mechanism"] = settings.sasl_mechanism
        options["sasl_plain_username"] = settings.sasl_username
        options["sasl_plain_password"] = settings.sasl_password.get_secret_value()
    return options
