"""Complete graphs, which are the hardest input of each size for every method."""

from collections.abc import Callable
from functools import partial

import networkx as nx

from benchmarks.measure import Benchmark
from editorial_lib.caterpillar import brute_force, plain, solver
from editorial_lib.caterpillar.problem import Graph


def _on_complete_graph(method: Callable[[Graph], object], n: int) -> Callable[[], object]:
    return partial(method, nx.complete_graph(n))


BENCHMARKS: list[Benchmark] = [
    *(
        Benchmark(f"K_{n}", "solver", partial(_on_complete_graph, solver.count, n))
        for n in (6, 7, 12, 14, 16, 18, 20)
    ),
    *(
        Benchmark(f"K_{n}", "plain", partial(_on_complete_graph, plain.by_ordered_leaves, n))
        for n in (6, 7, 12, 14, 16)
    ),
    *(
        Benchmark(f"K_{n}", "brute force", partial(_on_complete_graph, brute_force.count, n))
        for n in (6, 7)
    ),
    Benchmark(
        "K_16, split by core length",
        "solver",
        partial(_on_complete_graph, solver.count_by_core_length, 16),
    ),
    Benchmark(
        "K_16, 100 sampled trees",
        "solver",
        partial(_on_complete_graph, partial(solver.sample, size=100), 16),
    ),
]
