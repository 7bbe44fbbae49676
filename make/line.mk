.PHONY: prove-line

PROOFS += prove-line

prove-line: $(INSTALLED) ## Play the ward conversations through a stand-in for LINE, and through the web
	BEDSIDE_PROVE=1 $(BIN)/pytest tests/gateway/line/test_same_as_the_web.py $(ARGS)
