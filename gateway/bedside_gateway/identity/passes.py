"""A page's link carries a pass, with which a nurse of another ward can open that one patient."""

import time

from bedside_gateway.identifiers import derive
from bedside_gateway.identity.signing import Signer

HEADER = "Bedside-Pass"
_LIFE_SECONDS = 14 * 86_400
_MOST = 20


def subject(patient_id: str) -> str:
    return derive("pass", patient_id)[:16]


def issue(signer: Signer, patient_id: str) -> str:
    claim = f"{subject(patient_id)}.{int(time.time()) + _LIFE_SECONDS}"
    return f"{claim}.{signer.seal('pass', claim)}"


def subjects(signer: Signer, header: str) -> frozenset[str]:
    """Of the passes in a header that are ours and in date."""
    given = (each.strip().rpartition(".") for each in header.split(",")[:_MOST])
    ours = (claim.split(".") for claim, _, seal in given if signer.sealed("pass", claim, seal))
    return frozenset(name for name, until in ours if time.time() < int(until))
