.PHONY: bench-capacity

prove: bench-capacity

bench-capacity: $(INSTALLED) ## Find the whole path's capacity and CPU cost, then overload it
	BEDSIDE_PROVE=1 $(BIN)/pytest tests/loadtest/test_capacity.py --capture=no $(ARGS)
