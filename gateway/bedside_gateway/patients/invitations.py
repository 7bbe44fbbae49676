"""A writer's link, with its QR code."""

import asyncio
from datetime import datetime
from urllib.parse import quote

import segno
from fastapi import Request
from pydantic import BaseModel, Field

from bedside_gateway.identity.callers import Operator
from bedside_gateway.identity.control import Access
from bedside_gateway.identity.cookies import patients_url
from bedside_gateway.patients.register import Person


class Invitation(BaseModel):
    writer_id: str
    url: str
    expires_at: datetime
    qr_code: str = Field(description="The link as an SVG data URI. Empty for synthetic patients.")
    line_text: str | None = Field(
        None,
        description="Links whoever sends it to the hospital's LINE account. Null if LINE is off.",
    )
    line_url: str | None = Field(
        None, description="Opens that account with the text filled in. Null until its id is known."
    )
    line_qr_code: str | None = None


async def invite(
    request: Request, access: Access, operator: Operator, person: Person
) -> Invitation:
    link = await access.links.for_writer(person.id)
    await access.audit.record(
        operator, "link.create", subject=person.id, patient_id=person.patient_id
    )
    url = patients_url(request, access.settings) + link.path
    qr_code = "" if operator.synthetic else await asyncio.to_thread(_qr_code, url)
    invitation = Invitation(
        writer_id=person.id,
        url=url,
        expires_at=link.expires_at,
        qr_code=qr_code,
        line_text=link.code,
    )
    if link.code and (account := access.links.line_account) and not operator.synthetic:
        invitation.line_url = f"https://line.me/R/oaMessage/{quote(account, safe='')}/?{link.code}"
        invitation.line_qr_code = await asyncio.to_thread(_qr_code, invitation.line_url)
    return invitation


def _qr_code(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(scale=6, light="white")
