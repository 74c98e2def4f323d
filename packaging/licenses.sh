#!/usr/bin/env bash
# Prints the licences of the game, its fonts, and every crate that is built into it.
# An argument names the target, if that is not this machine.
set -euo pipefail
cd "$(dirname "$0")/.."
shopt -s nullglob nocaseglob

cat LICENSE-MIT LICENSE-APACHE assets/fonts/OFL-*.txt
cargo tree --locked --edges normal,no-proc-macro --prefix none --format '{p}|{l}' ${1:+--target "$1"} |
  sed '1d; s/ (\*)//' | sort -u | while IFS='|' read -r package terms; do
  printf '\n===== %s: %s\n' "$package" "$terms"
  folders=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"${package/ v/-}"/)
  # Where there is a choice, the game takes the MIT licence.
  texts=("${folders[0]}"licen[cs]e*mit*)
  [[ ${#texts[@]} -gt 0 && $terms != *AND* ]] || texts=("${folders[0]}"licen[cs]e*)
  for text in "${texts[@]}"; do
    if grep -qs 'Apache License' "$text" && grep -q 'END OF TERMS' "$text"; then
      echo "See the Apache License above."
    elif [[ -f $text ]]; then
      cat "$text"
    fi
  done
done
