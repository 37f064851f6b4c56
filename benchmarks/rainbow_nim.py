"""Growing inputs for the solver, the plain tables and the brute force."""

from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.measure import Benchmark, Method
from editorial_lib.inputs import plural
from editorial_lib.rainbow_nim import brute_force, solver, tables

_COUNTERS: dict[Method, Callable[..., int]] = {
    "solver": solver.count_subsets,
    "plain": tables.count_plain,
    "brute force": brute_force.count_subsets,
}


def _prepare(method: Method, n: int, largest: int, colours: int, m: int) -> Callable[[], int]:
    rng = Random(0)
    piles = [largest] + [rng.randint(1, largest) for _ in range(n - 1)]
    return partial(_COUNTERS[method], piles, [i % colours for i in range(n)], m)


def _row(n: int, largest: int, colours: int, m: int, methods: int) -> list[Benchmark]:
    """One input, for the first few methods: the slower ones drop out as the inputs grow."""
    shown = "10^18" if m == 10**18 else f"{m:,}"
    name = f"{n:,} piles up to {largest:,}, {plural(colours, 'colour')}, m = {shown}"
    return [
        Benchmark(name, method, partial(_prepare, method, n, largest, colours, m))
        for method in list(_COUNTERS)[:methods]
    ]


BENCHMARKS: list[Benchmark] = [
    *_row(4, 6, 2, 2, methods=3),
    *_row(6, 6, 2, 2, methods=3),
    *_row(250, 250, 1, 124, methods=2),
    *_row(250, 250, 16, 124, methods=2),
    *_row(250, 250, 125, 124, methods=2),
    *_row(250, 250, 250, 124, methods=2),
    *_row(2500, 2500, 1, 2498, methods=1),
    *_row(2500, 2500, 50, 0, methods=1),
    *_row(2500, 2500, 1250, 2498, methods=1),
    *_row(2500, 2500, 2500, 2500, methods=1),
    *_row(2500, 2500, 50, 10**18, methods=1),
    *_row(2500, 2500, 2, 10**18, methods=1),
]
