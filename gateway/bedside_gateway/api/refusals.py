"""The ways in which a request is turned away."""

import math

from starlette.exceptions import HTTPException


def unauthenticated(reason: str) -> HTTPException:
    return HTTPException(401, reason, {"WWW-Authenticate": "Bearer"})


def forbidden(reason: str) -> HTTPException:
    return HTTPException(403, reason)


def not_found(what: str) -> HTTPException:
    return HTTPException(404, f"no such {what}")


def conflict(reason: str) -> HTTPException:
    return HTTPException(409, reason)


def too_many(wait: float) -> HTTPException:
    return HTTPException(429, "too many requests", {"Retry-After": str(math.ceil(wait))})


def unavailable(reason: str) -> HTTPException:
    return HTTPException(503, reason, {"Retry-After": "5"})
