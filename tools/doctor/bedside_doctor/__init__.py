"""The checks of `bedside doctor`."""
