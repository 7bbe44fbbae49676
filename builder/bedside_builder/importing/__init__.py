"""Make a pack from a spreadsheet or from the FOCUSP release."""

from bedside_builder.importing.draft import Change, Report
from bedside_builder.importing.pipeline import import_pack

__all__ = ["Change", "Report", "import_pack"]
