"""Creates a service by name, importing only that one."""

import importlib
import inspect
from typing import Any

from bedside_serving.service import Service

SERVICES = ("safety", "retriever", "clarifier", "generator", "reviewer", "alerts", "builder")


def create_service(name: str, **offered: Any) -> Service:
    """Each service's `create` gets those of the offered arguments that it takes."""
    create = importlib.import_module(f"bedside_{name}.server").create
    wanted = inspect.signature(create).parameters
    service: Service = create(**{key: value for key, value in offered.items() if key in wanted})
    return service
