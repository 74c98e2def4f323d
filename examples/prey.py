"""A prey that heads for the nearest berry or exit, and keeps off the predators' next dots.

yellowline match --prey "python3 examples/prey.py"
"""

import json
import sys

Tile = tuple[int, int]
MOVES = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0), ".": (0, 0)}


def distances(rows: list[str], goal: str) -> dict[Tile, int]:
    """The moves from each tile that the prey can walk on to the nearest goal."""
    tiles = {(x, y): it for y, row in enumerate(rows) for x, it in enumerate(row)}
    found = {tile: 0 for tile, it in tiles.items() if it == goal}
    queue = list(found)
    for x, y in queue:
        for dx, dy in MOVES.values():
            near = (x + dx, y + dy)
            if near not in found and tiles.get(near, "#") not in "#OAB":
                found[near] = found[x, y] + 1
                queue.append(near)
    return found


for line in sys.stdin:
    turn = json.loads(line)
    ground = "".join(turn["ground"])
    way = distances(turn["ground"], "*" if "*" in ground else ">")
    deadly = [tuple(step) for plan in turn["plans"] for step in plan["steps"][:1]]
    deadly += [tuple(predator["at"]) for predator in turn["predators"]]
    x, y = turn["prey"]
    costs = {".": 1000}
    for move, (dx, dy) in MOVES.items():
        tile = (x + dx, y + dy)
        if tile in way and turn["rows"][y + dy][x + dx] != "$":
            costs[move] = way[tile] + 100 * (tile in deadly)
    print(min(costs, key=costs.__getitem__), flush=True)
