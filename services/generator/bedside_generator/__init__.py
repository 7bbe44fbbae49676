"""Answers grounded in one curated item."""
