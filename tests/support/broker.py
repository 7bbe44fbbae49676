"""A Kafka that a test can stop, hang and restart on the same port, keeping its records."""

import signal
import socket
import ssl
import subprocess
import sys
import uuid
from contextlib import asynccontextmanager, suppress

from bedside_events.publisher import Publisher
from tests.support.containers import Container, docker_answers
from tests.support.ports import steady_port
from tests.support.programs import ROOT, freeze
from tests.support.waiting import wait_until


class KafkaSocket(socket.socket):
    """Named, so that the warning filter can tell kafka-python's sockets from all others."""


class KafkaTlsSocket(ssl.SSLSocket):
    """Likewise."""


class Broker:
    def __init__(self):
        self.is_mock = not docker_answers()
        if self.is_mock:
            self._server = MockBroker()
            self.port = self._server.port
        else:
            self.port = steady_port()
            self._server = _container(self.port)
        self.stop, self.hang = self._server.stop, self._server.hang
        self.resume, self.close = self._server.resume, self._server.close

    def start(self):
        self._server.start()
        if not self.is_mock:
            wait_until(self._answers, "Kafka to start", seconds=120)

    def new_settings(self, **overrides):
        """`KafkaSettings` with a topic and a group of their own."""
        from bedside_events.settings import KafkaSettings

        return KafkaSettings(**self._fields() | overrides)

    def new_environment(self):
        """The same, as variables for a child process."""
        return {f"BEDSIDE_KAFKA_{key.upper()}": str(value) for key, value in self._fields().items()}

    def _fields(self):
        name = f"test-{uuid.uuid4().hex}"
        return {
            "servers": f"127.0.0.1:{self.port}",
            "topic": name,
            "group": name,
            "api_version": "2.3" if self.is_mock else "",
            "session_timeout_seconds": 3,
            "request_timeout_seconds": 2,
        }

    def _answers(self):
        from kafka.errors import KafkaError

        from bedside_events.clients import open_producer

        with suppress(KafkaError):
            open_producer(self.new_settings()).close()
            return True
        return False


def _container(port):
    settings = {
        "NODE_ID": "1",
        "PROCESS_ROLES": "broker,controller",
        "LISTENERS": "OUTSIDE://:9092,CONTROLLER://:9093,INSIDE://:9094",
        "ADVERTISED_LISTENERS": f"OUTSIDE://127.0.0.1:{port},INSIDE://localhost:9094",
        "LISTENER_SECURITY_PROTOCOL_MAP": "OUTSIDE:PLAINTEXT,CONTROLLER:PLAINTEXT,INSIDE:PLAINTEXT",
        "INTER_BROKER_LISTENER_NAME": "INSIDE",
        "CONTROLLER_LISTENER_NAMES": "CONTROLLER",
        "CONTROLLER_QUORUM_VOTERS": "1@localhost:9093",
        "OFFSETS_TOPIC_REPLICATION_FACTOR": "1",
        "GROUP_INITIAL_REBALANCE_DELAY_MS": "0",
        "GROUP_MIN_SESSION_TIMEOUT_MS": "1000",
        "NUM_PARTITIONS": "4",
    }
    environment = {f"KAFKA_{key}": value for key, value in settings.items()}
    return Container("apache/kafka:4.0.0", {9092: port}, environment)


class MockBroker:
    def __init__(self, *advertised_port):
        self._process = subprocess.Popen(
            [sys.executable, "-m", "tests.support.mock_broker", *map(str, advertised_port)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=ROOT,
        )
        self.port = int(self._process.stdout.readline())

    def start(self):
        self._tell("up")

    def stop(self):
        self._tell("down")

    def hang(self):
        freeze(self._process)

    def resume(self):
        self._process.send_signal(signal.SIGCONT)

    def close(self):
        self._process.kill()
        self._process.communicate()

    def _tell(self, command):
        self.resume()
        print(command, file=self._process.stdin, flush=True)
        assert self._process.stdout.readline() == "done\n"


@asynccontextmanager
async def publishing(settings):
    publisher = Publisher(settings)
    try:
        yield publisher
    finally:
        await publisher.close()
