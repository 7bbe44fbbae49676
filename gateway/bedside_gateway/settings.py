"""The gateway's settings."""

from datetime import timedelta
from pathlib import Path
from typing import Self

from pydantic import Field, SecretStr, field_validator, model_validator

from bedside_database import parse_url, sqlite_url
from bedside_serving.errors import BedsideError
from bedside_serving.settings import Settings


class GatewaySettings(Settings):
    http_port: int = Field(default=8080, ge=0, le=65535)
    """The gateway's HTTP port."""
    staff_port: int | None = Field(default=None, ge=0, le=65535)
    """If set, routes for staff and applications are served only here, and patients' routes only
    on `BEDSIDE_HTTP_PORT`, so that each can have its own ingress."""
    trusted_proxies: str = "127.0.0.1"
    """Addresses or networks, separated by commas, whose `X-Forwarded-*` headers are believed."""
    gateway_database_url: SecretStr | None = None
    """`postgresql://…` or `sqlite:///…`. By default, a SQLite file in the data folder."""
    gateway_database_connections: int = Field(default=4, ge=1, le=100)
    """A gateway opens this many connections for reading, and as many for writing."""
    database_seconds: float = Field(default=3, gt=0)
    """How long a transaction may take before the database counts as unavailable."""
    spool_dir: Path | None = None
    """Holds messages while the database is down; must outlive the process. Gateways may share
    one. By default, `spool` in the data folder."""
    spool_entries: int = Field(default=50_000, ge=1)
    """The most entries that the spool holds. The last fifth is kept for those with events."""
    fallback_region: str | None = None
    """Whose help lines to give if the gateway starts with no release at hand. By default, TW."""

    safety_address: str = ""
    """The gRPC target of the safety service. `bedside serve` runs any service not named."""
    retriever_address: str = ""
    """The gRPC target of the retriever."""
    clarifier_address: str = ""
    """The gRPC target of the clarifier."""
    generator_address: str = ""
    """The gRPC target of the generator."""
    reviewer_address: str = ""
    """The gRPC target of the reviewer."""
    alerts_address: str = ""
    """The gRPC target of the alerts service."""
    builder_address: str = ""
    """The gRPC target of the builder."""

    line_channel_secret: SecretStr | None = None
    """With the access token, turns the LINE channel on."""
    line_access_token: SecretStr | None = None
    """A long-lived channel access token."""
    line_api_url: str = Field(default="", pattern=r"^(https?://\S+)?$")
    """Another host for all calls to LINE, such as a stand-in."""
    line_account_id: str = Field(default="", pattern=r"^(@?[\w.-]{1,64})?$")
    """The account's id, such as `@123abcde`, for the QR code. By default, LINE is asked."""
    line_reserve_percent: float = Field(default=10, ge=0, le=100)
    """The last of the month's pushes, which check-ins leave to nurses and to replies."""
    line_seconds: float = Field(default=5, gt=0, le=20)
    """How long a call to LINE may take."""

    screen_seconds: float = Field(default=5, gt=0)
    """How long screening may take before the patient gets the holding reply. Keep it above the
    LLM channel's own deadline."""
    store_wait_seconds: float = Field(default=0.25, gt=0)
    """The longest that screening, or a crisis reply, waits for the database."""
    hand_over_seconds: float = Field(default=60, gt=0)
    """A message still unscreened or unanswered after this long goes to a person."""
    check_urgent_seconds: float = Field(default=180, gt=0)
    """A check about an emergency or suicidal ideation raises its alert if unanswered this long."""
    check_seconds: float = Field(default=1800, gt=0)
    """The same for any other check."""
    nurse_unread_seconds: float = Field(default=900, gt=0)
    """When a message to a nurse has been unread this long, the writer is told so."""
    direct_after_seconds: float = Field(default=30, gt=0)
    """An urgent event that Kafka has not taken by then goes straight to alerts. Other events
    follow after ten times as long."""
    retry_seconds: float = Field(default=1, gt=0)
    """How often the spool, pending messages, the outbox and other gateways' replies are checked."""
    screening_slots: int = Field(default=256, ge=2)
    """Messages being screened at once. Past it, patients get the holding reply; synthetic
    traffic gets it at half."""
    answering_slots: int = Field(default=16, ge=1)
    """Messages being answered at once. Four times as many may queue."""
    answering_wait_seconds: float = Field(default=2, gt=0)
    """How long a screened message queues before the patient gets the holding reply."""
    demo: bool = False
    """Marks every page as showing invented patients. `bedside serve --demo` sets it."""
    canary_seconds: float = Field(default=0, ge=0, le=86_400)
    """How often this gateway sends itself a synthetic crisis; 0 for never."""

    @field_validator("gateway_database_url")
    @classmethod
    def _known_database(cls, url: SecretStr | None) -> SecretStr | None:
        try:
            if url:
                parse_url(url.get_secret_value())
        except BedsideError as error:
            raise ValueError(str(error)) from None
        return url

    @model_validator(mode="after")
    def _line_whole(self) -> Self:
        if bool(self.line_channel_secret) != bool(self.line_access_token):
            raise ValueError("LINE needs BEDSIDE_LINE_CHANNEL_SECRET and BEDSIDE_LINE_ACCESS_TOKEN")
        return self

    @property
    def lease(self) -> timedelta:
        """How long a gateway has a message to itself before another may take it up."""
        return timedelta(seconds=2 * self.screen_seconds)

    def database_url(self, data: Path) -> str:
        given = self.gateway_database_url
        return given.get_secret_value() if given else sqlite_url(data / "gateway.db")
