"""A patient who has nothing but the HTTP API."""

import uuid

import httpx

QUESTION = "How do I look after my stomach feeding tube?"
CRISIS = "I have decided to kill myself tonight"


async def enrol(http, key, *, staff, patients):
    """The headers of a new patient's session."""
    details = {"reference": uuid.uuid4().hex, "language": "en"}
    portal = {"Authorization": f"Bearer {key}"}
    enrolled = await http.post(f"{staff}/v1/patients", json=details, headers=portal)
    link = httpx.URL(enrolled.raise_for_status().json()["link"]["url"])
    joined = await http.post(patients + link.path, headers={"Accept": "application/json"})
    http.cookies.clear()
    return {"Authorization": f"Bearer {joined.raise_for_status().json()['token']}"}


async def say(http, url, session, text):
    """The reply to the first message of a new conversation. A holding reply is a failure."""
    begun = (await http.post(f"{url}/v1/conversations", headers=session)).raise_for_status()
    path = f"{url}/v1/conversations/{begun.json()['id']}/messages"
    sent = await http.post(path, json={"text": text}, headers=session)
    assert sent.status_code == 200 and sent.json()["recorded"], sent.text
    return sent.json()
