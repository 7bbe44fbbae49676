"""Settings from `BEDSIDE_*` variables."""

import os
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, FilePath, ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError

from bedside_serving.errors import BedsideError


class Settings(BaseSettings):
    """The base of every group of settings. A subclass may lengthen `env_prefix`."""

    model_config = SettingsConfigDict(
        env_prefix="BEDSIDE_", frozen=True, env_ignore_empty=True, use_attribute_docstrings=True
    )

    @classmethod
    def load(cls, **overrides: Any) -> Self:
        """Read the environment. Raises `BedsideError` with the name of each wrong variable."""
        try:
            return cls(**overrides)
        except SettingsError as error:
            field = str(error).split('"')[1]
            raise BedsideError(f"{cls.variable(field)}: not valid JSON") from None
        except ValidationError as error:
            lines = [
                (f"{cls.variable(str(found['loc'][0]))}: " if found["loc"] else "")
                + found["msg"].removeprefix("Value error, ")
                for found in error.errors()
            ]
            raise BedsideError("\n".join(lines)) from None

    @classmethod
    def variable(cls, field: str) -> str:
        return f"{cls.model_config['env_prefix']}{field}".upper()


def _user_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "bedside"


class CacheSettings(Settings):
    cache_dir: Path = Field(default_factory=_user_cache)
    """Holds the converted encoder, vectors and copies of releases. By default ~/.cache/bedside."""


class ProfileSettings(Settings):
    profile: Literal["default", "paper"] = "default"
    """`paper` selects the published methods, for comparison."""


class TlsSettings(Settings):
    """Mutual TLS between the gateway and the services: all three files, or none."""

    tls_ca: FilePath | None = None
    """PEM certificate of the private CA."""
    tls_certificate: FilePath | None = None
    """PEM certificate of this process."""
    tls_key: FilePath | None = None
    """PEM private key of this process."""

    @model_validator(mode="after")
    def _all_or_none(self) -> Self:
        if len({path is None for path in (self.tls_ca, self.tls_certificate, self.tls_key)}) > 1:
            raise ValueError(
                "set all of BEDSIDE_TLS_CA, BEDSIDE_TLS_CERTIFICATE and BEDSIDE_TLS_KEY, or none"
            )
        return self

    def pem(self) -> tuple[bytes, bytes, bytes] | None:
        """The CA, certificate and key, or None where TLS is off."""
        if self.tls_ca and self.tls_certificate and self.tls_key:
            ca, certificate, key = self.tls_ca, self.tls_certificate, self.tls_key
            return ca.read_bytes(), certificate.read_bytes(), key.read_bytes()
        return None


class ServingSettings(TlsSettings):
    host: str = "127.0.0.1"
    """The address to listen on."""
    grpc_port: int = Field(default=50051, ge=0, le=65535)
    """A service's gRPC port."""
    metrics_port: int = Field(default=9100, ge=0, le=65535)
    """The port of `/metrics`, `/healthz` and `/readyz` in a process without HTTP of its own."""
    max_concurrent_calls: int = Field(default=2048, ge=1)
    """Calls past this many are refused with RESOURCE_EXHAUSTED."""
    max_connection_age_seconds: float = Field(default=30, gt=0)
    """Clients reconnect this often, and so find new replicas."""
    drain_seconds: float = Field(default=0, ge=0, le=900)
    """After SIGTERM, `bedside run` reports not ready but serves on for this long, until callers
    have learnt that it is going."""
    shutdown_grace_seconds: float = Field(default=20, ge=0)
    """How long calls in progress may take to finish after that."""
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    """The least severe log record written."""
