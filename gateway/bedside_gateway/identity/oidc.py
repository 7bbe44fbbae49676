"""The hospital's identity provider: its keys, its tokens and its code flow."""

import asyncio
import base64
import hashlib
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

import httpx
import jwt
from starlette.exceptions import HTTPException

from bedside_gateway.api.refusals import unauthenticated, unavailable
from bedside_gateway.identity.callers import Operator, staff
from bedside_gateway.identity.settings import AccessSettings, protected_url

_log = logging.getLogger(__name__)
# No HMAC: with it, the provider's public key would sign tokens.
_ALGORITHMS = [f"{family}{bits}" for family in ("RS", "PS", "ES") for bits in (256, 384, 512)]
_ALGORITHMS.append("EdDSA")
_CALL_SECONDS = 5
_FRESH_SECONDS = 300
_RETRY_SECONDS = 10
_CLOCK_SKEW_SECONDS = 30
_LONGEST_NAME = 100
_NAMES = ("name", "preferred_username", "upn", "unique_name", "sub")


@dataclass(frozen=True)
class _Published:
    authorization_endpoint: str
    token_endpoint: str
    end_session_endpoint: str | None
    access_token_issuer: str | None
    """ADFS names another one there."""
    keys: Mapping[str | None, jwt.PyJWK]
    read_at: float


