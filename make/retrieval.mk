.PHONY: train-retrieval

TRAINING_ENV ?= .tools/training

train-retrieval: $(TRAINING_ENV)/.installed ## Train the models that ship with search (about 40 minutes)
	OMP_NUM_THREADS=1 $(TRAINING_ENV)/bin/python -m bench.retrieval
