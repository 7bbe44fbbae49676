"""Every failure leaves as an RFC 9457 problem that names its cause and echoes no input."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import grpc
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from bedside_database import DatabaseUnavailable
from bedside_serving.errors import BedsideError
from bedside_serving.logs import request_id

MEDIA_TYPE = "application/problem+json"
_RETRY = {"Retry-After": "2"}
_MOST_FIELDS = 10
_GRPC_STATUSES = {
    grpc.StatusCode.INVALID_ARGUMENT: 422,
    grpc.StatusCode.NOT_FOUND: 404,
    grpc.StatusCode.ALREADY_EXISTS: 409,
    grpc.StatusCode.ABORTED: 409,
    grpc.StatusCode.FAILED_PRECONDITION: 409,
}


class ProblemDetails(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str
    request_id: str


class Problem(HTTPException):
    """Raise this from a route. Keyword arguments become further members of the body."""

    def __init__(
        self, status: int, detail: str, *, headers: Mapping[str, str] | None = None, **members: Any
    ) -> None:
        super().__init__(status, detail, headers)
        self.members = members

    def response(self) -> JSONResponse:
        details = ProblemDetails(
            title=HTTPStatus(self.status_code).phrase,
            status=self.status_code,
            detail=self.detail,
            request_id=request_id.get(),
        )
        body = details.model_dump() | self.members
        return JSONResponse(body, self.status_code, self.headers, MEDIA_TYPE)


def as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case HTTPException():
            return Problem(error.status_code, str(error.detail), headers=error.headers)
        case RequestValidationError():
            return Problem(422, "; ".join(map(_describe, error.errors()[:_MOST_FIELDS])))
        case DatabaseUnavailable():
            return Problem(503, str(error), headers=_RETRY)
        case BedsideError():
            return Problem(422, _printable(str(error)))
        case grpc.aio.AioRpcError() if error.code() in _GRPC_STATUSES:
            return Problem(_GRPC_STATUSES[error.code()], error.details() or error.code().name)
        case grpc.aio.AioRpcError():
            detail = f"a service did not answer ({error.code().name}); try again shortly"
            return Problem(503, detail, headers=_RETRY)
    return Problem(500, "internal error; the gateway's log has it under this request id")


EXPECTED = (HTTPException, RequestValidationError, BedsideError, grpc.aio.AioRpcError)


def answer_with_problems(app: FastAPI) -> None:
    async def respond(request: Request, error: Exception) -> JSONResponse:
        return as_problem(error).response()

    for kind in EXPECTED:
        app.add_exception_handler(kind, respond)


def _describe(error: Mapping[str, Any]) -> str:
    if error["type"] == "json_invalid":
        return "the body is not valid JSON"
    where = ".".join(str(part)[:40] for part in error["loc"][1:]) or error["loc"][0]
    return _printable(f"{where}: {error['msg'].removeprefix('Value error, ')}")


def _printable(text: str) -> str:
    return text.encode(errors="replace").decode()
