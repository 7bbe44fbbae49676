"""The builder's and the workers' settings."""

from pydantic import Field, SecretStr, field_validator

from bedside_builder.vectors import BATCH_TEXTS
from bedside_serving.settings import Settings


class BuilderSettings(Settings, env_prefix="BEDSIDE_BUILDER_"):
    broker_url: SecretStr | None = None
    """`redis://…` or `rediss://…` of the Valkey or Redis that carries tasks to the workers.
    `rediss://` checks the server's certificate; `?ssl_ca_certs=FILE` names a private CA.
    Without it, builds run in the process that starts them."""
    batch_texts: int = Field(default=BATCH_TEXTS, ge=1, le=4096)
    """Texts in one embedding task."""
    retries: int = Field(default=6, ge=0, le=20)
    """How often a task is tried again when the encoder or the store fails."""
    backoff_seconds: float = Field(default=2, gt=0)
    """The wait before the first retry. It doubles each time, up to two minutes."""
    patience_seconds: float = Field(default=20, ge=0)
    """When no batch has arrived for this long, the worker that assembles embeds the rest itself."""
    redelivery_seconds: int = Field(default=300, ge=1)
    """A task that its worker has not finished by then is given to another as well."""
    require_approval: bool = False
    """Refuse to activate content that nobody has approved."""

    @field_validator("broker_url")
    @classmethod
    def _known_broker(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not url.get_secret_value().startswith(("redis://", "rediss://")):
            raise ValueError("must start with redis:// or rediss://, for Valkey too")
        return url
