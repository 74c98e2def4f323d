"""A prey that heads for the nearest berry or exit, and avoids each predator's next step.

yellowline match --prey "python3 examples/prey.py"
"""

import json
import sys

Tile = tuple[int, int]
MOVES = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0), ".": (0, 0)}


def distances(rows: list[str], goal: str) -> dict[Tile, int]:
    """How many moves each tile is from the nearest goal, by breadth-first search."""
    tiles = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row)}
    found = {tile: 0 for tile, symbol in tiles.items() if symbol == goal}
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
    to_goal = distances(turn["ground"], "*" if "*" in ground else ">")
    deadly = [tuple(step) for plan in turn["plans"] for step in plan["steps"][:1]]
    deadly += [tuple(predator["at"]) for predator in turn["predators"]]
    x, y = turn["prey"]
    # Take the cheapest move. Waiting is the last resort, and crates are never pushed.
    costs = {".": 1000}
    for move, (dx, dy) in MOVES.items():
        tile = (x + dx, y + dy)
        if tile in to_goal and turn["rows"][y + dy][x + dx] != "$":
            costs[move] = to_goal[tile] + 100 * (tile in deadly)
    print(min(costs, key=costs.__getitem__), flush=True)
