.PHONY: prove-install

PROOFS += prove-install

prove-install: $(INSTALLED) ## Install the last commit from a wheel and from git, and use each
	BEDSIDE_PROVE=1 $(BIN)/pytest tests/cli/test_installed.py $(ARGS)
