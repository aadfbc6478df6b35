# A thin layer over CMake. `make help` lists the targets.

BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell nproc)
CMAKE_FLAGS ?=
CTEST_FLAGS ?=
BENCH_ARGS ?=
TRIAL_ARGS ?=
EMULATE_ARGS ?=
PROCESSOR ?= $(shell uname -m)

# Without apt, the tools are in the build tree. An older make searches a new PATH only through bash.
SHELL := bash
export PATH := $(abspath $(BUILD))/toolchain/bin:$(PATH)
export PROCESSOR CMAKE_FLAGS

NEED = @BUILD='$(BUILD)' scripts/dependencies.sh
PACKAGE = BUILD='$(BUILD)' JOBS=$(JOBS) packaging/make-package.sh
CONFIGURE = cmake -S . -B '$(BUILD)' -G Ninja --log-level=WARNING $(CMAKE_FLAGS)
COMPILE = cmake --build '$(BUILD)' --parallel $(JOBS)

.PHONY: all run test sanitize lint bench install wheel tarball deb conda package trial dependencies clean help
.NOTPARALLEL:
MAKEFLAGS += --no-print-directory

all: ## build into build/
	@command -v cmake >/dev/null && command -v ninja >/dev/null || \
	    { echo 'CMake or Ninja is missing: run `make dependencies`.' >&2; exit 1; }
	$(CONFIGURE)
	$(COMPILE)

dependencies: ## install what the build needs
	$(NEED) build

run: dependencies all ## install what is missing, build, and run an example
	'$(BUILD)/bin/hipcc' examples/saxpy.hip -o '$(BUILD)/saxpy'
	'$(BUILD)/saxpy'

test: ## install what is missing, build, and run the tests
	$(NEED) build test
	$(CONFIGURE)
	$(COMPILE) --target tests
	ctest --test-dir '$(BUILD)' --parallel $(JOBS) --output-on-failure --no-tests=error $(CTEST_FLAGS)

test-%: dependencies ## cross-build for that processor, and run the tests under emulation
	@BUILD='$(BUILD)' PROCESSOR=$* scripts/dependencies.sh emulation
	$(CONFIGURE)
	BUILD='$(BUILD)' JOBS=$(JOBS) tests/$*/emulate.sh $(EMULATE_ARGS)

sanitize: ## run the tests under AddressSanitizer and UBSan, in build-sanitize/
	CC=clang-22 CXX=clang++-22 $(MAKE) test BUILD='$(BUILD)-sanitize' \
	    CMAKE_FLAGS='-DANYHIP_SANITIZE=address,undefined $(CMAKE_FLAGS)'

lint: dependencies all ## check format and style
	$(NEED) lint
	scripts/lint.py --build '$(BUILD)' --jobs $(JOBS)

bench: dependencies all ## measure against the peers
	$(NEED) bench
	bench/run.py $(BENCH_ARGS)

install: all ## install under PREFIX
	packaging/install.sh '$(BUILD)' '$(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))'

wheel: ## make the wheel in build/packages/
	$(PACKAGE) wheel

tarball deb conda:
	$(PACKAGE) $@

package: wheel tarball deb conda ## make the wheel, the tarball, the .deb and the conda package

trial: ## try each package in bare roots of Debian; needs root
	$(NEED) trial
	BUILD='$(BUILD)' tests/packaging/trial.sh $(TRIAL_ARGS)

clean: ## remove the build tree
	rm -rf '$(BUILD)'

help:
	@sed -n 's/^\([a-z%-]*\):.*## /\1\t/p' Makefile | expand -t 16
