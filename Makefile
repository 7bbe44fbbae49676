PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: help run test lint stubs reference lock prove

help: ## List the tasks
	@grep -hE '^[a-z0-9-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 20

$(INSTALLED): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Bedside needs Python 3.11 or later; name one with PYTHON=")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-deps --requirement requirements.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

run: $(INSTALLED) ## Start everything on this machine; pass flags in ARGS
	$(BIN)/bedside serve $(ARGS)

# One more worker than a small machine has cores, since many tests wait for a server.
test: $(INSTALLED) ## Run the tests; pass pytest flags in ARGS
	$(BIN)/pytest --numprocesses 3 --dist loadfile $(ARGS)

lint: $(INSTALLED) ## Check style, types, import borders, contracts and stubs
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/buf lint
	$(BIN)/python scripts/reference.py --check
	fresh=$$(mktemp -d) && trap 'rm -r $$fresh' EXIT && scripts/stubs $$fresh && \
	  diff -r -x '*.proto' -x __pycache__ -x __init__.py -x py.typed $$fresh/bedside protos/bedside

stubs: $(INSTALLED) ## Generate the gRPC stubs from the contracts
	scripts/stubs

reference: $(INSTALLED) ## Write the pages on settings and metrics from the code
	$(BIN)/python scripts/reference.py

lock: ## Pin the dependencies of pyproject.toml in requirements.txt
	$(BIN)/uv pip compile --quiet --native-tls --universal --python-version 3.11 --extra dev \
	  --no-annotate --custom-compile-command 'make lock' --output-file requirements.txt pyproject.toml

# Each file adds its own long runs: to TIMED those that need a quiet machine, and others to PROOFS.
include $(wildcard make/*.mk)

# One that fails or misses a target stops no other.
prove: $(INSTALLED) $(TRAINING_ENV)/.installed ## Run the full fault runs, soaks, image builds and largest benchmarks
	@export RESULTS=$$(mktemp) && trap 'rm $$RESULTS' EXIT; \
	$(MAKE) --no-print-directory --jobs 2 --output-sync=recurse $(PROOFS:%=noted-%); \
	$(MAKE) --no-print-directory --jobs 1 $(TIMED:%=noted-%); \
	echo; cat $$RESULTS; test "$$(grep -c passed $$RESULTS)" = $(words $(PROOFS) $(TIMED))

noted-%:
	@began=$$(date +%s); $(MAKE) --no-print-directory $* && result=passed || result=FAILED; \
	printf '%-20s%-8s%5d s\n' $* $$result $$(($$(date +%s) - began)) | tee -a $$RESULTS
