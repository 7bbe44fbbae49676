.PHONY: prove-faults

TIMED += prove-faults

prove-faults: $(INSTALLED) ## Kill and hang every part under traffic, and time message to webhook
	BEDSIDE_PROVE=1 $(BIN)/pytest tests/faults --capture=no $(ARGS)
