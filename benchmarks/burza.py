"""What `make bench` measures for Burza."""

from collections.abc import Callable
from functools import partial

from benchmarks.measure import Benchmark, Method
from editorial_lib.burza import brute_force, solver, trees
from editorial_lib.burza.problem import Tree

_METHODS: dict[Method, Callable[[Tree, int], bool]] = {
    "solver": solver.daniel_wins,
    "plain": solver.plain_wins,
    "brute force": brute_force.daniel_wins,
}


def _row(name: str, build: Callable[[], Tree], k: int, methods: int) -> list[Benchmark]:
    """The input under as many of the methods as can finish it."""

    def prepare(solve: Callable[[Tree, int], bool]) -> Callable[[], object]:
        return partial(solve, build(), k)

    return [
        Benchmark(f"{name}, k = {k}", method, partial(prepare, solve))
        for method, solve in list(_METHODS.items())[:methods]
    ]


BENCHMARKS = [
    *_row("forks, 13 vertices", partial(trees.forks, 3), 3, methods=3),
    *_row("forks, 21 vertices", partial(trees.forks, 4), 4, methods=3),
    *_row("forks, 157 vertices", partial(trees.forks, 12), 12, methods=2),
    *_row("greedy trap, 399 vertices", partial(trees.greedy_trap, 19), 19, methods=2),
    *_row("comb (no two depths alike)", partial(trees.comb, 15), 15, methods=2),
    *_row("comb (no two depths alike)", partial(trees.comb, 19), 19, methods=2),
    *_row("comb (no two depths alike)", partial(trees.comb, 24), 24, methods=1),
    *_row("41 legs of length 40", partial(trees.spider, 41, 40), 40, methods=1),
    *_row("path, 100,000 vertices", partial(trees.spider, 1, 99_999), 99_999, methods=1),
    *_row("star, 100,000 vertices", partial(trees.spider, 99_999, 1), 1, methods=1),
]
