.PHONY: train-baselines eval-baselines prove-baselines

TRAINING_ENV ?= .tools/training
BASELINES ?= .tools/baselines

PROOFS += prove-baselines

train-baselines: $(BASELINES)/ideation/config.json ## Train stand-ins for the paper's two transformer baselines

$(BASELINES)/ideation/config.json: | $(TRAINING_ENV)/.installed
	OMP_NUM_THREADS=1 $(TRAINING_ENV)/bin/python -m bench.safety.training.stand_ins $(BASELINES)

eval-baselines: train-baselines ## Print the paper's Tables 3 and 4 with the stand-ins; name files in ARGS
	$(TRAINING_ENV)/bin/bedside eval safety --mistakes 0 \
	  --emotion-model $(BASELINES)/emotion --emotion-labels despair \
	  --ideation-model $(BASELINES)/ideation --ideation-labels suicidal \
	  $(or $(ARGS),bench/safety/ward-held-out.yaml)

prove-baselines: $(TRAINING_ENV)/.installed ## Test the extractive QA and classifier baselines with real models
	$(TRAINING_ENV)/bin/pytest tests/reviewer/test_qa.py tests/safety/test_baselines.py $(ARGS)
