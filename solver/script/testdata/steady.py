# A learner that draws no random numbers, and so makes the same moves in Python.
from math import log, sqrt


def start(world):
    return {"cycle": 0, "arms": [{"n": 0, "mean": 0.0} for _ in range(world.actions)]}


def score(arm, cycle):
    if arm["n"] == 0:
        return float("inf")
    return round(arm["mean"] + sqrt(2 * log(cycle) / arm["n"]), 9)


def act(memory, state):
    memory["cycle"] += 1
    scores = [score(arm, memory["cycle"]) for arm in memory["arms"]]
    return scores.index(max(scores))


def learn(memory, state, action, reward, next_state):
    arm = memory["arms"][action]
    arm["n"] += 1
    arm["mean"] += (reward - arm["mean"]) * pow(arm["n"], -1)
