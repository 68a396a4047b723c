"""Time SciPy and NumPy on the inputs of the solver's Go benchmarks.

Prints one JSON object of seconds per case, keyed by the name of the Go
benchmark without its "Benchmark". Name cases as arguments to run only those;
the ones in SLOW take minutes and run only when named.
"""

import json
import sys
import timeit
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq
from scipy.special import erfinv, logsumexp

Vector = NDArray[np.float64]
Job = Callable[[], object]


def scatter(count: int) -> Vector:
    """Return the first values of the Go benchmarks' function of this name."""
    h = np.arange(1, count + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    h = (h ^ h >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    h = (h ^ h >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return (h >> np.uint64(11)) / 2.0**53


def beta_from_info(utility: Vector, weights: Vector, info: float) -> float:
    """Bracket beta by doubling, then find it by Brent's method."""
    log_prior = np.log(weights / weights.sum())

    def miss(beta: float) -> float:
        exponent = log_prior + beta * utility
        psi = logsumexp(exponent)
        return float(beta * (np.exp(exponent - psi) @ utility) - psi - info)

    lo, hi = 0.0, 1 / float(np.ptp(utility))
    while miss(hi) < 0:
        lo, hi = hi, 2 * hi
    return float(brentq(miss, lo, hi, rtol=1e-12))


def blahut_arimoto(utility: Vector, prior: Vector) -> list[float]:
    """Return the mean utility at 50 values of beta, each to a gap of 1e-9.

    Each starts from the last marginal, mixed with a little of the flat one so
    that an action that has died out can come back.
    """
    regret = utility.max(axis=1, keepdims=True) - utility
    flat = np.full(utility.shape[1], 1 / utility.shape[1])
    marginal, means = flat, []
    for beta in np.geomspace(0.1, 100, 50):
        kernel = np.exp(-beta * regret)
        marginal = 0.999 * marginal + 0.001 * flat
        while True:
            inverse = prior / (kernel @ marginal)
            pull = inverse @ kernel
            if pull.max() <= 1 + 1e-9:
                break
            # The floor keeps dying actions out of slow subnormal arithmetic.
            marginal = np.maximum(marginal * pull, 1e-100)
        means.append(float(inverse @ (kernel * utility) @ marginal))
    return means


def beta_job(
    outcomes: int, info: float = 0.5, shape: Callable[[Vector], Vector] = np.copy
) -> Job:
    values = scatter(2 * outcomes)
    utility, weights = shape(values[0::2]), 0.5 + values[1::2]
    return lambda: beta_from_info(utility, weights, info)


def curve_job(size: int) -> Job:
    utility, prior = scatter(size * size).reshape(size, size), np.full(size, 1 / size)
    return lambda: blahut_arimoto(utility, prior)


CASES: dict[str, Callable[[], Job]] = {
    "BetaFromInfo/3": lambda: beta_job(3),
    "BetaFromInfo/100000": lambda: beta_job(100_000),
    "BetaFromInfo/1000000": lambda: beta_job(1_000_000),
    "Shapes/normal": lambda: beta_job(100_000, 2, lambda u: erfinv(2 * u - 1)),
    "Shapes/jackpots": lambda: beta_job(100_000, 1, lambda u: 1 / u),
    "Shapes/disasters": lambda: beta_job(100_000, 1, lambda u: -1 / u),
    "Shapes/saturating": lambda: beta_job(100_000, 8),
    "Curve/64": lambda: curve_job(64),
}
SLOW: dict[str, Callable[[], Job]] = {"Curve/512": lambda: curve_job(512)}


def seconds(job: Job) -> float:
    """Return the mean time of a job, over at least 0.2 s."""
    calls, total = timeit.Timer(job).autorange()
    return total / calls


if __name__ == "__main__":
    known = CASES | SLOW
    names = sys.argv[1:] or list(CASES)
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"unknown case {unknown[0]}: choose from {', '.join(known)}")
    print(json.dumps({name: seconds(known[name]()) for name in names}))
