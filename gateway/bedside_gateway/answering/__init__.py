"""Carries out the dialogue's steps over gRPC."""

from bedside_gateway.answering.answerer import Answerer
from bedside_gateway.answering.settings import AnsweringSettings

__all__ = ["Answerer", "AnsweringSettings"]
