"""The parts of `bedside loadtest`."""
