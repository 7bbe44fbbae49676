.PHONY: prove-turn

TIMED += prove-turn
prove-turn: $(INSTALLED) $(NEMO_ENV)/.installed ## Measure a turn's CPU beside NeMo Guardrails' one check
	$(BIN)/python -m bench.turn --nemo $(NEMO_ENV)/bin/python
