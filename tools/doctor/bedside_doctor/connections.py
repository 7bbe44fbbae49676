"""The hospital's own servers, and the certificate that the services show each other."""

import asyncio
import ssl
from collections.abc import Iterator
from datetime import UTC, datetime

from bedside_doctor.findings import Finding, fail, ok, warn
from bedside_events.settings import KafkaSettings
from bedside_serving.settings import TlsSettings

_RENEW_DAYS = 21


def kafka() -> Iterator[Finding]:
    settings = KafkaSettings.load()
    if not settings.enabled:
        return
    from kafka.errors import KafkaError

    from bedside_events.clients import replicas_by_partition

    try:
        replicas = replicas_by_partition(settings)
    except KafkaError as error:
        cause = type(error).__name__
        yield fail(f"no broker answers ({cause})", "Check the brokers and BEDSIDE_KAFKA_*.")
        return
    if not replicas:
        yield fail(
            f"cannot see {settings.topic}", "Create it with three replicas, and grant access."
        )
    elif min(replicas) < 2:
        yield warn(
            f"{settings.topic} has one replica, so events are lost with their broker",
            "Give it three, and min.insync.replicas=2.",
        )
    else:
        yield ok(f"{settings.topic} has {len(replicas)} partitions, in {min(replicas)} replicas")


def broker() -> Iterator[Finding]:
    from bedside_builder.settings import BuilderSettings

    settings = BuilderSettings.load()
    if not settings.broker_url:
        return
    from kombu.exceptions import OperationalError

    from bedside_builder.jobs.tasks import celery_app

    try:
        with celery_app(settings).connection_for_read() as connection:
            connection.ensure_connection(max_retries=0)
    except OperationalError:
        yield fail(
            "cannot be reached", "Check Valkey, its certificate and BEDSIDE_BUILDER_BROKER_URL."
        )
    else:
        yield ok("answers")


def sign_in() -> Iterator[Finding]:
    from starlette.exceptions import HTTPException

    from bedside_gateway.identity.oidc import Provider
    from bedside_gateway.identity.settings import AccessSettings
    from bedside_gateway.identity.signing import new_secret

    settings = AccessSettings.load(signing_keys=new_secret())
    if not settings.oidc_issuer:
        yield warn("staff sign in only by single-use links", "For a ward, see docs/access.md.")
        return
    try:
        asyncio.run(
            Provider(settings).authorization_url(redirect_uri="", state="", nonce="", verifier="")
        )
    except HTTPException:
        yield fail(
            "the identity provider's configuration or keys cannot be read",
            "BEDSIDE_OIDC_ISSUER must equal its issuer exactly; SSL_CERT_FILE names a private CA.",
        )
    else:
        yield ok(f"{settings.oidc_issuer} publishes its keys")


def certificate() -> Iterator[Finding]:
    from cryptography import x509

    settings = TlsSettings.load()
    if not (settings.tls_certificate and (pem := settings.pem())):
        return
    try:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.load_cert_chain(settings.tls_certificate, settings.tls_key, password="")
        chain = [each for part in pem[:2] for each in x509.load_pem_x509_certificates(part)]
    except (ssl.SSLError, ValueError):
        yield fail("the files cannot be used", "Give PEM certificates and the matching key.")
        return
    ends = min(each.not_valid_after_utc for each in chain)
    days, renew = (ends - datetime.now(UTC)).days, "Renew it, and restart the process."
    if days < 0:
        yield fail(f"a certificate expired on {ends:%Y-%m-%d}", renew)
    elif days < _RENEW_DAYS:
        yield warn(f"a certificate expires on {ends:%Y-%m-%d}", renew)
    else:
        yield ok(f"valid until {ends:%Y-%m-%d}")
