"""The routers of access control."""

from bedside_gateway.access import joining, own_session, sign_in

PATIENT_ROUTERS = [joining.patient_router, own_session.patient_router]
STAFF_ROUTERS = [joining.staff_router, sign_in.router, own_session.staff_router]
