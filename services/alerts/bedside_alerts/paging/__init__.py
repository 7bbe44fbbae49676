"""Reaching people: what a page says, how it travels, and what happens when it does not."""
