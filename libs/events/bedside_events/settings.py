"""How to reach Kafka. Importing this does not load the client."""

import re
from typing import Literal, Self

from pydantic import Field, FilePath, SecretStr, field_validator, model_validator

from bedside_serving.settings import Settings

_SERVER = re.compile(r"(\[[0-9A-Fa-f:]+\]|[\w.-]+)(:\d{1,5})?")
_TOPIC = r"^[A-Za-z0-9._-]{1,249}$"


class KafkaSettings(Settings, env_prefix="BEDSIDE_KAFKA_"):
    servers: str = ""
    """Brokers as `host:port,host:port`. Without any, events go straight to the alerts service."""
    topic: str = Field(default="bedside.events.v1", pattern=_TOPIC)
    """The topic of events."""
    group: str = Field(default="bedside-alerts", min_length=1)
    """The consumer group of the alerts service."""
    security_protocol: Literal["PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL"] = "PLAINTEXT"
    """Whether to use TLS, SASL or both."""
    tls_ca: FilePath | None = None
    """PEM certificate of the brokers' CA, if the system does not trust it."""
    tls_certificate: FilePath | None = None
    """PEM certificate of this client, where brokers ask for one."""
    tls_key: FilePath | None = None
    """PEM private key of this client."""
    sasl_mechanism: Literal["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"] = "SCRAM-SHA-512"
    """How the password is checked."""
    sasl_username: str = ""
    """The SASL user."""
    sasl_password: SecretStr = SecretStr("")
    """The SASL password."""
    api_version: str = Field(default="", pattern=r"^(\d+\.\d+(\.\d+)?)?$")
    """Pins the protocol, as in `2.3`. By default the broker is asked."""
    request_timeout_seconds: float = Field(default=5, ge=1, le=120)
    """A broker that takes longer than this counts as down."""
    session_timeout_seconds: float = Field(default=10, ge=1, le=120)
    """How long a dead replica of the alerts service keeps its partitions."""

    @property
    def enabled(self) -> bool:
        return bool(self.servers)

    @field_validator("servers")
    @classmethod
    def _hosts_and_ports(cls, servers: str) -> str:
        listed = [server.strip() for server in servers.split(",") if server.strip()]
        if not all(_SERVER.fullmatch(server) for server in listed):
            raise ValueError("expected host:port, with commas between brokers and no scheme")
        return ",".join(listed)

    @model_validator(mode="after")
    def _credentials_are_used(self) -> Self:
        """Credentials that the protocol ignores would leave the operator believing in them."""
        protocol = f"BEDSIDE_KAFKA_SECURITY_PROTOCOL={self.security_protocol}"
        sasl = (self.sasl_username, self.sasl_password.get_secret_value())
        names = "BEDSIDE_KAFKA_SASL_USERNAME and BEDSIDE_KAFKA_SASL_PASSWORD"
        if self.security_protocol.startswith("SASL"):
            if not all(sasl):
                raise ValueError(f"{protocol} needs {names}")
        elif any(sasl):
            raise ValueError(f"{protocol} would ignore {names}; use SASL_SSL")
        if (self.tls_ca or self.tls_certificate) and not self.security_protocol.endswith("SSL"):
            raise ValueError(f"{protocol} would ignore BEDSIDE_KAFKA_TLS_*; use SSL or SASL_SSL")
        if (self.tls_certificate is None) != (self.tls_key is None):
            raise ValueError("set both BEDSIDE_KAFKA_TLS_CERTIFICATE and BEDSIDE_KAFKA_TLS_KEY")
        return self
