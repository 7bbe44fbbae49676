"""The calls to LINE. None raises for what LINE does: each says how it went."""

import asyncio
import logging
import uuid
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar
from urllib.parse import quote

import aiohttp
from linebot.v3.messaging import (
    ApiException,
    AsyncApiClient,
    AsyncMessagingApi,
    Configuration,
    Message,
    PushMessageRequest,
    ReplyMessageRequest,
)
from linebot.v3.webhook import SignatureValidator

from bedside_gateway import metrics
from bedside_gateway.media import MOST_BYTES
from bedside_gateway.settings import GatewaySettings

Sent = Literal["accepted", "unavailable", "refused", "quota"]
"""Only `unavailable` is worth another try."""
Messages = Sequence[Mapping[str, Any]]

_log = logging.getLogger(__name__)
_Answer = TypeVar("_Answer")
_CONTENT_HOST = "https://api-data.line.me"
_CONTENT_SECONDS = 60
_CONNECTIONS = 100


@dataclass(frozen=True)
class Failure:
    status: int = 0
    """0 where no answer came, or none that could be read."""
    monthly: bool = False


@dataclass(frozen=True)
class Quota:
    limit: int
    used: int


class Api:
    """Make it on the event loop."""

    def __init__(self, settings: GatewaySettings) -> None:
        assert settings.line_channel_secret and settings.line_access_token
        host, token = (
            settings.line_api_url.rstrip("/"),
            settings.line_access_token.get_secret_value(),
        )
        configuration = Configuration(host=host or None, access_token=token.strip())
        configuration.connection_pool_maxsize = _CONNECTIONS
        self._client = AsyncApiClient(configuration)
        self._api = AsyncMessagingApi(self._client)
        self._content_host = host or _CONTENT_HOST
        self._validator = SignatureValidator(
            settings.line_channel_secret.get_secret_value().strip()
        )
        self._seconds = settings.line_seconds

    async def close(self) -> None:
        await self._client.close()

    def is_signed(self, body: bytes, signature: str) -> bool:
        try:
            return bool(self._validator.validate(body.decode(), signature))
        except UnicodeError:
            return False

    async def reply(self, token: str, messages: Messages) -> Sent:
        def call() -> Any:
            request = ReplyMessageRequest(
                replyToken=token, messages=[*map(Message.from_dict, messages)]
            )
            return self._api.reply_message(request)

        return _sent("reply", await self._ask(call))

    async def push(self, user: str, messages: Messages, *, key: str) -> Sent:
        """`key` is 32 hex digits, and the same on every try."""

        def call() -> Any:
            request = PushMessageRequest(to=user, messages=[*map(Message.from_dict, messages)])
            return self._api.push_message(request, x_line_retry_key=str(uuid.UUID(key, version=4)))

        return _sent("push", await self._ask(call))

    async def account_id(self) -> str | Failure:
        info = await self._ask(self._api.get_bot_info)
        return info if isinstance(info, Failure) else str(info.premium_id or info.basic_id)

    async def webhook(self) -> tuple[str, bool] | Failure:
        """Its address, and whether it is turned on."""
        found = await self._ask(self._api.get_webhook_endpoint)
        return found if isinstance(found, Failure) else (found.endpoint, found.active)

    async def quota(self) -> Quota | None:
        """None if there is no limit, or it cannot be read."""
        limit, used = await asyncio.gather(
            self._ask(self._api.get_message_quota),
            self._ask(self._api.get_message_quota_consumption),
        )
        if isinstance(limit, Failure) or isinstance(used, Failure) or limit.value is None:
            return None
        metrics.LINE_QUOTA.set(max(0, 1 - used.total_usage / limit.value) if limit.value else 0)
        return Quota(limit.value, used.total_usage)

    async def has_profile(self, user: str) -> bool | None:
        """LINE gives none for someone who has blocked the account. None if it cannot be told."""
        profile = await self._ask(lambda: self._api.get_profile(user))
        if isinstance(profile, Failure):
            return False if profile.status == 404 else None
        return True

    async def content(self, message_id: str) -> bytes | Failure:
        """Of a file over the limit, only enough to tell. The SDK's own call would read it whole."""

        async def download() -> bytes | Failure:
            url = f"{self._content_host}/v2/bot/message/{quote(message_id, safe='')}/content"
            headers = dict(self._client.default_headers)
            async with self._client.rest_client.pool_manager.get(url, headers=headers) as response:
                if response.status != 200:
                    return Failure(response.status)
                content = bytearray()
                while len(content) <= MOST_BYTES and (piece := await response.content.readany()):
                    content += piece
                return bytes(content)

        return await self._ask(download, _CONTENT_SECONDS)

    async def _ask(
        self, call: Callable[[], Awaitable[_Answer]], seconds: float = 0
    ) -> _Answer | Failure:
        try:
            async with asyncio.timeout(seconds or self._seconds):
                return await call()
        except ApiException as error:
            return Failure(error.status or 0, monthly="rate limit" not in str(error.body).lower())
        except (TimeoutError, aiohttp.ClientError, OSError):
            return Failure()
        except Exception:
            _log.exception("LINE's answer was not understood")
            return Failure()


def _sent(way: str, answer: object) -> Sent:
    result: Sent = "accepted"
    # 409 means that an earlier try was accepted.
    if isinstance(answer, Failure) and answer.status != 409:
        passing = answer.status in (0, 408, 429) or answer.status >= 500
        result = (
            "quota"
            if answer.status == 429 and answer.monthly
            else "unavailable"
            if passing
            else "refused"
        )
        _log.warning("not sent to LINE", extra={"way": way, "status": answer.status})
    metrics.LINE_SENDS.labels(way, result).inc()
    return result
