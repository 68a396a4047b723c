# Beta from information: softmax, with the beta that
# puts the choice so many nats away from a random one.
# Try another rule for the information.
import math
import random
import solver

HALFWAY = 30  # visits that earn half the information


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
    visits = sum(memory["tries"][state])
    # A sure choice takes log(actions) nats.
    most = math.log(len(mean))
    information = most * visits / (visits + HALFWAY)
    if visits in (10, 100, 1000):
        beta = solver.beta(mean, information)
        print("visit", visits, "beta", round(beta, 2))
    # The chances, in proportion to exp(beta * mean).
    chances = solver.policy(mean, information)
    return random.choices(range(len(mean)), chances)[0]


def learn(memory, state, action, reward, next_state):
    memory["tries"][state][action] += 1
    memory["total"][state][action] += reward
