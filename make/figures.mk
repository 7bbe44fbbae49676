.PHONY: bench-figures

TIMED += bench-figures

bench-figures: $(INSTALLED) ## Time the overview and the gaps at 2 million turns, and crisis replies beside them
	$(BIN)/python -m bench.figures $(ARGS)
