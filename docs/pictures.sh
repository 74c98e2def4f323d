#!/usr/bin/env bash
# Remakes docs/images. Boards are drawn by `render`, and `pictures.sh boards` stops after those.
# Whole screens come from playing the real game, which needs Xvfb, xdotool and ffmpeg.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release

board() { target/release/yellowline render - -o "docs/images/$1" "${@:2}"; }
printf '%s\n' 'name: Over the pit' '.@.O..L' '#*###>#' | board over-the-pit.svg --width 560
printf '%s\n' '@..O...L' '.##.###.' '..*...#>' | board escape.gif ....RRRDDLRUURRRRDD --width 640
board line-and-simple.svg --width 840 <<'LEVEL'
L...............
................
................
................
................
...............@
................
................
................
................
S...............
LEVEL
[ "${1-}" = boards ] && exit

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

film() { "${grab[@]}" -t "$2" -c:v ffv1 "$scratch/$1.mkv"; }
# Opens the replay of a stored run, and steps through so many of its moves and ticks.
replay_to() {
  start arcade
  keys F6 p
  xdotool key --delay 25 --repeat "$1" --repeat-delay 0 Right
}

start
film chase 4.5 &
filming=$!
sleep 1.2
hold Down 1.1
hold Up 0.7
hold Left 1.2
wait $filming
keys F4 && sleep 1
picture legend
stop

cp docs/pictured-run.json "$scratch/yellowline/records.json"
replay_to 150
picture arcade
stop
replay_to 135
sleep 1.5 && keys p
film arcade 9.5
stop
ffmpeg -loglevel error -nostdin -y -i "$scratch/chase.mkv" -i "$scratch/arcade.mkv" \
  docs/images/chase.gif -filter_complex \
  'concat,fps=20,scale=840:-1:flags=area,split[a][b];[a]palettegen=max_colors=160[p];[b][p]paletteuse=dither=none'

start lab
keys period period period period period period period period
picture lab-line
keys n n n n 1 period period period period period period
picture lab-wall
keys n n shift+p && sleep 5
picture lab-presenter
keys Escape n period period period period
picture lab-runner
stop

start puzzles
picture puzzles
keys n n Right Right Right Right Return && sleep 1
picture puzzle
stop

awk -v RS= '/^name: Full house/' assets/puzzles/retired.txt > "$XDG_DATA_HOME/full-house.txt"
start edit "$XDG_DATA_HOME/full-house.txt"
picture editor
stop
