# `make` lists the tasks. Each installs what it lacks into $(TRUEDRIFT_TOOLS).

TRUEDRIFT_TOOLS ?= .tools
ARCH ?= x86_64
DEPLOYMENT ?= infra/example

TOOLS := $(abspath $(TRUEDRIFT_TOOLS))
TARGET := $(or $(CARGO_TARGET_DIR),target)
VENV := $(TOOLS)/venv/bin
WITH_TOOLS := env PATH="$(TOOLS)/conda/bin:$(VENV):$$PATH" CHECKPOINT_DISABLE=1
WITH_MIRROR := $(WITH_TOOLS) TF_CLI_CONFIG_FILE="$(TOOLS)/terraformrc"

# The ZIPs and the archive share one build of the SDK, linked for an old glibc so that it runs on any runner.
# cargo-lambda's own optimisations would override the `dist` profile, and abort on a panic.
BUILD_RELEASE := $(WITH_TOOLS) cargo lambda build --locked --profile dist --workspace --disable-optimizations \
	--$(subst _,-,$(ARCH))
RELEASE := $(TARGET)/command/$(ARCH)/truedrift

# Without incremental compilation, which slows a first build down.
BUILD_DEMO := env CARGO_INCREMENTAL=0 \
	cargo build --locked --workspace --exclude truedrift-plugins --bins --no-default-features
SIMULATE := cargo test --locked --workspace --test simulation --config shared/alert/tests/simulation/optimised.toml

# Set TRUEDRIFT_BIN to run the demo or the end-to-end tests on binaries that are already built,
# and TRUEDRIFT_PACKAGES=dist/lambda/x86_64 to deploy the release ZIPs in them.
WITH_BINARIES := env TRUEDRIFT_BIN="$(or $(TRUEDRIFT_BIN),$(TARGET)/debug)"

export TRUEDRIFT_TOOLS
# Cargo would otherwise take its number of jobs from `make -j`.
unexport MAKEFLAGS MFLAGS

.PHONY: help demo build test test-rust test-e2e simulate lint lint-rust lint-terraform lint-scripts \
	package deploy dist bench facts docs

help:
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile

tools-%:
	@scripts/install-tools $*

demo: tools-demo ## Deploy to a local emulator and watch it tell drift from a phantom
	@$(WITH_BINARIES) PYTHONPATH=tests "$(VENV)/python" demo/demo.py $(if $(TRUEDRIFT_BIN),,$(BUILD_DEMO))

build:
	cargo build --locked --workspace --all-targets

test: test-rust test-e2e ## Run every test

test-rust:
	cargo test --locked --workspace --no-fail-fast
	SIMULATION_HISTORIES=10000 $(SIMULATE)

test-e2e: tools-test $(if $(TRUEDRIFT_BIN),,build) ## Run the tests on emulators; ARGS go to pytest
	$(WITH_BINARIES) "$(VENV)/pytest" --numprocesses=4 $(ARGS)

simulate: ## Run HISTORIES (1000000) seeded histories of checks and failures, on optimised code
	SIMULATION_HISTORIES=$(or $(HISTORIES),1000000) $(SIMULATE) -- --nocapture

lint: lint-rust lint-terraform lint-scripts ## Check formatting and run every linter

lint-rust:
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings

lint-terraform: tools-lint
	$(WITH_MIRROR) scripts/lint-terraform

lint-scripts: tools-lint
	"$(VENV)/ruff" format --check
	"$(VENV)/ruff" check
	"$(VENV)/mypy"
	git grep -lE '^#!.*[/ ](ba)?sh$$' -- ':!*.md' | xargs "$(VENV)/shellcheck"
	awk '/^```/ { script = 0 } /^#!/ { script = 1 } script' docs/daily-job.md | "$(VENV)/shellcheck" -

package: $(if $(RELEASE_URL),,tools-package) ## Build the functions' ZIPs into dist/lambda, or fetch them from RELEASE_URL; ARCH=arm64 for Graviton
ifdef RELEASE_URL
	scripts/fetch-release "$$RELEASE_URL" reconcile-$(ARCH).zip dist/lambda/$(ARCH)/reconcile/bootstrap.zip
	scripts/fetch-release "$$RELEASE_URL" audit-$(ARCH).zip dist/lambda/$(ARCH)/audit/bootstrap.zip
else
	$(BUILD_RELEASE) --bin reconcile --bin audit --output-format zip --lambda-dir dist/lambda/$(ARCH)
endif

deploy: tools-engine package ## Apply the Terraform folder DEPLOYMENT (infra/example) to your account
	$(WITH_TOOLS) TF_VAR_architecture=$(ARCH) scripts/deploy "$(DEPLOYMENT)"

dist: tools-package ## Build the command's Linux archive into dist; ARCH as above
	$(BUILD_RELEASE) --bin truedrift --lambda-dir "$(dir $(RELEASE))"
	mv "$(RELEASE)/bootstrap" "$(RELEASE)/truedrift"
	scripts/archive "$(RELEASE)/truedrift" $(ARCH) dist

bench: tools-test dist package ## Measure the release builds; ARGS name the parts. Needs jq and GNU time
	env TRUEDRIFT_BIN="$(RELEASE)" TRUEDRIFT_PACKAGES=dist/lambda/$(ARCH) PYTHONPATH=tests \
		"$(VENV)/python" -m bench $(ARGS)

facts: tools-facts ## Regenerate the facts from the provider's and CloudFormation's schemas
	$(WITH_MIRROR) scripts/provider-schema | "$(VENV)/python" -m scripts.facts \
		"$(TOOLS)"/conda/plugins/registry.terraform.io/hashicorp/aws/*/*/terraform-provider-*

docs: ## Regenerate the files that are made from the code
	UPDATE_GENERATED=1 cargo test --locked --workspace
