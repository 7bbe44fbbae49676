"""Which addresses may be loaded, and the connection to one."""

import os
import resource
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from urllib.parse import urlsplit

from bedside_loadtest.gateway import KEY_COMMAND, GatewayTarget
from bedside_loadtest.safety import SafetyTarget
from bedside_loadtest.target import Target, is_loopback
from bedside_serving.channels import open_channel
from bedside_serving.errors import BedsideError
from bedside_serving.settings import TlsSettings

KEY = "BEDSIDE_LOADTEST_KEY"
_OPEN_FILES = 8192


def check_address(address: str, *, http: bool, remote: bool) -> None:
    """Reads the spelling and connects to nothing."""
    form = "an http:// or https:// address" if http else "HOST:PORT"
    try:
        parts = urlsplit(address if http else f"//{address}")
        sound = parts.scheme in ("http", "https") if http else parts.port and not parts.path
        sound = sound and parts.port != 0 and address.isascii() and address.isprintable()
    except ValueError:
        raise BedsideError(f"the target must be {form}") from None
    if not (sound and parts.hostname) or "@" in parts.netloc or parts.query or parts.fragment:
        raise BedsideError(f"the target must be {form}")
    if not (remote or is_loopback(parts.hostname)):
        raise BedsideError(
            f"{parts.hostname} is not loopback; if it is yours to load, add --remote"
        )


@asynccontextmanager
async def open_safety(address: str) -> AsyncIterator[Target]:
    async with open_channel(address, TlsSettings.load()) as channel:
        yield SafetyTarget(channel, address)


@asynccontextmanager
async def open_gateway(url: str, staff_url: str, run: str) -> AsyncIterator[Target]:
    key = os.environ.get(KEY, "").strip()
    if not (key.startswith("bsk_") and key.isascii() and key.isprintable()):
        raise BedsideError(f"set {KEY} to the key that `{KEY_COMMAND}` prints")
    # Every unanswered message holds a connection.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _OPEN_FILES)), hard))
    target = GatewayTarget(url=url, staff_url=staff_url or url, key=key, run=run)
    async with aclosing(target):
        yield target
