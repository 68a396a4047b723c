"""Run a learner's file in CPython, on three coins, with a bare loop.

    baseline.py FILE [RUNS [CYCLES]]

Prints one JSON object: the nanoseconds that a cycle takes, the mean regret,
which shows that the rule is the same as in Go, and the last run's moves.
With --fixed, an arm's rewards follow a fixed pattern, which Go can repeat.
"""

import argparse
import json
import random
import time
import types

CHANCES = [0.2, 0.6, 0.8]


def play(code, cycles, draw):
    """Return the moves of one run. draw gives a number from 0 to 1 for a cycle."""
    learner = {"__name__": "learner"}
    exec(code, learner)
    act, learn = learner["act"], learner["learn"]
    world = types.SimpleNamespace(states=1, actions=len(CHANCES), levels=[0.0, 1.0])
    memory = learner["start"](world)
    moves = []
    for cycle in range(cycles):
        action = act(memory, 0)
        learn(memory, 0, action, 1.0 if draw(cycle) < CHANCES[action] else 0.0, 0)
        moves.append(action)
    return moves


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("runs", nargs="?", type=int, default=200)
    parser.add_argument("cycles", nargs="?", type=int, default=1000)
    parser.add_argument("--fixed", action="store_true")
    args = parser.parse_args()
    with open(args.file, encoding="utf-8") as file:
        code = compile(file.read(), args.file, "exec")

    random.seed(1)
    luck = [random.random() for _ in range(args.runs * args.cycles)]
    if args.fixed:
        luck = [cycle * 37 % 101 / 101 for cycle in range(args.cycles)] * args.runs
    began = time.perf_counter()
    runs = [
        play(code, args.cycles, luck[first : first + args.cycles].__getitem__)
        for first in range(0, len(luck), args.cycles)
    ]
    seconds = time.perf_counter() - began

    regret = sum(max(CHANCES) - CHANCES[action] for moves in runs for action in moves)
    result = {"ns": seconds * 1e9 / len(luck), "regret": regret / args.runs, "moves": runs[-1]}
    print(json.dumps(result))


if __name__ == "__main__":
    main()
