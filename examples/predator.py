"""A predator bot that follows Bresenham's line, exactly as the game's line predator does.

yellowline match --predator "python3 examples/predator.py"
"""

import json
import sys

Tile = tuple[int, int]


def line(start: Tile, end: Tile) -> list[Tile]:
    """The tiles after `start`, up to and including `end`."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    sign_x, sign_y = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)
    longer, shorter = max(abs(dx), abs(dy)), min(abs(dx), abs(dy))
    tiles, error = [], -longer
    for _ in range(longer):
        error += 2 * shorter
        steps_sideways = error >= 0
        error -= 2 * longer * steps_sideways
        x += sign_x * (abs(dx) == longer or steps_sideways)
        y += sign_y * (abs(dy) == longer or steps_sideways)
        tiles.append((x, y))
    return tiles


paths: dict[int, list[Tile]] = {}
for text in sys.stdin:
    turn, steps = json.loads(text), []
    for number, predator in zip(turn["ids"], turn["predators"]):
        x, y = predator["at"]
        # Rebuild the path when the prey moves.
        if turn["last_move"] != "." or number not in paths:
            paths[number] = line((x, y), turn["prey"])
        to_x, to_y = paths[number][0]
        # A wall ahead blocks the step, and so do walls on both sides of a diagonal.
        ahead, *sides = (
            turn["rows"][row][column] in "#$AB"
            for column, row in [(to_x, to_y), (to_x, y), (x, to_y)]
        )
        steps.append((x, y) if ahead or all(sides) else paths[number].pop(0))
    plans = [paths[number] for number in turn["ids"]]
    print(json.dumps({"steps": steps, "plans": plans}), flush=True)
