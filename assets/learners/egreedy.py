# Epsilon-greedy: mostly take the best mean, and now
# and then any action. Try making EPSILON shrink.
import random

EPSILON = 0.1  # the chance of a random move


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
    if random.random() < EPSILON:
        return random.randrange(len(mean))  # explore
    # The best mean wins, and chance breaks a tie.
    best = max(mean)
    ties = [a for a in range(len(mean)) if mean[a] == best]
    return random.choice(ties)


def learn(memory, state, action, reward, next_state):
    memory["tries"][state][action] += 1
    memory["total"][state][action] += reward
