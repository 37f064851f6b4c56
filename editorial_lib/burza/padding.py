"""Ways to add `count` vertices to a tree without changing who wins."""

from __future__ import annotations

from collections import Counter
from random import Random

from editorial_lib.burza.trees import Sapling


def twins(sapling: Sapling, k: int, count: int) -> None:
    """More leaves beside two that share a parent, and so already need a mark above them."""
    parent, _ = Counter(sapling.parents[v - 2] for v in _leaves(sapling, k)).most_common(1)[0]
    _fan(sapling, parent, count)


def stubs(sapling: Sapling, k: int, count: int) -> None:
    """Children of the root that lead nowhere. Needs k > 1."""
    _fan(sapling, 1, count)


def tassel(sapling: Sapling, k: int, count: int) -> None:
    """Children of a vertex at depth k, where the game is already decided."""
    _fan(sapling, _leaves(sapling, k)[0], count)


def tail(sapling: Sapling, k: int, count: int) -> None:
    """One path that hangs from a vertex at depth k."""
    sapling.grow(_leaves(sapling, k)[0], count)


def clutter(sapling: Sapling, k: int, count: int, rng: Random) -> None:
    """Random paths that stop above depth k, or start at or below it. Needs k > 1."""
    n = len(sapling) + count
    while room := n - len(sapling):
        start = rng.randint(1, len(sapling))
        depth = sapling.depth[start]
        longest = k - 1 - depth if depth < k else k
        sapling.grow(start, min(room, longest, rng.randint(1, k)))


def _leaves(sapling: Sapling, k: int) -> list[int]:
    return [v for v, depth in sapling.depth.items() if depth == k]


def _fan(sapling: Sapling, centre: int, count: int) -> None:
    for _ in range(count):
        sapling.grow(centre, 1)
