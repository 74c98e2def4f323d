#!/usr/bin/env bash
# Builds the browser's version into target/site, or into the folder that is named.
# It needs Rust with the target wasm32-unknown-unknown.
set -euo pipefail
site=$(mkdir -p "${1:-$(dirname "$0")/../target/site}" && cd "$_" && pwd)
cd "$(dirname "$0")/.."

# The screens are built for size, and the library's searches a little more for speed.
RUSTFLAGS="-C target-feature=+simd128 --remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=" \
  cargo rustc --locked --profile web --target wasm32-unknown-unknown --bin yellowline -- \
  -C opt-level=z -C link-arg=--compress-relocations -C link-arg=-O2
cp "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/web/yellowline.wasm" "$site"

# The loader must be that of the miniquad that was built in.
manifest=$(cargo metadata --locked --format-version 1 --filter-platform wasm32-unknown-unknown |
  grep -o '"manifest_path":"[^"]*miniquad-[^"]*"' | cut -d'"' -f4)
cp "$(dirname "$manifest")/js/gl.js" web/plugin.js "$site"
packaging/icon.sh >"$site/icon.svg"
sed "s/WASM_SIZE/$(($(wc -c <"$site/yellowline.wasm")))/" web/index.html >"$site/index.html"
packaging/licenses.sh wasm32-unknown-unknown >"$site/licenses.txt"
echo "$site"
