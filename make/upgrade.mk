.PHONY: prove-upgrade released-fixtures

PROOFS += prove-upgrade

prove-upgrade: $(INSTALLED) ## Install the released commit, use it, and upgrade it to this tree
	BEDSIDE_PROVE=1 $(BIN)/pytest tests/released $(ARGS)

released-fixtures: $(INSTALLED) ## Record tests/released/fixtures again from the released commit
	$(BIN)/python -m tests.released.record
