"""Events, from the turn that raises them to the alerts service."""
