"""Signed tokens, and the keys that sign them."""

import hashlib
import hmac
import json
import logging
import os
import secrets
import tempfile
import time
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

import jwt
from filelock import FileLock

from bedside_gateway.identity.settings import SHORTEST_SIGNING_KEY
from bedside_serving.errors import BedsideError, is_of_the_disk

_log = logging.getLogger(__name__)
ALGORITHM = "HS256"
KEY_FILE = "signing-keys.json"
_VERSION = 1
_REMEMBERED_TOKENS = 4096


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """What is stored in place of a link or key. With 256 random bits, a slow hash adds nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Signer:
    """The first key signs and any key verifies, so rotation signs nobody out."""

    def __init__(self, keys: str) -> None:
        self._keys = {digest(key)[:8]: key for key in map(str.strip, keys.split(","))}
        # Only tokens that passed are remembered, since a refusal is an exception.
        self._claims = lru_cache(_REMEMBERED_TOKENS)(self._decode)

    def sign(self, purpose: str, claims: Mapping[str, Any], expires: datetime) -> str:
        name, key = next(iter(self._keys.items()))
        payload = {**claims, "aud": _audience(purpose), "exp": expires}
        return jwt.encode(payload, key, ALGORITHM, {"kid": name})

    def verify(self, token: str, *purposes: str) -> dict[str, Any] | None:
        """The claims, or None unless the token is ours, in date and made for such a purpose."""
        try:
            claims = self._claims(token, purposes)
        except (jwt.PyJWTError, KeyError, ValueError):
            return None
        return dict(claims) if time.time() < claims["exp"] else None

    def seal(self, purpose: str, text: str) -> str:
        """For where a whole token would be too long."""
        return _seal(next(iter(self._keys.values())), purpose, text)

    def sealed(self, purpose: str, text: str, seal: str) -> bool:
        ours = (_seal(key, purpose, text).encode() for key in self._keys.values())
        return any(hmac.compare_digest(each, seal.encode()) for each in ours)

    def _decode(self, token: str, purposes: Sequence[str]) -> dict[str, Any]:
        key = self._keys[jwt.get_unverified_header(token)["kid"]]
        audiences = [_audience(purpose) for purpose in purposes]
        return jwt.decode(token, key, [ALGORITHM], {"require": ["exp"]}, audience=audiences)


def _seal(key: str, purpose: str, text: str) -> str:
    return hmac.digest(key.encode(), f"{_audience(purpose)} {text}".encode(), "sha256")[:16].hex()


def _audience(purpose: str) -> str:
    return f"bedside.{purpose}.v{_VERSION}"


def local_keys(folder: Path) -> str:
    """The signing keys of a single machine, made on first use."""
    path = folder / KEY_FILE
    try:
        if not path.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(path.with_suffix(".lock")):
                if not path.exists():
                    _write(path, [new_secret()])
        return ",".join(_read(path))
    except OSError as error:
        if is_of_the_disk(error) and not path.exists():
            _log.critical("signing keys not stored: sessions will end with this process")
            return new_secret()
        raise BedsideError(f"cannot use {path}: {error.strerror}") from None


def rotate(folder: Path, *, drop_old: bool) -> int:
    """Put a new key first. Returns how many older keys are still accepted."""
    path = folder / KEY_FILE
    if not path.is_file():
        raise BedsideError(f"{folder} has no signing keys; give the --data of `bedside serve`")
    try:
        with FileLock(path.with_suffix(".lock")):
            kept = [] if drop_old else _read(path)
            _write(path, [new_secret(), *kept])
    except OSError as error:
        raise BedsideError(f"cannot use {path}: {error.strerror}") from None
    return len(kept)


def _read(path: Path) -> list[str]:
    try:
        stored = json.loads(path.read_bytes())
        keys: list[str] = stored["keys"]
        whole = all(isinstance(key, str) and len(key) >= SHORTEST_SIGNING_KEY for key in keys)
        if stored["version"] == _VERSION and keys and whole:
            return keys
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise BedsideError(
        f"{path} is not a version {_VERSION} key file; restore it from a backup, "
        "or delete it, which signs everyone out"
    )


def _write(path: Path, keys: Sequence[str]) -> None:
    # A temporary file is readable by its owner alone from the start.
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
        json.dump({"version": _VERSION, "keys": keys}, file)
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(path)
