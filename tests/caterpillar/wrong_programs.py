"""One right solution, with a switch for each of many realistic bugs."""

from functools import cache

import numpy as np

# A wrong answer, or None, from the sorted degrees alone.
SHORTCUTS = {
    "one vertex has no tree": lambda d: 0 if d == [0] else None,
    "one edge is two stars": lambda d: 2 if d == [1, 1] else None,
    "every tree is a caterpillar": lambda d: 1 if sum(d) == 2 * len(d) - 2 else None,
    "three pendant vertices rule it out": lambda d: 0 if d.count(1) > 2 and d[-1] < 4 else None,
    "Cayley's formula": lambda d: len(d) ** (len(d) - 2) if d[0] == len(d) - 1 > 0 else None,
}
CELLS = {"signed 32-bit cells": np.int32, "unsigned 32-bit cells": np.uint32, "floats": np.float32}
TABLE_BUGS = (*CELLS, "vertex 0 is never a leaf", "vertex 15 is never a leaf")
LONGEST_CORES = {"cores of up to 8": 8, "cores of up to 13": 13}
ENDINGS = {
    "a signed 32-bit sum": lambda twice: ((twice + 2**31) % 2**32 - 2**31) // 2,
    "an unsigned 32-bit sum": lambda twice: twice % 2**32 // 2,
    "a modulus": lambda twice: twice // 2 % (10**9 + 7),
    "15 digits are printed": lambda twice: int(float(f"{twice // 2:.15g}")),
    "the answer is never 0": lambda twice: max(twice // 2, 1),
}
BUGS = (
    *SHORTCUTS,
    *TABLE_BUGS,
    *LONGEST_CORES,
    *ENDINGS,
    "at most one star",
    "the last vertex is no star's centre",
    "degrees of up to 14 in the test for stars",
    "all vertices of a regular graph are alike",
    "no pendant vertex, so there is a caterpillar",
    "the recipes are summed in a double",
)


def count(rows, bug=None):
    n, degrees = len(rows), [row.count("Y") for row in rows]
    if bug in SHORTCUTS and (answer := SHORTCUTS[bug](sorted(degrees))) is not None:
        return answer
    if n <= 2:
        return 1
    by_end = _recipes(rows, bug if bug in TABLE_BUGS else None)[: LONGEST_CORES.get(bug)].sum(0)
    recipes = int(by_end.sum())
    centres = [v for v in range(n) if degrees[v] == n - 1]
    stars = {
        "at most one star": min(len(centres), 1),
        "the last vertex is no star's centre": sum(v < n - 1 for v in centres),
        "degrees of up to 14 in the test for stars": len(centres) * (n <= 15),
    }.get(bug, len(centres))
    if bug == "all vertices of a regular graph are alike" and len(set(degrees)) == 1:
        recipes = n * int(by_end[0])
    if bug == "no pendant vertex, so there is a caterpillar" and min(degrees) > 1:
        recipes = max(recipes, 2)
    if bug == "the recipes are summed in a double":
        recipes = int(float(recipes))
    return ENDINGS.get(bug, lambda twice: twice // 2)(recipes + stars)


@cache
def _recipes(rows, bug):
    """Entry [k, v] counts the finished recipes whose core has k + 1 vertices and ends at v."""
    n, cell = len(rows), CELLS.get(bug, np.int64)
    joined = np.array([[letter == "Y" for letter in row] for row in rows])
    never = {"vertex 0 is never a leaf": 0, "vertex 15 is never a leaf": 15}.get(bug)
    bare = np.zeros((n, 1 << n), cell)  # [end, set]
    bare[range(n), 1 << np.arange(n)] = 1
    finished = []
    for length in range(1, n - 1):
        done = bare.copy()
        for v, leaf in np.argwhere(joined):
            if leaf != never:
                halves = done[v].reshape(-1, 2, 1 << leaf)
                halves[:, 1] += halves[:, 0]
        finished.append(done[:, -1] - bare[:, -1])
        if length == 1:
            done -= bare  # the first vertex needs a leaf
        bare = np.zeros_like(done)
        for v in range(n):
            arrivals = done[joined[v]].sum(0, cell)
            bare[v].reshape(-1, 2, 1 << v)[:, 1] = arrivals.reshape(-1, 2, 1 << v)[:, 0]
    return np.array(finished).astype(np.int64)
