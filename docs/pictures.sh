#!/usr/bin/env bash
# Remakes docs/images by playing the real game. Needs Xvfb, xdotool and ffmpeg.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release

scratch=$(mktemp -d)
Xvfb -displayfd 3 -noreset -screen 0 1120x760x24 3>"$scratch/display" 2>/dev/null &
server=$!
trap 'kill $server; rm -r "$scratch"' EXIT
until [ -s "$scratch/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$scratch/display")
export DISPLAY XDG_DATA_HOME=$scratch
grab=(ffmpeg -loglevel error -nostdin -y -f x11grab -draw_mouse 0 -framerate 25 -i "$DISPLAY")

start() {
  target/release/yellowline "$@" &
  game=$!
  xdotool search --sync --onlyvisible --name Yellowline windowfocus --sync mousemove 0 0 sleep 1
}
stop() { xdotool key ctrl+q && wait $game; }
keys() { xdotool key --delay 80 "$@"; }
hold() { xdotool keydown "$1" sleep "$2" keyup "$1"; }
picture() { sleep 1 && "${grab[@]}" -frames:v 1 -pred mixed "docs/images/$1.png"; }

start
"${grab[@]}" -t 8.5 -c:v ffv1 "$scratch/play.mkv" &
filming=$!
sleep 1.2
hold Down 1.1
hold Up 1.35
hold Left 1.85
hold Down 1.2
hold Right 0.7
wait $filming
stop
ffmpeg -loglevel error -nostdin -y -i "$scratch/play.mkv" docs/images/chase.gif -filter_complex \
  'split[a][b];[a]palettegen=max_colors=64[p];[b][p]paletteuse=dither=none'

start lab
keys period period period period period period period period period period period period
picture lab-line
keys n n n n space && sleep 3.2 && keys space
picture lab-wall
keys n space && sleep 3.4 && keys space
picture lab-runner
stop

start puzzles
picture puzzles
stop

start edit assets/puzzles/mixed/"$(ls assets/puzzles/mixed | head -n 1)"
picture editor
stop
