"""The `bedside` command and the single-machine wiring."""
