"""Time NumPy on the bandit of the Go benchmark, with all runs played at once.

Prints one JSON object, keyed by learner. Each has the nanoseconds that one
cycle of one run takes, and the mean regret, which shows that the rule is the
same as in Go. Name learners as arguments to time only those.

It is written for speed: an array has a row for each arm and a column for each
run, the rules know that the levels are 0 and 1, and equations are solved by a
few of Newton's steps.
"""

import json
import sys
import timeit
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Arms = NDArray[np.intp]
# A rule takes each arm's pulls, wins and mean, and the cycles played so far.
Rule = Callable[[Array, Array, Array, int], Arms]

CHANCES = np.array([0.2, 0.6, 0.8])
ARMS, RUNS, CYCLES = len(CHANCES), 1000, 1000
TURNS = 5
NEWTON_STEPS = 4  # enough for the regrets to agree; Go solves to about 1e-12
TINY = 1e-12

rng = np.random.default_rng(1)


def best(values: Array) -> Arms:
    """Return each run's arm with the highest value. Ties break at random."""
    return (values + TINY * rng.random(values.shape)).argmax(axis=0)


def kl(p: Array, q: Array) -> Array:
    """Return the divergence of two coins, whose chances are not 0 or 1."""
    return p * np.log(p / q) + (1 - p) * np.log((1 - p) / (1 - q))


def inside(chance: Array) -> Array:
    return np.clip(chance, TINY, 1 - TINY)


def uniform(pulls: Array, wins: Array, mean: Array, t: int) -> Arms:
    return rng.integers(ARMS, size=RUNS)


def greedy(pulls: Array, wins: Array, mean: Array, t: int) -> Arms:
    return best(mean)


def noisy(pulls: Array, wins: Array, mean: Array, t: int) -> Arms:
    return best(mean + np.sqrt(mean * (1 - mean)) * rng.standard_normal(mean.shape))


def sampling(pulls: Array, wins: Array, mean: Array, t: int) -> Arms:
    return best(rng.random(mean.shape) < mean)


def epsilon_greedy(pulls: Array, wins: Array, mean: Array, t: int) -> Arms:
    return best(mean * (rng.random(RUNS) >= 0.1))


def softmax(pulls: Array, wins: Array, mean: Array, t: int) -> Arms:
    cumulative = np.exp(mean / 0.2).cumsum(axis=0)
    return (cumulative[:-1] <= rng.random(RUNS) * cumulative[-1]).sum(axis=0)


def thompson(pulls: Array, wins: Array, mean: Array, t: int) -> Arms:
    return rng.beta(1 + wins, 1 + pulls - wins).argmax(axis=0)


def ucb(pulls: Array, wins: Array, mean: Array, t: int) -> Arms:
    return best(mean + np.sqrt(2 * np.log(t) / pulls))


def imed(pulls: Array, wins: Array, mean: Array, t: int) -> Arms:
    m = inside(mean)
    return best(-pulls * kl(m, m.max(axis=0)) - np.log(pulls))


def kl_ucb(pulls: Array, wins: Array, mean: Array, t: int) -> Arms:
    m, budget = np.clip(mean, TINY, 1 - 1e-9), np.log(t) / pulls
    entropy = -m * np.log(m) - (1 - m) * np.log(1 - m)
    near_one = 1 - np.exp(-np.minimum((budget + entropy) / (1 - m), 30))
    u = np.minimum(m + np.sqrt(budget / 2), near_one)
    for _ in range(NEWTON_STEPS):
        u -= np.maximum(kl(m, u) - budget, 0) * u * (1 - u) / (u - m)
    return best(u)


def optimist(pulls: Array, wins: Array, mean: Array, t: int) -> Arms:
    """On two levels, U(I) is the largest u with kl(u, prior) <= I."""
    prior, info = (wins + 1) / (pulls + 2), np.log(t / pulls) / pulls
    u = inside(prior + np.sqrt(info / 2))
    for _ in range(NEWTON_STEPS):
        up, down = np.log(u / prior), np.log((1 - u) / (1 - prior))
        u = inside(u - (u * up + (1 - u) * down - info) / (up - down))
    return best(u)


RULES: dict[str, Rule] = {
    "uniform": uniform,
    "max": greedy,
    "noisy": noisy,
    "randml": sampling,
    "egreedy": epsilon_greedy,
    "softmax": softmax,
    "ucb": ucb,
    "thompson": thompson,
    "klucb": kl_ucb,
    "imed": imed,
    "optimist": optimist,
}
TRY_EACH_FIRST = {ucb, kl_ucb, imed, optimist}


def mean_regret(rule: Rule) -> float:
    """Play every run, with the arms hidden in an order of its own.

    The rewards are drawn first, so that the nth pull of an arm would bring any
    learner the same one, as it does in Go.
    """
    chances = rng.permuted(np.tile(CHANCES[:, None], RUNS), axis=0).ravel()
    rewards = (rng.random((CYCLES, ARMS * RUNS)) < chances).ravel()
    pulls, wins, mean = np.zeros((3, ARMS, RUNS))
    flat_pulls, flat_wins, flat_mean = pulls.ravel(), wins.ravel(), mean.ravel()
    runs = np.arange(RUNS)
    for t in range(CYCLES):
        if t < ARMS and rule in TRY_EACH_FIRST:
            arm = np.full(RUNS, t)
        else:
            arm = rule(pulls, wins, mean, t)
        at = arm * RUNS + runs
        before = flat_pulls[at]
        won = flat_wins[at] + rewards[before.astype(np.intp) * (ARMS * RUNS) + at]
        pulled = before + 1
        flat_pulls[at], flat_wins[at], flat_mean[at] = pulled, won, won / pulled
    return float((chances.max() - chances) @ flat_pulls / RUNS)


def measure(rule: Rule) -> dict[str, float]:
    """Return the least time of a few turns, and their mean regret."""
    regrets: list[float] = []
    seconds = timeit.Timer(lambda: regrets.append(mean_regret(rule))).repeat(TURNS, 1)
    return {"ns": 1e9 * min(seconds) / (RUNS * CYCLES), "regret": sum(regrets) / TURNS}


if __name__ == "__main__":
    names = sys.argv[1:] or list(RULES)
    if unknown := [name for name in names if name not in RULES]:
        sys.exit(f"unknown learner {unknown[0]}: choose from {', '.join(RULES)}")
    print(json.dumps({name: measure(RULES[name]) for name in names}))
