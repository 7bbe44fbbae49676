"""Teams, Slack, PagerDuty, LINE, SMS gateways and more, each in its own format, through Apprise."""

import os
import re
from collections.abc import Mapping
from typing import Any

_SCHEME = re.compile(r"(?!https?:|mailtos?:)[a-z0-9]+://\S+", re.IGNORECASE)
_ROUND_THE_CLOCK = ("urgent", "emergency")


def knows(address: str) -> bool:
    return bool(_SCHEME.fullmatch(address)) and _service(address) is not None


def send(address: str, page: Mapping[str, str | int], *, seconds: float) -> bool:
    """Blocks. Whether the service took it."""
    from apprise import Apprise, NotifyFormat, NotifyType

    service, link = _service(address), str(page.get("link", ""))
    service.socket_connect_timeout = service.socket_read_timeout = seconds
    if service.verify_certificate:
        # As for webhooks and mail. Apprise would trust only the CAs that it ships with.
        service.verify_certificate = os.environ.get("SSL_CERT_FILE") or True
    if service.service_name == "Pager Duty":
        service.click, service.dedup = link or None, str(page["id"])
    # Teams shows a bare address as text that cannot be tapped.
    marked = "workflows" in service.secure_protocol if service.secure_protocol else False
    lines = [str(page["text"]), f"[{link}]({link})" if marked and link else link]
    if page.get("why") == "unstored":
        lines.append(f"Patient id: {page['patient_id']}")
    urgency = page.get("urgency")
    level = (
        NotifyType.FAILURE
        if urgency in _ROUND_THE_CLOCK
        else NotifyType.WARNING
        if urgency
        else NotifyType.INFO
    )
    written = NotifyFormat.MARKDOWN if marked else NotifyFormat.TEXT
    return bool(
        Apprise(service).notify(
            "\n\n".join(filter(None, lines)), notify_type=level, body_format=written
        )
    )


def _service(address: str) -> Any:
    """A new one each time: a shared one would make each page wait for the last."""
    from apprise import Apprise, AppriseAsset

    # With no pictures, which the service would fetch from the internet.
    asset = AppriseAsset(
        app_id="Bedside",
        app_desc="Bedside",
        app_url="",
        image_url_mask="",
        image_url_logo="",
        async_mode=False,
    )
    # Apprise reads a workflow's own URL, but here `https:` means the signed webhook.
    return Apprise.instantiate(re.sub(r"(?i)^teams:", "https:", address), asset=asset)
