"""Bedside asks first: what a care plan has due, and the sending of it."""
