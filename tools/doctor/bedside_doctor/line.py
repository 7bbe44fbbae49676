"""Whether LINE takes the access token, knows where the webhook is, and has pushes left."""

import asyncio
from collections.abc import Iterator

from bedside_doctor.findings import Finding, fail, ok, warn
from bedside_gateway.identity.settings import AccessSettings
from bedside_gateway.identity.signing import new_secret
from bedside_gateway.settings import GatewaySettings


def account() -> Iterator[Finding]:
    settings = GatewaySettings.load()
    if settings.line_access_token:
        yield from asyncio.run(_look(settings))


async def _look(settings: GatewaySettings) -> list[Finding]:
    from bedside_gateway.channels.line.api import Api, Failure
    from bedside_gateway.channels.line.channel import WEBHOOK

    api = Api(settings)
    try:
        name, webhook, quota = await asyncio.gather(api.account_id(), api.webhook(), api.quota())
    finally:
        await api.close()
    if isinstance(name, Failure):
        if name.status in (401, 403):
            return [fail("LINE refuses the access token", "Issue a new BEDSIDE_LINE_ACCESS_TOKEN.")]
        return [
            fail("LINE cannot be reached", "Allow api.line.me and api-data.line.me on port 443.")
        ]
    found = [ok(f"the account is {name}")]
    public = AccessSettings.load(signing_keys=new_secret()).public_url
    wanted = (public or "https://THE-PATIENTS-HOST").rstrip("/") + WEBHOOK
    fix = f"In the LINE Developers Console, set the webhook to {wanted} and turn it on."
    if isinstance(webhook, Failure):
        found.append((fail if webhook.status == 404 else warn)("no webhook is known", fix))
    elif not webhook[1] or not webhook[0].endswith(wanted if public else WEBHOOK):
        found.append(fail("the webhook is off, or leads elsewhere", fix))
    else:
        found.append(ok("the webhook is on"))
    if quota:
        left = (
            f"{max(0, quota.limit - quota.used):,} of this month's {quota.limit:,} pushes are left"
        )
        low = quota.used >= quota.limit * (1 - settings.line_reserve_percent / 100)
        found.append(
            warn(f"{left}, so check-ins are not pushed", "Buy more messages.") if low else ok(left)
        )
    return found
