"""The editor's routes: they check and audit the caller, and the builder does the work."""
