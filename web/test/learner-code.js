// Learners for the tests of every browser, and links that hold them.

/** It uses `math` and `random`, so its run shows any difference in arithmetic or luck. */
export const UCB = `import math
import random

def start(world):
    return {"tries": [0] * world.actions, "sums": [0] * world.actions}

def act(memory, state):
    tries = memory["tries"]
    if 0 in tries:
        return tries.index(0)
    bonus = 2 * math.log(sum(tries)) * random.random()
    hopes = [s / n + math.sqrt(bonus / n) for s, n in zip(memory["sums"], tries)]
    return hopes.index(max(hopes))

def learn(memory, state, action, reward, next_state):
    memory["tries"][action] += 1
    memory["sums"][action] += reward
`;

/** A learner whose function `act` has these lines, from line 5. */
export const acting = (...lines) => `def start(world):
    return {}

def act(memory, state):
${lines.map((line) => `    ${line}\n`).join('')}
def learn(memory, state, action, reward, next_state):
    pass
`;

/** The spec's key for some learners, given by name. */
export function learnersKey(learners) {
  const items = Object.entries(learners).map(([name, code]) =>
    `${encodeURIComponent(name)}:${Buffer.from(code).toString('base64url')}`);
  return `learners=${items.join(',')}`;
}
