# Softmax: an action's chance grows with its mean, as
# exp(BETA * mean). Try making BETA grow with time.
import math
import random

BETA = 5  # 0 is random, and a large one is greedy


def start(world):
    # For each state and action: how often it was
    # tried, and the total of its rewards.
    states = range(world.states)
    return {
        "tries": [[0] * world.actions for s in states],
        "total": [[0] * world.actions for s in states],
    }


def means(memory, state):
    # An action that was never tried counts as 0.
    tries = memory["tries"][state]
    total = memory["total"][state]
    return [t / max(n, 1) for t, n in zip(total, tries)]


def act(memory, state):
    mean = means(memory, state)
    # Taking off the best mean keeps exp from
    # overflowing, and leaves the chances the same.
    best = max(mean)
    weights = [math.exp(BETA * (m - best)) for m in mean]
    return random.choices(range(len(mean)), weights)[0]


def learn(memory, state, action, reward, next_state):
    memory["tries"][state][action] += 1
    memory["total"][state][action] += reward
