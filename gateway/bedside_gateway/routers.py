"""Which routes each surface serves."""

from bedside_gateway.access import routes as access
from bedside_gateway.knowledge import routes as knowledge
from bedside_gateway.routes import conversations, guide, health, messages, review, screen
from bedside_gateway.staff import routes as staff

PATIENT = [
    messages.router,
    conversations.router,
    guide.router,
    health.probes,
    *access.PATIENT_ROUTERS,
]
STAFF = [
    screen.router,
    review.router,
    health.probes,
    *access.STAFF_ROUTERS,
    *staff.ROUTERS,
    knowledge.router,
    health.operations,
]
