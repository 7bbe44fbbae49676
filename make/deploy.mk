.PHONY: image sbom compose-env breaking prove-image prove-rollout

ENGINE ?= docker
IMAGE ?= bedside:$(shell sed -n 's/^version = "\(.*\)"/\1/p' pyproject.toml)
SYFT ?= $(or $(wildcard .tools/bin/syft),syft)

PROOFS += prove-image
TIMED += prove-rollout
lint: breaking

image: ## Build the image; set ENGINE, IMAGE, and build flags in ARGS
	$(ENGINE) build --file deploy/Dockerfile --tag $(IMAGE) $(ARGS) .

sbom: ## List the image's packages in dist/bedside.cdx.json; needs syft
	mkdir -p dist
	scratch=$$(mktemp -d) && trap 'rm -r $$scratch' EXIT && \
	  $(ENGINE) save --output $$scratch/image.tar $(IMAGE) && \
	  SYFT_CHECK_FOR_APP_UPDATE=false $(SYFT) scan --quiet docker-archive:$$scratch/image.tar \
	    --source-name $(IMAGE) --output cyclonedx-json=dist/bedside.cdx.json

compose-env: deploy/.env ## Make the passwords of the Compose file

deploy/.env:
	umask 077 && for name in POSTGRES_PASSWORD GATEWAY_PASSWORD ALERTS_PASSWORD VALKEY_PASSWORD \
	  GRAFANA_PASSWORD BEDSIDE_SIGNING_KEYS BEDSIDE_ALERTS_WEBHOOK_SECRET; do \
	  echo $$name=$$(od -An -N32 -tx1 /dev/urandom | tr -d ' \n'); done > $@

breaking: $(INSTALLED) ## Refuse a change to the contracts that breaks a released version; or set AGAINST
	BUF=$(BIN)/buf scripts/breaking $(AGAINST)

prove-rollout: $(INSTALLED) ## Run the chart's pods as processes, and restart them all under traffic
	BEDSIDE_PROVE=1 $(BIN)/pytest tests/deploy/test_rendered_system.py --capture=no $(ARGS)

prove-image: $(INSTALLED) ## Build the image and hold a conversation with it
	BEDSIDE_PROVE=1 $(BIN)/pytest tests/deploy/test_image.py --capture=no $(ARGS)
