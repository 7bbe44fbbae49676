.PHONY: fit-retrieval

fit-retrieval: $(INSTALLED) ## Fit the search weights again, after changing the vocabulary or the evidence
	$(BIN)/python -m bench.retrieval.fit
