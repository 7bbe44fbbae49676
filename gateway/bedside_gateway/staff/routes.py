"""The routers of the care team."""

from bedside_gateway.staff import (
    administration,
    enrolment,
    lessons,
    overview,
    privacy,
    queue,
    replies,
)

ROUTERS = [
    queue.router,
    replies.router,
    enrolment.router,
    privacy.router,
    overview.router,
    lessons.router,
    administration.router,
]
