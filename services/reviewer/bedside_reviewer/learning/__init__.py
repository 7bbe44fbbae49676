"""The local extractor's models: their inputs, their fitting and their stored form."""
