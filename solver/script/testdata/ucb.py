# UCB1, with the rewards rescaled to run from 0 to 1.
import math
import random


def start(world):
    span = world.levels[-1] - world.levels[0]
    return [0] * world.actions, [0] * world.actions, span


def act(memory, state):
    tries, total, span = memory
    if 0 in tries:
        return random.choice([a for a, n in enumerate(tries) if n == 0])
    width = 2 * math.log(sum(tries))
    score = [t / n + span * math.sqrt(width / n) for t, n in zip(total, tries)]
    best = max(score)
    return random.choice([a for a in range(len(score)) if score[a] == best])


def learn(memory, state, action, reward, next_state):
    tries, total, span = memory
    tries[action] += 1
    total[action] += reward
