"""Score an extractor against labelled files."""
