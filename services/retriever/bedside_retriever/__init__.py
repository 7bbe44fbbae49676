"""Finds the curated items that answer a question."""
