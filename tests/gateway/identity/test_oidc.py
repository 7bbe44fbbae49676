import time

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from starlette.exceptions import HTTPException

from bedside_gateway.identity.callers import Role
from bedside_gateway.identity.oidc import Provider
from bedside_gateway.identity.settings import AccessSettings
from bedside_serving.errors import BedsideError
from tests.support.provider import CLIENT_ID

KEY = "k" * 32


def trusting(idp, clock=time.monotonic, **settings):
    return Provider(AccessSettings.load(signing_keys=KEY, **idp.settings | settings), clock=clock)


async def refusal(provider, token):
    with pytest.raises(HTTPException) as refused:
        await provider.bearer(token)
    return refused.value.status_code


async def test_a_token_gives_the_person_and_their_known_roles(identity_provider):
    token = identity_provider.token(roles=["editor", "porter", {"odd": 1}, "nurse"])
    operator = await trusting(identity_provider).bearer(token)
    assert (operator.id, operator.name) == ("n-17", "Nurse Lin")
    assert operator.roles == {Role.NURSE, Role.EDITOR}


@pytest.mark.parametrize(
    ("claim", "claims"),
    [
        ("realm_access.roles", {"realm_access": {"roles": ["7B"]}}),
        ("https://ward.example/groups", {"https://ward.example/groups": "7B"}),
    ],
)
async def test_a_hospitals_own_groups_map_to_roles(identity_provider, claim, claims):
    provider = trusting(identity_provider, oidc_roles_claim=claim, oidc_roles={"7B": "admin"})
    assert (await provider.bearer(identity_provider.token(**claims))).roles == {Role.ADMIN}


async def test_a_provider_with_one_key_need_not_name_it(identity_provider):
    token = jwt.encode(identity_provider.claims(), identity_provider.key, "RS256")
    assert (await trusting(identity_provider).bearer(token)).id == "n-17"


async def test_a_token_with_any_wrong_claim_is_refused(identity_provider):
    provider = trusting(identity_provider)
    for change in (
        {"iss": "https://elsewhere.example"},
        {"iss": identity_provider.issuer[:-1]},
        {"iss": None},
        {"aud": "payroll"},
        {"aud": CLIENT_ID},
        {"aud": None},
        {"exp": int(time.time()) - 60},
        {"exp": None},
        {"nbf": int(time.time()) + 600},
        {"sub": None},
    ):
        assert await refusal(provider, identity_provider.token(**change)) == 401, change


async def test_a_token_that_the_provider_did_not_sign_is_refused(identity_provider):
    provider = trusting(identity_provider)
    for key, algorithm in (
        (rsa.generate_private_key(65537, 2048), "RS256"),
        (ec.generate_private_key(ec.SECP256R1()), "ES256"),
        (KEY, "HS256"),
        (None, "none"),
    ):
        token = jwt.encode(
            identity_provider.claims(), key, algorithm, {"kid": identity_provider.kid}
        )
        assert await refusal(provider, token) == 401, algorithm


async def test_a_new_key_is_fetched_and_a_withdrawn_one_stops_working(identity_provider):
    seconds = [0]
    provider, old = trusting(identity_provider, lambda: seconds[0]), identity_provider.token()
    await provider.bearer(old)
    identity_provider.rotate()
    seconds[0] += 11
    assert (await provider.bearer(identity_provider.token())).id == "n-17"
    for _ in range(5):
        assert await refusal(provider, old) == 401
    assert identity_provider.key_reads == 2


async def test_an_outage_of_the_provider_locks_out_nobody_who_has_a_token(identity_provider):
    seconds = [0]
    provider = trusting(identity_provider, lambda: seconds[0])
    await provider.bearer(identity_provider.token())
    identity_provider.down = True
    seconds[0] += 3600
    assert (await provider.bearer(identity_provider.token())).id == "n-17"
    assert await refusal(trusting(identity_provider), identity_provider.token()) == 503


async def test_a_provider_that_names_another_issuer_is_not_trusted(identity_provider):
    provider = trusting(identity_provider)
    token = identity_provider.token()
    identity_provider.issuer += "/"
    assert await refusal(provider, token) == 503


@pytest.mark.parametrize(
    ("settings", "variable"),
    [
        ({"signing_keys": "short"}, "BEDSIDE_SIGNING_KEYS"),
        ({"signing_keys": f"{KEY},"}, "BEDSIDE_SIGNING_KEYS"),
        ({"oidc_issuer": "http://id.example", "oidc_audience": "a"}, "BEDSIDE_OIDC_ISSUER"),
        ({"oidc_issuer": "https://id.example"}, "BEDSIDE_OIDC_AUDIENCE"),
        ({"public_url": "https://ward.example/bedside"}, "BEDSIDE_PUBLIC_URL"),
    ],
)
def test_an_unsafe_setting_stops_start_up_with_its_name(settings, variable):
    with pytest.raises(BedsideError, match=variable):
        AccessSettings.load(**{"signing_keys": KEY} | settings)


async def test_access_tokens_as_adfs_and_entra_write_them(identity_provider):
    adfs, entra = "http://adfs.ward.test/adfs/services/trust", "https://sts.ward.test/tenant/"
    identity_provider.published = {"access_token_issuer": adfs}
    token = identity_provider.token(iss=adfs, sub=None, name=None, upn="lin@ward.test")
    operator = await trusting(identity_provider).bearer(token)
    assert (operator.id, operator.name) == ("lin@ward.test", "lin@ward.test")
    token = identity_provider.token(iss=entra, name=None, unique_name="WARD\\lin")
    assert await refusal(trusting(identity_provider), token) == 401
    told = trusting(identity_provider, oidc_access_token_issuer=entra)
    assert (await told.bearer(token)).name == "WARD\\lin"


async def test_signing_out_leads_to_the_providers_own_page(identity_provider):
    identity_provider.published = {"end_session_endpoint": f"{identity_provider.issuer}/out?x=1"}
    found = await trusting(identity_provider).sign_out_url()
    assert found == f"{identity_provider.issuer}/out?x=1&client_id={CLIENT_ID}"
