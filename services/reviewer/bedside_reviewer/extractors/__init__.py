"""Three ways to analyse an exchange, behind `interface.Extractor`."""
