"""Python as students write it. python.txt is what CPython prints for this file."""
import math, random as rd
from typing import Dict, List
from math import (sqrt,
                  log as ln)

RATE: float = 1_000.5e-3
n = 0
while n < 3:
    n += 1
print(n, RATE, sqrt(16), ln(1), rd.choice([7]), sep="; ", end="!\n")


def hinted(a: list[int], b: dict[str,
                                 int] = None, *rest: int) -> tuple[int,
                                                                   int]:
    '''A docstring, with "quotes", a # and an import.'''
    total: int = sum(x * x for x in a)
    if b is None and a is not None: return total, 0
    else: return 0, 0


def factorial(n):
    return 1 if n < 2 else n * factorial(n - 1)


def later(): ...


print(hinted([1, 2, 3]), factorial(25), later())
print(max((x, -i) for i, x in enumerate([3, 9, 9])), any(x > 2 for x in (1, 3)))
print(max([], default=None), min(3, 2.5), max(range(4), key=lambda a: -abs(a - 2)))
print(sum([0.5, 1], 2), sum(x > 0 for x in [1, -1, 2]), sum([[1], [2]], []), sum([]))
print(round(0.5), round(1.5), round(-2.5), round(2.675, 2), round(1250, -2), round(7, 1))
print(pow(2, 100), pow(2, -2), pow(1.5, 2), pow(9, 0.5), pow(-2.0, 3), pow(0, 0), pow(-1, 10001))
print(divmod(7, 2), divmod(-7.5, 2), -7 // 2, -7 % 3, 7 / 2, 7.5 % -2, abs(-3), 1 << 70)
print(list(map(str, [1, 2.0])), list(map(pow, [2, 3], [3, 2])), list(filter(None, [0, 1])))
print(list(filter(lambda x: x % 2, range(5))), list(enumerate(["a", "b"], start=1)))
print(1e6, 1e16, 1e-5, 0.1 + 0.2, -0.0, float("inf"), -math.inf, math.nan, 100.0)
print([1, "a", "it's", None, True], (1,), (), {"k": [0.5]}, {3}, set(), repr("x"), str("x"))
print(len({1, 2, 2}), sorted({x % 3 for x in range(9)}), {a: 0 for a in range(2)}, {})
print(type(1), type("") == str, type([]) == list, isinstance(1.0, (int, float)), isinstance(1, str))

wins = 0
wins += 1.0 > 0
print(wins, (2 == 2) - 0.25, 3 * (1 in [1]), (1 > 0) * 2.5, int(True))

won, reward = 1.0 > 0, 1.0
wins += won == reward
print(won == 1, reward == True, 0 != (not won), won == 2, won == "1", [1] == [1.0], wins)

items = [3, 1, 2, 1]
other = items.copy()
items.sort()
other.reverse()
print(items, other, items.count(1), (1, 1).count(1), "aba".count("a"), items.index(2))
items.sort(key=lambda x: -x, reverse=False)
items *= 2
print(items, [0] * 2, 2 * "ab", [[0] * 2 for _ in range(2)], items[::-3])

values = {"a": 1.0, "b": 2.0}
for key in values:
    values[key] *= 2
print(values, values.copy() == values, max(values, key=values.get), values.get("c", 0))

calls = []
def first():
    calls.append(1)
    return 0
counts = [3]
counts[first()] *= 5
print(counts, len(calls))

print("%.2f %d%% %5s|%-5s|%03d %+.1e %r %s" % (2.345, 50.9, "a", "b", 7, 1234.5, "q", [1]))
print("%g %g %i %f" % (0.00001, 1234567.0, 3, 1), "%s" % 2.5)
print("{} {:.2f} {:>6.1f}|{:<4}|{:^5}|{:4}|{:4}|{{}}".format(1, 0.125, 2, "a", "b", 3, "c"))
print("{1} {0} {x:.0%} {x:+08.3f} {x:.2}".format("a", "b", x=0.256), format(3, "03d"))

print(math.floor(-1.5), math.ceil(1.2), math.trunc(-1.7), math.floor(3), math.fabs(-2))
print(math.log2(8), math.log10(1000), math.log(8, 2), math.exp(0), math.exp(-1000), math.pow(2, 10))
print(math.fsum([0.1] * 10), math.prod([2, 3.0]), math.factorial(20), math.comb(50, 25))
print(math.isclose(0.1 + 0.2, 0.3), math.isclose(0, 1e-12, abs_tol=1e-9), math.isclose(1, math.inf))
print(math.isnan(math.nan), math.isinf(-math.inf), math.isfinite(1), math.copysign(2, -1), math.pi)

assert n == 3
assert n > 0, "never shown"; β = 2; print(β)

if __name__ == "__main__":
    import sys

    class Demo:
        text = f"{sys.argv[0]} {2 ** 3}"
print("end")
