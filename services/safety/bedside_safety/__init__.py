"""Screens every message for suicidal ideation, severe distress and physical emergencies."""
