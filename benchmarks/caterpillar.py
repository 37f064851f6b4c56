"""Complete graphs, which are the hardest input of each size for every method."""

from collections.abc import Callable
from functools import partial

import networkx as nx

from benchmarks.growth import Row
from editorial_lib.caterpillar import brute_force, count, count_by_core_length, plain, sample


def _row(n: int, *methods: Callable[..., object], task: str = "") -> Row:
    return Row(f"K_{n}{task}", lambda: (nx.complete_graph(n),), methods)


ROWS = [
    *(_row(n, count, plain.by_ordered_leaves, brute_force.count) for n in (6, 7)),
    *(_row(n, count, plain.by_ordered_leaves) for n in (12, 14, 16)),
    *(_row(n, count) for n in (18, 20)),
    _row(16, count_by_core_length, task=", split by core length"),
    _row(16, partial(sample, size=100), task=", 100 sampled trees"),
]
