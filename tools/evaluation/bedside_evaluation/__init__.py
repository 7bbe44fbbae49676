"""One module for each `bedside eval` command."""
