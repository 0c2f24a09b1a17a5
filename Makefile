# make          build the npm package (pkg/dist) and the site (www/dist)
# make serve    build, and serve the site
# make test     build, and run every check
# make bench    build, and time the calls and the first answer (BENCH="hive odds" picks rows)
# make quick    build both without optimising, for working on the page
# make fuzz     fuzz links, battles and orders for ten minutes each (needs a C++ compiler)
#
# SITE_URL=https://example.org/turnwright/ tells the build where the site will live.

SHELL := bash
CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/turnwright
RUST_VERSION := 1.96.0
BINDGEN_VERSION := $(shell sed -n 's/^wasm-bindgen = .*"=\([0-9.]*\)".*/\1/p' Cargo.toml)
RUST_DIR := $(CACHE)/rust-$(RUST_VERSION)
BINDGEN_DIR := $(CACHE)/wasm-bindgen-$(BINDGEN_VERSION)
export PATH := $(CURDIR)/node_modules/.bin:$(RUST_DIR)/bin:$(BINDGEN_DIR)/bin:$(PATH)
export RUST_VERSION RUST_DIR BINDGEN_VERSION BINDGEN_DIR

PROFILE := release
GAMES := $(notdir $(patsubst %/,%,$(wildcard src/games/*/)))
GENERATED := pkg/src/generated
CALCULATORS := $(GAMES:%=$(GENERATED)/%/$(PROFILE).built)
STORIES := $(GAMES:%=$(GENERATED)/story-%/$(PROFILE).built) $(GENERATED)/story-links/$(PROFILE).built
RUST_SOURCES := $(shell find src -name '*.rs') Cargo.toml Cargo.lock
NODE_MODULES := node_modules/.package-lock.json

.NOTPARALLEL:
.DELETE_ON_ERROR:
.PHONY: build quick engines package site serve test bench lint-rust lint-js test-rust test-js fuzz format toolchain browsers clean

build: site

quick:
	@$(MAKE) --no-print-directory site PROFILE=dev

engines: $(GENERATED)/full/$(PROFILE).built $(CALCULATORS) $(STORIES) $(GENERATED)/games.ts

package: $(GENERATED)/full/$(PROFILE).built $(GENERATED)/games.ts $(NODE_MODULES)
	rm -rf pkg/dist
	tsc -p pkg
	tsx scripts/package.ts

site: package $(CALCULATORS) $(STORIES)
	tsx scripts/site.ts $(if $(filter dev,$(PROFILE)),--quick)

serve: site
	tsx scripts/serve.ts

test: lint-rust test-rust lint-js test-js

lint-rust: | toolchain
	cargo fmt --check
	cargo clippy --locked --all-targets --all-features -- -D warnings
	cargo clippy --locked --no-default-features -- -D warnings

test-rust: | toolchain
	cargo test --locked

lint-js: $(GENERATED)/games.ts $(if $(wildcard $(GENERATED)/full/turnwright.js),,$(GENERATED)/full/$(PROFILE).built)
	biome ci --error-on-warnings
	tsx scripts/codes.ts | diff docs/codes.md -
	tsc -p pkg --noEmit
	tsc -p www
	tsc -p www/worker
	tsc -p scripts

test-js: site browsers
	node --test --test-concurrency=3 --test-reporter=spec tests/package/*.test.mjs tests/browser/*.test.mjs

bench: site browsers
	node tests/bench/run.mjs $(BENCH)
	$(if $(BENCH),,node tests/bench/first-answer.mjs)
	$(if $(BENCH),,node tests/bench/board.mjs)
	$(if $(BENCH),,node tests/bench/links.mjs)
	$(if $(BENCH),,node tests/bench/tournament.mjs)

# The flags are those of `cargo fuzz --sanitizer none`: the crate has no unsafe code to sanitize.
FUZZ_TARGETS := links battles orders
FUZZ_SECONDS := 600
FUZZ_FLAGS := -Cpasses=sancov-module $(addprefix -Cllvm-args=-sanitizer-coverage-,level=4 inline-8bit-counters pc-table trace-compares)

fuzz: | toolchain
	for name in $(FUZZ_TARGETS); do \
		mkdir -p target/fuzz/$$name && \
		RUSTFLAGS="$(FUZZ_FLAGS)" cargo run --locked --release --manifest-path tests/fuzz/Cargo.toml --bin $$name \
			--target host-tuple --target-dir target/fuzz -- -max_total_time=$(FUZZ_SECONDS) -max_len=1024 -timeout=20 \
			-print_final_stats=1 -artifact_prefix=target/fuzz/$$name- target/fuzz/$$name || exit; \
	done

format: $(GENERATED)/games.ts | toolchain
	tsx scripts/codes.ts > docs/codes.md
	cargo fmt
	biome check --write

toolchain:
	@scripts/toolchain.sh

browsers:
	@scripts/browsers.sh

clean:
	rm -rf target pkg/dist www/dist $(GENERATED)

# Under `npm install --global` this npm would take that option over from the one that runs it.
$(NODE_MODULES): package-lock.json
	npm ci --ignore-scripts --include=dev --global=false --location=project
	@touch $@

$(GENERATED)/games.ts: $(RUST_SOURCES) scripts/schemas.rs scripts/types.ts $(NODE_MODULES) | toolchain
	set -o pipefail; cargo run --locked --quiet --example schemas --features schema | tsx scripts/types.ts

# $(call engine,cargo's profile,cargo's further arguments,wasm-opt's passes) builds an engine into the target's folder.
define engine
	cargo rustc --locked --profile $(1) --lib --crate-type cdylib --target wasm32-unknown-unknown --features wasm \
		--config 'target.wasm32-unknown-unknown.rustflags=["-Ctarget-feature=+simd128"]' $(2)
	rm -rf $(@D)
	wasm-bindgen --target web --omit-default-module-path --out-dir $(@D) $(if $(filter-out dev,$(1)),--remove-name-section) \
		$(or $(CARGO_TARGET_DIR),target)/wasm32-unknown-unknown/$(patsubst dev,debug,$(1))/turnwright.wasm
	$(if $(3),wasm-opt $(3) $(@D)/turnwright_bg.wasm -o $(@D)/turnwright_bg.wasm)
	@touch $@
endef

# wasm-opt takes 2 or 3% off. That is worth its time only for the small engines, which readers wait for.
$(GENERATED)/full/release.built: $(RUST_SOURCES) $(NODE_MODULES) | toolchain
	$(call engine,release)

$(GAMES:%=$(GENERATED)/%/release.built): $(GENERATED)/%/release.built: $(RUST_SOURCES) $(NODE_MODULES) | toolchain
	$(call engine,calculator,--no-default-features -- --cfg calculator --cfg 'calculator="$*"',-Os)

# What <turnwright-game> loads: one engine that only reads links, and then one that shows the link's game.
$(GENERATED)/story-%/release.built: $(RUST_SOURCES) $(NODE_MODULES) | toolchain
	$(call engine,calculator,-- --cfg calculator $(if $(filter links,$*),--allow unused,--cfg 'calculator="$*"'))

$(GENERATED)/story-%/dev.built: $(GENERATED)/full/dev.built
	rm -rf $(@D)
	cp -r $(<D) $(@D)

$(GENERATED)/full/dev.built: $(RUST_SOURCES) $(NODE_MODULES) | toolchain
	$(call engine,dev)

# Unoptimised calculators are copies of one engine with every game's battles, which is quicker to build than four.
$(GENERATED)/battles/dev.built: $(RUST_SOURCES) $(NODE_MODULES) | toolchain
	$(call engine,dev,--no-default-features)

$(GAMES:%=$(GENERATED)/%/dev.built): $(GENERATED)/battles/dev.built
	rm -rf $(@D)
	cp -r $(<D) $(@D)
