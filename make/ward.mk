.PHONY: eval-ward

BEDSIDE_TEST_DATA ?= ../shared/data

eval-ward: $(INSTALLED) ## Play the evaluation data's conversations through the whole system
	$(BIN)/bedside eval ward --mistakes 0 $(ARGS) \
	  $(BEDSIDE_TEST_DATA)/ward/conversations.jsonl $(BEDSIDE_TEST_DATA)/ward/other-languages.jsonl
