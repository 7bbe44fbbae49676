"""Walks the OpenAPI document, so a new route fails here until someone says who may call it."""

import re

from fastapi.routing import iter_route_contexts

from bedside_gateway.app import create_app
from bedside_gateway.identity.callers import SCOPES, Role
from tests.support.ward import body

WRITERS = {"patient", "caregiver"}
STAFF = {"nurse", "editor", "admin"}
KEYS = {f"key:{scope}" for scope in SCOPES}
REGISTRARS = {"nurse", "key:enrol", "key:register"}
# The first pattern to match a method and path names everyone who may call it.
ALLOWED = {
    r"\w+ /v1/(conversations|session|guide)\b.*": WRITERS,
    r"\w+ /v1/me\b.*": STAFF | KEYS | {"no role"},
    r"POST /v1/screen": {"nurse", "editor", "key:screen"},
    r"POST /v1/review": {"nurse", "editor", "key:review"},
    r"\w+ /v1/(alerts|transcripts|hand-over|worklist)\b.*": {"nurse"},
    r"\w+ /v1/patients/\{\w+\}/(alerts|messages|check-ins|plan|observations|care|contacts)": {
        "nurse"
    },
    r"\w+ /v1/patients/\{\w+\}/(follow-ups|safety-plan)\b.*": {"nurse"},
    r"GET /v1/patients/\{\w+\}/export|DELETE /v1/patients/\{\w+\}": {"admin"},
    r"GET /v1/patients/\{\w+\}": {"nurse", "admin", "key:enrol"},
    r"GET /v1/(patients|notices|contacts)|POST /v1/(test-page|contacts/proofs)": {"nurse", "admin"},
    r"GET /v1/wards": REGISTRARS | STAFF,
    r"\w+ /v1/(patients(/\{\w+\})?|restrictions|rosters)": REGISTRARS,
    r"\w+ /v1/patients/.*": {"nurse", "key:enrol"},
    r"GET /v1/(overview|report(\.xlsx)?)": STAFF,
    r"GET /v1/(gaps|candidates)(\.csv)?|POST /v1/gaps/first-draft": {"nurse", "editor"},
    r"\w+ /v1/(keys|audit|notices)\b.*": {"admin"},
    r"GET /v1/synthetic-runs/.*": {"admin", "key:synthetic"},
    r"\w+ /v1/knowledge\b.*": {"editor", "key:knowledge"},
}
LINKS = {"POST /join/{secret}", "POST /sign-in/link/{secret}"}


async def documented(ward):
    paths = body(await ward.client().get("/openapi.json"))["paths"]
    return {
        f"{method.upper()} {path}": operation
        for path, operations in paths.items()
        for method, operation in operations.items()
    }


async def status(client, route, *, value="unknown", conversation=None):
    method, path = route.split()
    path = path.replace("{conversation_id}", conversation or value)
    url = re.sub(r"\{[^}]+\}", value, path)
    async with client.stream(method, url, json={}, params={"wait": 0}) as response:
        return response.status_code


async def test_every_route_admits_exactly_the_callers_that_it_is_for(ward):
    known = {role.value: await ward.staff(role) for role in Role}
    known |= {f"key:{scope}": await ward.application(scope) for scope in SCOPES}
    known |= {name: await ward.patient(caregiver=name == "caregiver") for name in WRITERS}
    known["no role"] = await ward.staff()
    strangers = [ward.client(token) for token in (None, "a.b.c", "bsk_unknown")]
    routes = (await documented(ward)).keys() - LINKS
    assert len(routes) > 40
    # Signing out comes last.
    for route in sorted(routes, key=lambda route: route.endswith("/session")):
        allowed = next((who for rule, who in ALLOWED.items() if re.fullmatch(rule, route)), None)
        assert allowed, f"say in ALLOWED who may call {route}"
        for stranger in strangers:
            assert await status(stranger, route) == 401, route
        for name, client in list(known.items()):
            got = await status(client, route)
            if name in allowed:
                assert got not in (401, 403, 429) and got < 500, (route, name, got)
                if route.endswith("/session"):
                    del known[name]
            else:
                assert got == 403, (route, name, got)


async def test_no_route_under_v1_hides_from_the_document(ward):
    served = {
        f"{method} {route.path}"
        for route in iter_route_contexts(create_app(ward.gateway).routes)
        for method in route.methods or ()
        if route.path.startswith("/v1")
    }
    assert served == (await documented(ward)).keys() - LINKS


async def test_no_writer_reaches_a_conversation_of_another(ward):
    owner, other = await ward.chat(reference="A"), await ward.patient(reference="A", caregiver=True)
    routes = [route for route in await documented(ward) if "/conversations/{" in route]
    assert len(routes) >= 3
    for route in routes:
        assert await status(other, route, conversation=owner.id) == 404, route


async def test_an_odd_id_is_never_a_server_error(ward_on_each_database):
    ward = ward_on_each_database
    everyone = await ward.staff(*Role)
    for route in await documented(ward):
        for value in ("%00", "%ED%A0%80", "'%3B--", "x" * 3000) if "{" in route else ():
            assert 200 <= await status(everyone, route, value=value) < 500, (route, value[:9])
