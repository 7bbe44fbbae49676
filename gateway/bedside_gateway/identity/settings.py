"""Settings for sign-in, sessions, rate limits and retention."""

from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, SecretStr, field_validator, model_validator

from bedside_gateway.identity.callers import Role
from bedside_serving.settings import Settings

SHORTEST_SIGNING_KEY = 32
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def protected_url(url: str) -> str:
    """Credentials travel to these addresses, so plain HTTP may not leave the machine."""
    parts = urlsplit(url)
    local = parts.scheme == "http" and parts.hostname in _LOOPBACK
    if not (local or (parts.scheme == "https" and parts.hostname)):
        raise ValueError("must be an https:// address, or http:// on loopback")
    return url


def _origin(url: str) -> str:
    parts = urlsplit(protected_url(url))
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("must be a scheme and host, without a path")
    return url.rstrip("/")


Origin = Annotated[str, AfterValidator(_origin)]


class AccessSettings(Settings):
    signing_keys: SecretStr
    """Secrets that sign sessions, separated by commas. The first signs; all are accepted.
    `bedside keys secret` makes one, and `bedside serve` makes its own."""
    public_url: Origin | None = None
    """Where patients reach the gateway, for their links. By default, the address of the request."""
    staff_url: Origin | None = None
    """Where staff reach the gateway, if not at the patients' address."""
    link_days: float = Field(default=14, gt=0, le=365)
    """How long an unused enrolment link works."""
    session_days: float = Field(default=90, gt=0, le=730)
    """How long a patient's or caregiver's session lasts after its last renewal."""
    staff_session_hours: float = Field(default=12, gt=0, le=168)
    """How long staff stay signed in to the console."""
    revocation_seconds: float = Field(default=1, gt=0, le=60)
    """How often a gateway learns of the sessions and keys that another one revoked."""
    retention_days: int | None = Field(default=None, ge=1, le=36500)
    """Erase messages and resolved alerts after this long. Unset keeps them."""

    messages_per_minute: int = Field(default=30, ge=1)
    """Messages answered for one patient or caregiver, by each gateway."""
    refused_per_minute: int = Field(default=60, ge=1)
    """Messages refused for length or rate that are still screened, for one patient or caregiver."""
    requests_per_minute: int = Field(default=600, ge=1)
    """Other requests from one person."""
    application_requests_per_minute: int = Field(default=6000, ge=1)
    """Requests with one application key."""
    synthetic_requests_per_minute: int = Field(default=600_000, ge=1)
    """Requests with one key that has the `synthetic` scope."""
    sign_ins_per_minute: int = Field(default=300, ge=1)
    """Sign-ins, links opened and unknown keys tried from one network address."""

    oidc_issuer: Annotated[str, AfterValidator(protected_url)] | None = None
    """The identity provider's issuer, exactly as its tokens name it."""
    oidc_audience: str | None = None
    """The audience that a staff bearer token must name. Unset refuses such tokens."""
    oidc_access_token_issuer: str | None = None
    """The issuer that access tokens name, if it differs and the provider does not publish it:
    `https://sts.windows.net/TENANT/` for Entra's version 1."""
    oidc_client_id: str | None = None
    """The console's client id at the provider. Unset turns browser sign-in off."""
    oidc_client_secret: SecretStr | None = None
    """The console's client secret. Unset for a public client."""
    oidc_scopes: str = "openid profile"
    """The scopes that the console asks for."""
    oidc_roles_claim: str = "roles"
    """The claim that lists roles or groups. Dots go into objects: `realm_access.roles`."""
    oidc_roles: dict[str, Role] = Field(default_factory=lambda: {r.value: r for r in Role})
    """JSON from the provider's role or group names to `nurse`, `editor` or `admin`."""
    oidc_wards_claim: str | None = None
    """The claim that lists a nurse's wards. Staff with none, or all if this is unset, see all."""
    oidc_wards: dict[str, str] = Field(default_factory=dict)
    """JSON from the provider's group names to ward ids. Unset, the claim holds the ids."""

    @field_validator("signing_keys")
    @classmethod
    def _long_enough(cls, keys: SecretStr) -> SecretStr:
        if any(len(k.strip()) < SHORTEST_SIGNING_KEY for k in keys.get_secret_value().split(",")):
            raise ValueError(
                f"each key needs {SHORTEST_SIGNING_KEY} characters or more; "
                "`bedside keys secret` makes one"
            )
        return keys

    @model_validator(mode="after")
    def _whole_provider(self) -> Self:
        if bool(self.oidc_issuer) != bool(self.oidc_audience or self.oidc_client_id):
            raise ValueError(
                "BEDSIDE_OIDC_ISSUER goes with BEDSIDE_OIDC_CLIENT_ID or BEDSIDE_OIDC_AUDIENCE"
            )
        return self
