"""The routers of the care team."""

from fastapi import APIRouter

ROUTERS: list[APIRouter] = []
