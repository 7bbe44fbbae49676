.PHONY: prove-firefox

PROOFS += prove-firefox

prove-firefox: $(INSTALLED) ## Repeat all the main journeys in Firefox
	BEDSIDE_PROVE=1 $(BIN)/pytest tests/web -k "firefox or random_cuts" $(ARGS)
