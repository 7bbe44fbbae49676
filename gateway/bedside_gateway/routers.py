"""Which routes each surface serves."""

from bedside_gateway import health
from bedside_gateway.applications import review, screen
from bedside_gateway.care import (
    figures,
    first_messages,
    follow_up,
    hand_over,
    handling,
    lessons,
    pager,
    queue,
    replies,
    report,
    story,
    worklist,
)
from bedside_gateway.channels.line import channel as line
from bedside_gateway.channels.web import conversations, guide, media, messages, pages
from bedside_gateway.check_ins import routes as check_ins
from bedside_gateway.identity import administration, joining, own_session, sign_in
from bedside_gateway.knowledge import answers, gaps, trials
from bedside_gateway.knowledge import routes as knowledge
from bedside_gateway.patients import enrolment, people, roster
from bedside_gateway.privacy import routes as privacy

PATIENT = [
    *(module.router for module in (messages, media, conversations, guide, line)),
    *(module.patient_router for module in (joining, own_session, pages)),
    health.probes,
    pages.shared_router,
]
STAFF = [
    *(module.router for module in (screen, review, sign_in, queue, handling, hand_over)),
    *(module.router for module in (replies, first_messages, enrolment, people, roster, story)),
    *(module.router for module in (privacy, figures, report, lessons, pager, administration)),
    *(module.router for module in (knowledge, answers, trials, gaps)),
    *(module.router for module in (check_ins, follow_up, worklist)),
    *(module.staff_router for module in (joining, own_session, pages)),
    health.probes,
    health.operations,
    pages.shared_router,
]
