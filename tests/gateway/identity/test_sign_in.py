import httpx
import pytest

from tests.support.ward import body

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture
def ward(shared_ward):
    return shared_ward


@pytest.fixture
def identity_provider(identity_provider_of_module):
    yield identity_provider_of_module
    identity_provider_of_module.id_claims = {}
    identity_provider_of_module.access_claims = {}


async def visit_provider(browser, **query):
    """The address that the provider sends the browser back to."""
    started = await browser.get("/sign-in", params=query)
    async with httpx.AsyncClient(trust_env=False) as client:
        return (await client.get(started.headers["location"])).headers["location"]


async def test_a_nurse_signs_in_lands_on_the_alert_and_signs_out(ward):
    browser = ward.browser()
    landed = await browser.get(await visit_provider(browser, next="/console#alert=a1"))
    assert landed.headers["location"] == "/console#alert=a1"
    me = body(await browser.get("/v1/me"))
    assert (me["id"], me["name"], me["roles"]) == ("n-17", "Nurse Lin", ["nurse"])
    copied = ward.client(browser.cookies["bedside_staff"])
    body(await browser.delete("/v1/me/session"), 204)
    body(await copied.get("/v1/me"), 401)
    entries = await ward.access.audit.entries(actor_id="n-17", limit=2)
    assert [entry.action for entry in entries] == ["session.end", "session.open"]


async def test_after_a_sign_out_the_next_nurse_must_say_who_she_is(ward, identity_provider):
    browser = ward.browser()
    for signs_out in (True, False, False):
        await browser.get(await visit_provider(browser))
        if signs_out:
            body(await browser.delete("/v1/me/session"), 204)
    assert identity_provider.prompts[-3:] == [None, "login", None]
    assert (await browser.get("/sign-in/end")).headers["location"] == "/console?signed-out"


@pytest.mark.parametrize(("subject", "status"), [("n-17", 303), ("someone-else", 403)])
async def test_roles_that_only_her_own_access_token_has_count(
    ward, identity_provider, subject, status
):
    identity_provider.id_claims = {"roles": None}
    identity_provider.access_claims = {"aud": "account", "sub": subject}
    browser = ward.browser()
    assert (await browser.get(await visit_provider(browser))).status_code == status


async def test_sign_in_never_leads_out_of_the_console(ward):
    for target in ("https://other.example", "//other.example", "/console/..//x", "/console\n"):
        browser = ward.browser()
        landed = await browser.get(await visit_provider(browser, next=target))
        assert landed.headers["location"] == "/console"


async def test_a_code_works_only_in_the_browser_that_asked_for_it(ward):
    owner, other = ward.browser(), ward.browser()
    callback = httpx.URL(await visit_provider(owner))
    assert (await other.get(callback)).status_code == 401
    own_state = httpx.URL(await visit_provider(other)).params["state"]
    refused = await other.get(callback.copy_set_param("state", own_state))
    assert "refused the code" in refused.text
    body(await other.get("/v1/me"), 401)


async def test_a_changed_state_a_wrong_id_token_or_no_role_signs_nobody_in(ward, identity_provider):
    browser = ward.browser()
    callback = httpx.URL(await visit_provider(browser))
    assert (await browser.get(callback.copy_set_param("state", "x"))).status_code == 401
    for claims, status in (
        ({"nonce": "other"}, 401),
        ({"aud": "payroll"}, 401),
        ({"azp": "payroll"}, 401),
        ({"roles": ["porter"]}, 403),
    ):
        identity_provider.id_claims = claims
        assert (await browser.get(await visit_provider(browser))).status_code == status
        body(await browser.get("/v1/me"), 401)


async def test_the_providers_access_token_opens_the_routes_of_its_roles(ward, identity_provider):
    nurse = ward.client(identity_provider.token())
    body(await nurse.get("/v1/alerts"))
    body(await nurse.get("/v1/audit"), 403)
    body(await ward.client(identity_provider.token(roles=None)).get("/v1/alerts"), 403)
