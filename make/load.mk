.PHONY: bench-capacity bench-overload prove-limits

PROOFS += prove-limits
TIMED += bench-capacity bench-overload

bench-capacity: $(INSTALLED) ## Find the whole path's capacity and CPU cost, then overload it
	BEDSIDE_PROVE=1 $(BIN)/pytest tests/loadtest/test_capacity.py --capture=no $(ARGS)

bench-overload: $(INSTALLED) ## After bench-capacity: time a crisis, the holding reply and hand-overs
	$(BIN)/python -m bench.overload $(ARGS)

prove-limits: $(INSTALLED) ## Upload files that swell, and serve on a full and a read-only disk (as root)
	BEDSIDE_PROVE=1 $(BIN)/pytest tests/builder/test_confined.py \
	  tests/cli/test_serve_without_storage.py $(ARGS)
