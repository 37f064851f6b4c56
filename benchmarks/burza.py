"""Trees that greedy settles, trees that need the table, and very large trees."""

from collections.abc import Callable

from benchmarks.growth import Row
from editorial_lib.burza import brute_force, daniel_wins, plain_wins, trees

METHODS = (daniel_wins, plain_wins, brute_force.daniel_wins)


def _row(name: str, tree: Callable[[int], object], k: int, methods: int) -> Row:
    return Row(f"{name}, k = {k:,}", lambda: (tree(k), k), METHODS[:methods])


ROWS = [
    _row("forks, 13 vertices", trees.forks, 3, methods=3),
    _row("forks, 21 vertices", trees.forks, 4, methods=3),
    _row("forks, 157 vertices", trees.forks, 12, methods=2),
    _row("greedy trap, 399 vertices", trees.greedy_trap, 19, methods=2),
    _row("comb (no two depths alike)", trees.comb, 15, methods=2),
    _row("comb (no two depths alike)", trees.comb, 19, methods=2),
    _row("comb (no two depths alike)", trees.comb, 24, methods=1),
    _row("41 legs of length 40", lambda k: trees.spider(41, k), 40, methods=1),
    _row("path, 100,000 vertices", lambda k: trees.spider(1, k), 99_999, methods=1),
    _row("star, 100,000 vertices", lambda k: trees.spider(99_999, k), 1, methods=1),
]
