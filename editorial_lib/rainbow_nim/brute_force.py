"""The rules played literally. Nothing here knows the formula, or that colours are independent."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import product
from math import prod

import networkx as nx

from editorial_lib.inputs import TooLargeError
from editorial_lib.rainbow_nim.plain import mex
from editorial_lib.rainbow_nim.problem import MODULUS, Piles, Position, minus, position

MAX_TRIES = 10**7  # moves considered, over all positions


def options(piles: Iterable[int], colors: Iterable[Hashable], m: int) -> list[Piles]:
    """Everything that one move can leave.

    >>> options([1, 1], "aa", m=2)
    [(0, 0), (0, 1), (1, 0)]
    """
    start = position(piles, colors, m)
    _require_few(_tries(start))
    return sorted(_options(start))


def _options(now: Position) -> set[Piles]:
    piles, found = now.piles, set()
    for i, size in enumerate(piles):  # pile moves
        found |= {(*piles[:i], left, *piles[i + 1 :]) for left in range(size)}
    for colour in set(now.colors):  # colour moves
        most = [min(a, now.m) if c == colour else 0 for a, c in zip(piles, now.colors, strict=True)]
        for taken in product(*(range(limit + 1) for limit in most)):
            if 1 <= sum(taken) <= now.m:
                found.add(minus(piles, taken))
    return found


def _tries(start: Position) -> int:
    """At least the work of listing the options of any one position in the game."""
    colours = start.by_colour().values()
    takings = sum(_capped_product(min(size, start.m) + 1 for size in piles) for piles in colours)
    return (sum(start.piles) + takings) * (1 + len(start.piles) // 8)


def _capped_product(factors: Iterable[int]) -> int:
    large = [factor for factor in factors if factor > 1]
    return prod(min(factor, MAX_TRIES + 1) for factor in large[: MAX_TRIES.bit_length()])


def _require_few(tries: int) -> None:
    if tries > MAX_TRIES:
        raise TooLargeError(
            f"the brute force may have to try more moves than its limit of {MAX_TRIES:,}"
        )


def _game(start: Position) -> Iterator[tuple[Piles, set[Piles]]]:
    """Each position that can arise, with its options. The options always come earlier."""
    _require_few(_capped_product(size + 1 for size in start.piles) * _tries(start))
    for piles in product(*(range(size + 1) for size in start.piles)):
        yield piles, _options(start._replace(piles=piles))


def outcomes(piles: Iterable[int], colors: Iterable[Hashable], m: int) -> dict[Piles, bool]:
    """For every position that can arise, whether the player about to move can force a win.

    >>> outcomes([2], "a", m=1)
    {(0,): False, (1,): True, (2,): True}
    """
    wins: dict[Piles, bool] = {}
    for now, afterwards in _game(position(piles, colors, m)):
        wins[now] = any(not wins[after] for after in afterwards)
    return wins


def nimbers(piles: Iterable[int], colors: Iterable[Hashable], m: int) -> dict[Piles, int]:
    """The nimber of every position that can arise, straight from the definition.

    >>> nimbers([1, 2], "aa", m=2)[1, 1]
    2
    """
    g: dict[Piles, int] = {}
    for now, afterwards in _game(position(piles, colors, m)):
        g[now] = mex([g[after] for after in afterwards])
    return g


def game_graph(piles: Iterable[int], colors: Iterable[Hashable], m: int) -> "nx.DiGraph[Piles]":
    """A vertex for each position that can arise, and an arrow for each move.

    >>> print(game_graph([1, 2], "aa", m=2))
    DiGraph with 6 nodes and 11 edges
    """
    game = _game(position(piles, colors, m))
    moves: dict[Piles, Iterable[Piles]] = {now: sorted(afterwards) for now, afterwards in game}
    return nx.DiGraph(moves)


def count_subsets(piles: Iterable[int], colors: Iterable[Hashable], m: int) -> int:
    """Play out every subset. Leaving a pile out is the same as emptying it.

    >>> count_subsets([1, 1, 2], "aaa", m=2)
    5
    """
    start = position(piles, colors, m)
    _require_few(2 ** len(start.piles))
    wins = outcomes(*start)
    return sum(wins[subset] for subset in product(*((0, size) for size in start.piles))) % MODULUS
