"""Which routes each surface serves."""

from bedside_gateway.access import routes as access
from bedside_gateway.knowledge import routes as knowledge
from bedside_gateway.routes import conversations, guide, health, messages, review, screen
from bedside_gateway.staff import routes as staff
from bedside_gateway.web import pages

PATIENT = [
    messages.router,
    conversations.router,
    guide.router,
    health.probes,
    *access.PATIENT_ROUTERS,
    pages.patient_router,
    pages.shared_router,
]
STAFF = [
    screen.router,
    review.router,
    health.probes,
    *access.STAFF_ROUTERS,
    *staff.ROUTERS,
    knowledge.router,
    health.operations,
    pages.staff_router,
    pages.shared_router,
]
