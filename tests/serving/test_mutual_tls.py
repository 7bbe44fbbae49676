import ipaddress
from datetime import UTC, datetime, timedelta

import grpc
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from grpc_health.v1 import health_pb2, health_pb2_grpc

from bedside_serving.channels import open_channel
from bedside_serving.server import serving
from bedside_serving.service import Service
from bedside_serving.settings import ServingSettings, TlsSettings

PEM = serialization.Encoding.PEM
SERVICE = Service(name="tls", contract="test.Tls", register=lambda _: None, ready=lambda: True)


class Authority:
    def __init__(self, folder, name):
        self.folder, self.name = folder, name
        self.key = ec.generate_private_key(ec.SECP256R1())
        self.path = self._sign(name, self.key, x509.BasicConstraints(ca=True, path_length=0))

    def issue(self, name, *, address="127.0.0.1", days=1):
        key, path = ec.generate_private_key(ec.SECP256R1()), self.folder / f"{name}.key"
        form = serialization.PrivateFormat.PKCS8
        path.write_bytes(key.private_bytes(PEM, form, serialization.NoEncryption()))
        names = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(address))])
        certificate = self._sign(name, key, names, days)
        return {"tls_ca": self.path, "tls_certificate": certificate, "tls_key": path}

    def _sign(self, name, key, extension, days=1):
        certificate = x509.CertificateBuilder(
            issuer_name=x509.Name.from_rfc4514_string(f"CN={self.name}"),
            subject_name=x509.Name.from_rfc4514_string(f"CN={name}"),
            public_key=key.public_key(),
            serial_number=x509.random_serial_number(),
            not_valid_before=datetime.now(UTC) - timedelta(days=2),
            not_valid_after=datetime.now(UTC) + timedelta(days=days),
        ).add_extension(extension, critical=False)
        path = self.folder / f"{name}.pem"
        path.write_bytes(certificate.sign(self.key, hashes.SHA256()).public_bytes(PEM))
        return path


@pytest.fixture
def hospital(tmp_path):
    return Authority(tmp_path, "hospital")


@pytest.fixture
def stranger(tmp_path):
    return Authority(tmp_path, "stranger")


async def answers(channel):
    async with channel:
        try:
            await health_pb2_grpc.HealthStub(channel).Check(
                health_pb2.HealthCheckRequest(), timeout=120
            )
        except grpc.aio.AioRpcError as error:
            assert error.code() is grpc.StatusCode.UNAVAILABLE
            return False
    return True


async def test_a_service_answers_only_clients_with_a_live_certificate_of_its_ca(hospital, stranger):
    async with serving(
        SERVICE, ServingSettings(grpc_port=0, **hospital.issue("safety"))
    ) as address:
        assert await answers(open_channel(address, TlsSettings(**hospital.issue("gateway"))))
        foreign = stranger.issue("foreign") | {"tls_ca": hospital.path}
        for refused in (foreign, hospital.issue("expired", days=-1), {}):
            assert not await answers(open_channel(address, TlsSettings(**refused)))
        anonymous = grpc.ssl_channel_credentials(hospital.path.read_bytes())
        options = [("grpc.enable_http_proxy", 0)]
        assert not await answers(grpc.aio.secure_channel(address, anonymous, options))


async def test_the_gateway_calls_only_a_service_that_proves_its_address(hospital, stranger):
    gateway = TlsSettings(**hospital.issue("gateway"))
    foreign = stranger.issue("foreign") | {"tls_ca": hospital.path}
    for files in (foreign, hospital.issue("misnamed", address="127.0.0.2"), {}):
        async with serving(SERVICE, ServingSettings(grpc_port=0, **files)) as address:
            assert not await answers(open_channel(address, gateway))
