"""Ports for servers that are stopped and started again."""

import random
import socket
from contextlib import suppress

_untried = random.sample(range(20_000, 32_000), 12_000)


def steady_port():
    """Below the range of outgoing connections, which could take it while its server is down."""
    while True:
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port := _untried.pop()))
            return port


def own_address():
    """A loopback address for a process whose ports are fixed, as a pod's are. Needs Linux."""
    return "127." + ".".join(str(random.randint(2, 250)) for _ in range(3))
