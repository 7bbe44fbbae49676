"""The routers of access control."""

from fastapi import APIRouter

PATIENT_ROUTERS: list[APIRouter] = []
STAFF_ROUTERS: list[APIRouter] = []
