.PHONY: prove-releases prove-scale
TIMED += prove-releases prove-scale

prove-releases: $(INSTALLED) ## Kill build workers, and time one changed FOCUSP item going live
	BEDSIDE_PROVE=1 $(BIN)/pytest tests/builder/test_jobs.py tests/cli/test_pack.py tests/builder/test_importing.py \
	  tests/gateway/test_knowledge.py -k "sigkill or installer or foreign_corpus or under_load"
	$(BIN)/python -m bench.releases $${BEDSIDE_TEST_DATA:-../shared/data}/focusp

prove-scale: $(INSTALLED) ## Import, build and search up to 100,000 items, and embed up to 10,000
	$(BIN)/python -m bench.scale 1000 10000; embedded=$$?; \
	  $(BIN)/python -m bench.scale --composed && exit $$embedded
