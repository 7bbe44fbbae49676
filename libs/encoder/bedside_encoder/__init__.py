"""Sentence vectors from a local int8 model or an OpenAI-compatible endpoint."""

from bedside_encoder.encoder import Encoder, EncoderError, Vectors
from bedside_encoder.opening import open_encoder
from bedside_encoder.settings import EncoderSettings

__all__ = ["Encoder", "EncoderError", "EncoderSettings", "Vectors", "open_encoder"]
