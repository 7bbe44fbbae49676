import asyncio
import socket
import sys
from contextlib import ExitStack

from bedside_commands.loop import run_loop

CALLERS = 50


def test_waiting_callers_are_accepted_together_and_not_one_each_round(monkeypatch):
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    accepted, rounds = [], []

    class Noting(asyncio.Protocol):
        def connection_made(self, transport):
            accepted.append(len(rounds))
            transport.close()

    async def serve():
        loop = asyncio.get_running_loop()
        async with await loop.create_server(Noting, "127.0.0.1") as server:
            with ExitStack() as stack:
                for _ in range(CALLERS):
                    stack.enter_context(socket.create_connection(server.sockets[0].getsockname()))
                while len(accepted) < CALLERS:
                    rounds.append(await asyncio.sleep(0))

    run_loop(serve())
    assert len(set(accepted)) < CALLERS / 5
