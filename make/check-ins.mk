.PHONY: prove-check-ins bench-check-ins

PROOFS += prove-check-ins
TIMED += bench-check-ins

prove-check-ins: $(INSTALLED) ## Take 200 invented patients through six weeks of check-ins
	$(BIN)/bedside eval check-ins $(ARGS)

bench-check-ins: $(INSTALLED) ## Time crisis replies while 20,000 check-ins go out
	$(BIN)/python -m bench.check_ins $(ARGS)
