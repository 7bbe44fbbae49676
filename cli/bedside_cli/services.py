"""Creates a service by name, importing only that one."""

import importlib
from typing import TYPE_CHECKING

from bedside_serving.service import Service

if TYPE_CHECKING:  # The alerts service needs neither.
    from bedside_encoder import Encoder
    from bedside_releases.store import ReleaseStore

SERVICES = ("safety", "retriever", "clarifier", "generator", "reviewer", "alerts", "builder")


def create_service(name: str, store: "ReleaseStore", encoder: "Encoder | None") -> Service:
    """Any but alerts, which reads no release and has a `create` of its own shape."""
    server = importlib.import_module(f"bedside_{name}.server")
    service: Service = server.create(store=store, encoder=encoder)
    return service
