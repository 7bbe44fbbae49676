import pytest
import trustme
from kombu.exceptions import OperationalError

from bedside_builder.jobs.tasks import celery_app
from bedside_builder.settings import BuilderSettings
from tests.support.programs import free_port, program
from tests.support.waiting import wait_until
from tests.support.workers import listens, process

pytestmark = pytest.mark.valkey


def connects(url):
    with celery_app(BuilderSettings(broker_url=url)).connection_for_read() as connection:
        try:
            connection.ensure_connection(max_retries=0)
        except OperationalError as error:
            assert "certificate" in str(error).lower()
            return False
        return True


def test_rediss_takes_only_a_trusted_certificate_for_the_right_name(tmp_path):
    authority, port = trustme.CA(), free_port()
    authority.cert_pem.write_to_path(ca := tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
        tmp_path / "server.pem"
    )
    options = (
        f"--bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no "
        "--tls-cert-file server.pem --tls-key-file server.pem"
    )
    with process([program("valkey-server", "redis-server"), *options.split()], tmp_path / "log"):
        wait_until(lambda: listens(port), "Valkey to start")
        assert connects(f"rediss://127.0.0.1:{port}/0?ssl_ca_certs={ca}")
        assert not connects(f"rediss://127.0.0.1:{port}/0")
        assert not connects(f"rediss://localhost:{port}/0?ssl_ca_certs={ca}")
        assert connects(f"rediss://localhost:{port}/0?ssl_cert_reqs=none")
