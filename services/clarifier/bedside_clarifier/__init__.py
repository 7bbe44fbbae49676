"""Decides what to ask a patient before answering."""
