"""Which language model to use, if any."""

from typing import Self

from pydantic import AnyHttpUrl, Field, SecretStr, model_validator

from bedside_serving.settings import Settings


class LlmSettings(Settings, env_prefix="BEDSIDE_LLM_"):
    url: AnyHttpUrl | None = None
    """Base URL of an OpenAI-compatible API. Patients' text is sent to it. Unset, none is used."""
    model: str = ""
    """The model's name, or the deployment's on Azure."""
    api_key: SecretStr = SecretStr("none")
    """The API's key."""
    azure_api_version: str | None = None
    """Set for an Azure OpenAI endpoint that takes an `api-version`."""
    temperature: float | None = Field(default=None, ge=0, le=2)
    """Sent only if set, since reasoning models reject it. Use 0 where the model allows."""
    timeout_seconds: float = Field(default=8, gt=0)
    """The deadline of one request, waiting for a free slot included."""
    concurrency: int = Field(default=8, ge=1)
    """Requests at once from each service."""
    breaker_failures: int = Field(default=5, ge=1)
    """Failures in a row after which the model is left alone."""
    breaker_seconds: float = Field(default=30, gt=0)
    """How long it is left alone before one request tries it again."""

    @model_validator(mode="after")
    def _url_and_model_come_together(self) -> Self:
        if bool(self.url) != bool(self.model):
            raise ValueError("set both BEDSIDE_LLM_URL and BEDSIDE_LLM_MODEL, or neither")
        return self
