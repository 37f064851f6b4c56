"""Random piles, with the colours dealt out in turn."""

from random import Random

from benchmarks.growth import Row
from editorial_lib.rainbow_nim import brute_force, count_subsets, tables

METHODS = (count_subsets, tables.count_plain, brute_force.count_subsets)


def _row(n: int, largest: int, colours: int, m: int, methods: int) -> Row:
    def arguments() -> tuple[list[int], list[int], int]:
        rng = Random(0)
        piles = [largest] + [rng.randint(1, largest) for _ in range(n - 1)]
        return piles, [i % colours for i in range(n)], m

    dealt = "1 colour" if colours == 1 else f"{colours:,} colours"
    shown = "10^18" if m == 10**18 else f"{m:,}"
    return Row(f"{n:,} piles up to {largest:,}, {dealt}, m = {shown}", arguments, METHODS[:methods])


ROWS = [
    _row(4, 6, 2, 2, methods=3),
    _row(6, 6, 2, 2, methods=3),
    _row(250, 250, 1, 124, methods=2),
    _row(250, 250, 16, 124, methods=2),
    _row(250, 250, 125, 124, methods=2),
    _row(250, 250, 250, 124, methods=2),
    _row(2500, 2500, 1, 2498, methods=1),
    _row(2500, 2500, 50, 0, methods=1),
    _row(2500, 2500, 1250, 2498, methods=1),
    _row(2500, 2500, 2500, 2500, methods=1),
    _row(2500, 2500, 50, 10**18, methods=1),
    _row(2500, 2500, 2, 10**18, methods=1),
]
