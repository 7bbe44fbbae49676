"""A name server on loopback that answers as a cluster's does for a headless Service."""

import threading
import time
from socketserver import BaseRequestHandler, UDPServer

from dnslib import QTYPE, RR, A, DNSRecord


class Names(UDPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.authority = f"127.0.0.1:{self.server_address[1]}"
        self.stale_seconds = 0
        """How long a change takes to show, as behind a cache at its worst."""
        self._changes = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def add(self, name, address):
        self._changes.append((time.monotonic() + self.stale_seconds, name, address, True))

    def remove(self, name, address):
        self._changes.append((time.monotonic() + self.stale_seconds, name, address, False))

    def addresses(self, name):
        now = time.monotonic()
        listed = {a: there for at, n, a, there in list(self._changes) if n == name and at <= now}
        return [address for address, there in listed.items() if there]

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseRequestHandler):
    def handle(self):
        packet, socket = self.request
        asked = DNSRecord.parse(packet)
        reply = asked.reply()
        if asked.q.qtype == QTYPE.A:
            for address in self.server.addresses(str(asked.q.qname).rstrip(".")):
                reply.add_answer(RR(asked.q.qname, rdata=A(address), ttl=0))
        socket.sendto(reply.pack(), self.client_address)
