#!/usr/bin/env bash
# Makes sure of a Rust that builds wasm, and of wasm-bindgen. The Makefile sets the variables and the PATH.
set -euo pipefail

target=wasm32-unknown-unknown

if [ ! -d "$(rustc --print target-libdir --target $target 2>/dev/null)" ]; then
  if command -v micromamba >/dev/null; then
    echo "Installing Rust $RUST_VERSION with the wasm target into $RUST_DIR"
    micromamba create --quiet --yes --prefix "$RUST_DIR" --channel conda-forge \
      "rust=$RUST_VERSION" "rust-std-$target=$RUST_VERSION"
    hash -r
  elif command -v rustup >/dev/null; then
    rustup target add $target
  else
    echo "Turnwright needs Rust's $target target. Install rustup or micromamba, and run make again." >&2
    exit 1
  fi
fi

if ! { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 && command -v rustup >/dev/null; then
  rustup component add clippy rustfmt
fi

if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $BINDGEN_VERSION" ]; then
  echo "Installing wasm-bindgen $BINDGEN_VERSION into $BINDGEN_DIR"
  cargo install wasm-bindgen-cli --version "$BINDGEN_VERSION" --no-default-features --bin wasm-bindgen \
    --root "$BINDGEN_DIR"
fi
