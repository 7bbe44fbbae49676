"""TLS and SASL, against a proxy that adds both to the mock broker, which has neither."""

import asyncio
import ssl
import struct
from contextlib import closing, suppress

import pytest
import trustme

from bedside_events.publisher import Publisher
from bedside_events.settings import KafkaSettings
from bedside_serving.errors import BedsideError
from tests.support.alerts import IDEATION, event
from tests.support.broker import KafkaTlsSocket, MockBroker, publishing
from tests.support.programs import free_port

HANDSHAKE, VERSIONS, AUTHENTICATE, REFUSED = 17, 18, 36, 58


async def frame(reader):
    size = await reader.readexactly(4)
    return size + await reader.readexactly(int.from_bytes(size))


@pytest.fixture
async def guarded(tmp_path, monkeypatch):
    """Settings that the proxy accepts."""
    monkeypatch.setattr(ssl.SSLContext, "sslsocket_class", KafkaTlsSocket)
    authority, port = trustme.CA(), free_port()
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.verify_mode = ssl.CERT_REQUIRED
    authority.configure_trust(tls)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    client = authority.issue_cert("gateway.test")
    files = {
        "tls_ca": authority.cert_pem,
        "tls_certificate": client.cert_chain_pems[0],
        "tls_key": client.private_key_pem,
    }
    for name, blob in files.items():
        blob.write_to_path(tmp_path / name)

    async def relay(reader, writer):
        from_broker, to_broker = await asyncio.open_connection("127.0.0.1", broker.port)
        signed_in = False
        with closing(writer), closing(to_broker), suppress(EOFError, OSError):
            while request := await frame(reader):
                kind = int.from_bytes(request[4:6])
                if kind == HANDSHAKE:
                    body = struct.pack(">hih5s", 0, 1, 5, b"PLAIN")
                elif kind == AUTHENTICATE:
                    signed_in = request.endswith(b"\0bedside\0right")
                    body = struct.pack(">hhiq", 0 if signed_in else REFUSED, -1, 0, 0)
                elif signed_in or kind == VERSIONS:
                    to_broker.write(request)
                    body = (await frame(from_broker))[8:]
                else:
                    return
                if kind == VERSIONS:
                    sasl = struct.pack(">6h", HANDSHAKE, 0, 1, AUTHENTICATE, 0, 1)
                    body = struct.pack(">hi", 0, int.from_bytes(body[2:6]) + 2) + sasl + body[6:]
                writer.write((len(body) + 4).to_bytes(4) + request[8:12] + body)

    with closing(MockBroker(port)) as broker:
        async with await asyncio.start_server(relay, "127.0.0.1", port, ssl=tls):
            yield {name: tmp_path / name for name in files} | {
                "servers": f"127.0.0.1:{port}",
                "api_version": "2.3",
                "security_protocol": "SASL_SSL",
                "sasl_mechanism": "PLAIN",
                "sasl_username": "bedside",
                "sasl_password": "right",
            }


@pytest.mark.kafka
async def test_only_the_right_credentials_and_a_trusted_broker_take_an_event(guarded):
    async def taken(**changes):
        async with publishing(KafkaSettings(**guarded | changes)) as publisher:
            return bool(await publisher.publish([event(IDEATION)], timeout=120))

    faults = [
        {"sasl_password": "wrong"},
        {"tls_ca": None},
        {"tls_certificate": None, "tls_key": None},
    ]
    assert await taken(request_timeout_seconds=60)
    assert not any(await asyncio.gather(*(taken(**f, request_timeout_seconds=1) for f in faults)))


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"servers": "kafka://127.0.0.1:9"}, "SERVERS"),
        ({"topic": "two words"}, "TOPIC"),
        ({"security_protocol": "SASL_SSL"}, "SASL_USERNAME"),
        ({"sasl_username": "bedside", "sasl_password": "right"}, "SASL_USERNAME"),
        ({"tls_ca": __file__}, "TLS_"),
        ({"security_protocol": "SSL", "tls_certificate": __file__}, "TLS_KEY"),
        ({"security_protocol": "SSL", "tls_ca": __file__}, "TLS_"),
    ],
)
def test_wrong_setting_stops_start_up_with_its_name(fields, named):
    with pytest.raises(BedsideError, match=f"BEDSIDE_KAFKA_{named}"):
        Publisher(KafkaSettings.load(**fields))
