.PHONY: prove-review train-review

TRAINING_ENV ?= .tools/training

TIMED += prove-review

prove-review: $(INSTALLED) ## Measure the reviewer on real posts and replies, and time it
	$(BIN)/python -m bench.review

train-review: $(TRAINING_ENV)/.installed ## Train the model that ships with the reviewer (45 minutes)
	OMP_NUM_THREADS=1 $(TRAINING_ENV)/bin/python -m bench.review.tuning
