.PHONY: prove-review train-review

TRAINING_ENV ?= .tools/training

PROOFS += prove-review

prove-review: $(INSTALLED) ## Measure the reviewer on real posts and replies, and time it
	$(BIN)/python -m bench.review

train-review: $(TRAINING_ENV)/.installed ## Train the model that ships with the reviewer (half an hour)
	OMP_NUM_THREADS=1 $(TRAINING_ENV)/bin/python -m bench.review.tuning
