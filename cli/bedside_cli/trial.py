"""The whole system with a throwaway store, no rate limits and nobody to page."""

import os
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bedside_alerts.settings import AlertsSettings
from bedside_builder.starting import BuiltPack
from bedside_cli.wiring import Overrides, whole_system
from bedside_commands.loop import settled
from bedside_events.settings import KafkaSettings
from bedside_gateway.answering import AnsweringSettings
from bedside_gateway.assembly import Gateway
from bedside_gateway.identity.settings import AccessSettings
from bedside_gateway.settings import GatewaySettings
from bedside_safety.settings import SafetySettings
from bedside_serving.settings import ServingSettings, Settings

_NO_LIMIT = 1_000_000
_LONGEST_ALERTS_WAIT = 60
_OF_AN_INSTALLATION = (
    GatewaySettings,
    AccessSettings,
    AlertsSettings,
    KafkaSettings,
    ServingSettings,
)
_DEADLINES: dict[type[Settings], tuple[str, ...]] = {
    GatewaySettings: (
        "database_seconds",
        "screen_seconds",
        "store_wait_seconds",
        "hand_over_seconds",
        "answering_wait_seconds",
    ),
    AnsweringSettings: ("step_timeout_seconds", "generation_timeout_seconds"),
    SafetySettings: ("safety_encoder_seconds", "safety_flagged_seconds", "safety_llm_seconds"),
}


@asynccontextmanager
async def trial(
    pack: BuiltPack, *, patience: float | None = None, demo: bool = False
) -> AsyncIterator[Gateway]:
    """With `patience`, that is every deadline in a turn, so a busy machine changes no reply."""
    # The shell may hold a hospital's settings, and a trial must not page its nurses.
    _forget({it.variable(name) for it in _OF_AN_INSTALLATION for name in it.model_fields})
    alerts: dict[str, object] = {"duty_hours": "always", "test_page_time": "off"}
    if patience:
        alerts["store_timeout_seconds"] = min(patience, _LONGEST_ALERTS_WAIT)
        lifted = {it.variable(name): patience for it in _DEADLINES for name in _DEADLINES[it]}
        for queue in ("safety_queue_short", "safety_queue_long_characters"):
            lifted[SafetySettings.variable(queue)] = _NO_LIMIT
        _forget(set(lifted))
        # Each service reads its own settings.
        os.environ.update({name: str(value) for name, value in lifted.items()})
    limits = {name: _NO_LIMIT for name in AccessSettings.model_fields if "per_minute" in name}
    with tempfile.TemporaryDirectory(prefix="bedside-trial-") as data:
        overrides = Overrides(gateway={"demo": demo}, access=limits, alerts=alerts)
        async with whole_system(pack, Path(data), overrides) as gateway:
            with settled():
                yield gateway


def _forget(variables: set[str]) -> None:
    """Settings are read whatever the case of their names."""
    for name in list(os.environ):
        if name.upper() in variables:
            del os.environ[name]
