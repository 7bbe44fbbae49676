"""The error that is shown to a person."""


class BedsideError(Exception):
    """Names a cause and, where there is one, the fix. Never holds a patient's words."""