class Provider:
    """Keeps the last keys that it read, so an outage of the provider locks no nurse out."""

    def __init__(
        self, settings: AccessSettings, *, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._settings = settings
        self._clock = clock
        self._published: _Published | None = None
        self._tried_at = float("-inf")
        self._reading = asyncio.Lock()

    async def bearer(self, token: str) -> Operator:
        if not self._settings.oidc_audience:
            raise unauthenticated("the credentials are not valid")
        return self._operator(await self._claims(token, self._settings.oidc_audience, access=True))

    async def authorization_url(
        self, *, redirect_uri: str, state: str, nonce: str, verifier: str, afresh: bool = False
    ) -> str:
        """With `afresh`, the provider asks who is there even if it has a session."""
        challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest())
        query = {
            "response_type": "code",
            "client_id": self._settings.oidc_client_id,
            "redirect_uri": redirect_uri,
            "scope": self._settings.oidc_scopes,
            "state": state,
            "nonce": nonce,
            "code_challenge": challenge.rstrip(b"=").decode(),
            "code_challenge_method": "S256",
        }
        if afresh:
            query["prompt"] = "login"
        endpoint = (await self._current()).authorization_endpoint
        return str(httpx.URL(endpoint).copy_merge_params(query))

    async def sign_out_url(self) -> str | None:
        """It names no address to come back to, which the provider would have to know already."""
        endpoint = (await self._current()).end_session_endpoint
        query = {"client_id": self._settings.oidc_client_id}
        return endpoint and str(httpx.URL(endpoint).copy_merge_params(query))

    async def exchange(
        self, code: str, *, redirect_uri: str, nonce: str, verifier: str
    ) -> Operator:
        """Who signed in. Where the ID token has no roles, the access token may have them."""
        client_id, secret = self._settings.oidc_client_id or "", self._settings.oidc_client_secret
        form = {
            "grant_type": "authorization_code",
            "code": code,
            "redirect_uri": redirect_uri,
            "client_id": client_id,
            "code_verifier": verifier,
        }
        auth = (quote(client_id, ""), quote(secret.get_secret_value(), "")) if secret else None
        endpoint = (await self._current()).token_endpoint
        try:
            async with httpx.AsyncClient(timeout=_CALL_SECONDS, auth=auth) as client:
                response = await client.post(endpoint, data=form)
            if response.is_client_error:
                raise unauthenticated("the identity provider refused the code or the client")
            tokens = response.raise_for_status().json()
            token = str(tokens["id_token"])
        except (httpx.HTTPError, ValueError, KeyError, TypeError):
            raise unavailable("the identity provider gave no ID token") from None
        claims = await self._claims(token, client_id)
        if claims.get("nonce") != nonce or claims.get("azp", client_id) != client_id:
            raise unauthenticated("the ID token belongs to another sign-in")
        # Keycloak puts roles there alone, unless it is told otherwise. Other providers' are opaque.
        if not _listed(claims, self._settings.oidc_roles_claim):
            with suppress(HTTPException):
                more = await self._claims(str(tokens.get("access_token")), None, access=True)
                if more["sub"] == claims["sub"]:
                    claims = more | claims
        return self._operator(claims)

    async def _claims(
        self, token: str, audience: str | None, *, access: bool = False
    ) -> dict[str, Any]:
        try:
            header = jwt.get_unverified_header(token)
            if header.get("alg") not in _ALGORITHMS:
                raise unauthenticated("the credentials are not valid")
            name = header.get("kid")
            published = await self._current(needing=name)
            keys, issuers = published.keys, [self._settings.oidc_issuer]
            if access:
                issuers += [self._settings.oidc_access_token_issuer, published.access_token_issuer]
            # A provider with a single key need not name it.
            key = next(iter(keys.values())) if name is None and len(keys) == 1 else keys.get(name)
            if key is None:
                raise unauthenticated("the token's key is not one of the identity provider's")
            claims = jwt.decode(
                token,
                key.key,
                _ALGORITHMS,
                {"require": ["exp"], "verify_aud": audience is not None},
                audience=audience,
                issuer=list(filter(None, issuers)),
                leeway=_CLOCK_SKEW_SECONDS,
            )
            # An access token of ADFS has no subject.
            subject = claims.get("sub") or (access and claims.get("upn"))
            if not (subject and isinstance(subject, str)):
                raise jwt.MissingRequiredClaimError("sub")
            return claims | {"sub": subject}
        except (jwt.PyJWTError, TypeError, ValueError) as error:
            raise unauthenticated(f"the token is not valid ({type(error).__name__})") from None

    def _operator(self, claims: Mapping[str, Any]) -> Operator:
        name = next(filter(None, map(claims.get, _NAMES)))
        settings = self._settings
        roles, wards = settings.oidc_roles, _listed(claims, settings.oidc_wards_claim)
        if settings.oidc_wards:
            wards = [settings.oidc_wards[each] for each in wards if each in settings.oidc_wards]
        return staff(
            id=claims["sub"],
            name=str(name)[:_LONGEST_NAME],
            roles=[roles[it] for it in _listed(claims, settings.oidc_roles_claim) if it in roles],
            wards=wards,
        )

    async def _current(self, *, needing: str | None = None) -> _Published:
        held = self._published
        usable = held is not None and (needing is None or needing in held.keys)
        stale = held is None or self._clock() - held.read_at > _FRESH_SECONDS
        if not usable or (stale and not self._reading.locked()):
            async with self._reading:
                # Made-up key ids must not turn into a flood of calls to the provider.
                if self._clock() - self._tried_at >= _RETRY_SECONDS:
                    await self._read()
                    self._tried_at = self._clock()
        if self._published is None:
            raise unavailable("the identity provider cannot be read; check BEDSIDE_OIDC_ISSUER")
        return self._published

    async def _read(self) -> None:
        issuer = self._settings.oidc_issuer or ""
        try:
            async with asyncio.timeout(_CALL_SECONDS), httpx.AsyncClient() as client:
                found = await client.get(f"{issuer.rstrip('/')}/.well-known/openid-configuration")
                document = found.raise_for_status().json()
                if document["issuer"] != issuer:
                    _log.error("the provider names another issuer", extra={"expected": issuer})
                    return
                listed = (await client.get(protected_url(document["jwks_uri"]))).raise_for_status()
            keys = jwt.PyJWKSet(listed.json()["keys"]).keys
            self._published = _Published(
                protected_url(document["authorization_endpoint"]),
                protected_url(document["token_endpoint"]),
                _optional_url(document.get("end_session_endpoint")),
                document.get("access_token_issuer"),
                {key.key_id: key for key in keys if key.public_key_use in ("sig", None)},
                self._clock(),
            )
        except (httpx.HTTPError, jwt.PyJWTError, TimeoutError, ValueError, KeyError, TypeError):
            _log.exception("cannot read the identity provider's configuration and keys")


def _optional_url(url: object) -> str | None:
    with suppress(ValueError):
        return protected_url(str(url))
    return None


def _listed(claims: Mapping[str, Any], path: str | None) -> list[str]:
    if not path:
        return []
    # Some providers name claims by URL, dots included.
    found: Any = claims
    for step in [path] if path in claims else path.split("."):
        found = found.get(step) if isinstance(found, Mapping) else None
    names = found if isinstance(found, list) else [found]
    # A ward called 7 may come as a number, and dropping it would open every ward.
    return [str(name) for name in names if isinstance(name, str | int) and name != ""]
