.PHONY: prove-safety eval-safety bench-safety bench-cheaper soak-safety train-safety

BEDSIDE_TEST_DATA ?= ../shared/data
NEMO_ENV ?= .tools/nemo
TRAINING_ENV ?= .tools/training

PROOFS += soak-safety prove-safety
TIMED += bench-safety

prove-safety: $(INSTALLED) ## Check examples against evaluation rows, fit a pack's own, and bury crises
	BEDSIDE_PROVE=1 $(BIN)/pytest tests/safety/test_overlap.py tests/safety/test_build.py $(ARGS)
	$(BIN)/python -m bench.safety.buried
	$(BIN)/python -m bench.safety.suspects

eval-safety: $(INSTALLED) ## Measure screening on the evaluation data
	$(BIN)/bedside eval safety --mistakes 0 $(ARGS) \
	  $(BEDSIDE_TEST_DATA)/focusp/qa/all.jsonl $(BEDSIDE_TEST_DATA)/safety/*.jsonl \
	  bench/safety/ward-held-out.yaml

$(TRAINING_ENV)/.installed: requirements.txt
	$(PYTHON) -m venv $(TRAINING_ENV)
	$(TRAINING_ENV)/bin/pip install --quiet --no-deps --requirement requirements.txt --editable .
	$(TRAINING_ENV)/bin/pip install --quiet torch==2.13.0 transformers==5.27.1
	touch $@

train-safety: $(TRAINING_ENV)/.installed ## Train the models that ship with screening (half an hour)
	OMP_NUM_THREADS=1 $(TRAINING_ENV)/bin/python -m bench.safety.training languages
	OMP_NUM_THREADS=1 $(TRAINING_ENV)/bin/python -m bench.safety.training encoder

# NeMo brings PyTorch, so it gets an environment of its own.
$(NEMO_ENV)/.installed:
	$(PYTHON) -m venv $(NEMO_ENV)
	$(NEMO_ENV)/bin/pip install --quiet torch==2.13.0 nemoguardrails==0.24.1 sentence-transformers==6.3.0
	touch $@

bench-safety: $(INSTALLED) $(NEMO_ENV)/.installed ## Time screening beside NeMo Guardrails and the bare encoder
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m bench.safety.tune --nemo $(NEMO_ENV)/bin/python

bench-cheaper: $(TRAINING_ENV)/.installed ## Measure ONNX Runtime and a distilled encoder (20 minutes)
	$(TRAINING_ENV)/bin/pip install --quiet onnx onnxruntime
	$(TRAINING_ENV)/bin/python -m bench.safety.cheaper onnx
	$(TRAINING_ENV)/bin/python -m bench.safety.cheaper student $(BEDSIDE_TEST_DATA)

soak-safety: $(INSTALLED) ## Watch the safety service's memory under ten minutes of load
	$(BIN)/python -m bench.safety.soak $(ARGS)
