"""Digs pits into a flat level at random, and keeps each one that leaves it possible."""

import json
import random
import subprocess
from typing import Any

leeway = subprocess.Popen(
    ["leeway", "batch", "--physics", "nes"],
    stdin=subprocess.PIPE,
    stdout=subprocess.PIPE,
    text=True,
)


def ask(**query: object) -> Any:
    assert leeway.stdin and leeway.stdout
    print(json.dumps(query), file=leeway.stdin, flush=True)
    return json.loads(leeway.stdout.readline())


random.seed(1)
sky = ["-" * 60] * 9
ground = "X" * 60
for _ in range(200):
    col = random.randrange(5, 55)
    dug = ground[:col] + "-" + ground[col + 1 :]
    if ask(level=[*sky, dug], budget=100_000)["status"] == "solved":
        ground = dug

rating = ask(command="rate", level=[*sky, ground], one_skill=True)
print(ground, rating["clear_probability"])
leeway.communicate()
