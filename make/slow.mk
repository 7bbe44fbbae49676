.PHONY: prove-slow

PROOFS += prove-slow

prove-slow: $(INSTALLED) ## Run the tests that would take CI past 20 minutes
	BEDSIDE_PROVE=1 $(BIN)/pytest -m slow $(ARGS)
