"""What a generated answer must pass before a patient sees it."""
