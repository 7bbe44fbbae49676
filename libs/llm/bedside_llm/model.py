"""One chat completion, under a deadline, a concurrency cap and a circuit breaker."""

import asyncio
import json
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import openai
from prometheus_client import Counter
from pydantic import BaseModel

from bedside_llm.breaker import Breaker
from bedside_llm.failures import Failure, LlmError
from bedside_llm.settings import LlmSettings
from bedside_text import clean

REQUESTS = Counter(
    "bedside_llm_requests", "Requests to the language model, by outcome.", ["purpose", "outcome"]
)

_Reply = TypeVar("_Reply")
_Shape = TypeVar("_Shape", bound=BaseModel)
_WAITING_PER_SLOT = 4
_MAX_REPLY_CHARACTERS = 100_000
# These concern one text. The model is healthy, and other patients must not lose it.
_ABOUT_THE_TEXT = {Failure.REFUSED, Failure.FILTERED, Failure.FILTERED_SELF_HARM}
# Some chat templates open the reasoning themselves, so that only its closing tag is sent.
# One inside a JSON reply may be a patient's words.
_WRAPPING = re.compile(r"\A(?!\s*[{`]).*?</think>|\A\s*```\w*|```\s*\Z", re.DOTALL)


class LanguageModel:
    """`data` travels as JSON in the user message, so a patient's text cannot pose as a prompt.

    Both methods raise `LlmError`, and nothing else, when there is no usable reply.
    """

    def __init__(self, purpose: str, settings: LlmSettings) -> None:
        self._purpose = purpose
        self._settings = settings
        self._client = _client(settings)
        self._completions = self._client.chat.completions
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._under_way = 0
        self._breaker = Breaker(
            failures=settings.breaker_failures, seconds=settings.breaker_seconds
        )

    async def text(
        self, *, system: str, data: Mapping[str, object], timeout: float | None = None
    ) -> str:
        return await self._ask(system, data, {}, str, timeout)

    async def structured(
        self,
        shape: type[_Shape],
        *,
        system: str,
        data: Mapping[str, object],
        timeout: float | None = None,
    ) -> _Shape:
        """The fields of `shape` must have no defaults: a missing one is an unreadable reply."""
        schema = openai.pydantic_function_tool(shape)["function"]["parameters"]
        wanted = {"name": shape.__name__, "strict": True, "schema": schema}
        options = {"response_format": {"type": "json_schema", "json_schema": wanted}}
        return await self._ask(system, data, options, shape.model_validate_json, timeout)

    async def close(self) -> None:
        await self._client.close()

    async def _ask(
        self,
        system: str,
        data: Mapping[str, object],
        options: dict[str, Any],
        read: Callable[[str], _Reply],
        timeout: float | None,
    ) -> _Reply:
        if self._under_way >= self._settings.concurrency * (1 + _WAITING_PER_SLOT):
            raise self._counted(Failure.BUSY)
        if not self._breaker.admits():
            raise self._counted(Failure.CIRCUIT_OPEN)
        if self._settings.temperature is not None:
            options["temperature"] = self._settings.temperature
        options["messages"] = [
            {"role": "system", "content": system},
            {"role": "user", "content": clean(json.dumps(data, ensure_ascii=False))},
        ]
        seconds = self._settings.timeout_seconds
        self._under_way += 1
        try:
            async with asyncio.timeout(min(seconds, timeout or seconds)), self._slots:
                completion = await self._completions.create(model=self._settings.model, **options)
            reply = read(_content(completion))
        except Exception as error:
            failure = _failure(error)
            if failure not in _ABOUT_THE_TEXT:
                self._breaker.failed()
            # The provider's own message may quote the text.
            raise self._counted(failure) from None
        finally:
            self._under_way -= 1
        self._breaker.succeeded()
        REQUESTS.labels(self._purpose, "ok").inc()
        return reply

    def _counted(self, failure: Failure) -> LlmError:
        REQUESTS.labels(self._purpose, failure.value).inc()
        return LlmError(failure)


def _client(settings: LlmSettings) -> openai.AsyncOpenAI:
    url, key = str(settings.url), settings.api_key.get_secret_value()
    if version := settings.azure_api_version:
        return openai.AsyncAzureOpenAI(
            azure_endpoint=url, api_version=version, api_key=key, max_retries=0
        )
    return openai.AsyncOpenAI(base_url=url, api_key=key, max_retries=0)


def _content(completion: Any) -> str:
    choice = completion.choices[0]
    if choice.finish_reason == "content_filter":
        raise LlmError(_filtered(choice.model_extra))
    if choice.message.refusal:
        raise LlmError(Failure.REFUSED)
    content = choice.message.content
    if choice.finish_reason == "length" or len(content) > _MAX_REPLY_CHARACTERS:
        raise LlmError(Failure.UNREADABLE)
    if not (content := _WRAPPING.sub("", clean(content)).strip()):
        raise LlmError(Failure.UNREADABLE)
    return str(content)


def _failure(error: Exception) -> Failure:
    if isinstance(error, LlmError):
        return error.failure
    if isinstance(error, TimeoutError | openai.APITimeoutError):
        return Failure.TIMEOUT
    if isinstance(error, openai.RateLimitError):
        return Failure.RATE_LIMITED
    if isinstance(error, openai.APIConnectionError | openai.InternalServerError):
        return Failure.UNAVAILABLE
    if isinstance(error, openai.APIStatusError):
        if error.code == "content_filter" or _names_self_harm(error.body):
            return _filtered(error.body)
        return Failure.REJECTED
    return Failure.UNREADABLE


def _filtered(report: object) -> Failure:
    return Failure.FILTERED_SELF_HARM if _names_self_harm(report) else Failure.FILTERED


def _names_self_harm(report: object) -> bool:
    """Azure and the proxies in front of it nest the filter's result at different depths."""
    return isinstance(report, dict) and any(
        (key in ("self_harm", "self-harm") and isinstance(value, dict) and value.get("filtered"))
        or _names_self_harm(value)
        for key, value in report.items()
    )
