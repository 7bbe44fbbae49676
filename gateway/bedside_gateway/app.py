"""The HTTP application."""

from functools import partial
from importlib.metadata import version
from typing import Any, Literal

from fastapi import FastAPI

from bedside_gateway import routers
from bedside_gateway.api.errors import MEDIA_TYPE, ProblemDetails, answer_with_problems
from bedside_gateway.api.middleware import Envelope
from bedside_gateway.assembly import Gateway
from bedside_gateway.channels.web.messages import too_large

Surface = Literal["all", "patient", "staff"]

_PROBLEM: dict[str, Any] = {
    "description": "A problem, as in RFC 9457",
    "content": {MEDIA_TYPE: {"schema": ProblemDetails.model_json_schema()}},
}


def create_app(gateway: Gateway, surface: Surface = "all") -> FastAPI:
    # FastAPI's own documentation pages load scripts from outside the hospital.
    app = FastAPI(
        title="Bedside",
        version=version("bedside"),
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        # Its spans hold whole paths, sign-in links too, and its logs quote exceptions' messages.
        telemetry={"tracing": False, "logs": False, "metrics": False},
        responses={"4XX": _PROBLEM, "5XX": _PROBLEM},
    )
    app.state.parts = {type(part): part for part in vars(gateway).values()}
    answer_with_problems(app)
    app.add_middleware(Envelope, too_large=partial(too_large, gateway.releases))
    chosen = {
        "all": [*routers.PATIENT, *routers.STAFF],
        "patient": routers.PATIENT,
        "staff": routers.STAFF,
    }[surface]
    for router in {id(router): router for router in chosen}.values():
        app.include_router(router)
    return app
