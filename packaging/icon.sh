#!/usr/bin/env bash
# Prints the game's icon as an SVG file of its own.
set -euo pipefail
echo '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">'
sed -n '/<symbol id="icon">/,/<\/symbol>/{/symbol/!p;}' "$(dirname "$0")/../assets/art/marks.svg"
echo '</svg>'
