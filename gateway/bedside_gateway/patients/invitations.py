"""A writer's link, with its QR code."""

import asyncio
from datetime import datetime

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


async def invite(
    request: Request, access: Access, operator: Operator, person: Person
) -> Invitation:
    link = await access.links.for_writer(person.id)
    await access.audit.record(
        operator, "link.create", subject=person.id, patient_id=person.patient_id
    )
    url = patients_url(request, access.settings) + link.path
    qr_code = "" if operator.synthetic else await asyncio.to_thread(_qr_code, url)
    return Invitation(writer_id=person.id, url=url, expires_at=link.expires_at, qr_code=qr_code)


def _qr_code(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(scale=6, light="white")
