.PHONY: prove-review

prove: prove-review
prove-review: $(INSTALLED) ## Compare the reviewer's counts on real posts with the paper's, and time it
	$(BIN)/python -m bench.review
