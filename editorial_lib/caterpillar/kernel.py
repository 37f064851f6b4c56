"""The recurrence of `plain.by_ordered_leaves` in NumPy, one layer of equal-sized sets at a time.

A state depends only on sets with one vertex fewer, so a whole layer is computed at once from the
one before, which is then thrown away.

Layout. A layer's table has a column for each end v and a row for each set of *other* vertices. The
others are renumbered 0 to n - 2, skipping v, so every column has the same rows and no cell is
wasted. With n = 4, the row {0, 1} means S = {0, 1, 2} in column 0, but S = {0, 1, 3} in column 3.

Leaves. `plain.make_row` goes through the end's neighbours in S. To keep the columns in step,
`offer_leaves` goes through all the others, and `joined[i]` zeroes the columns whose end is not
joined to i. Each set that holds i needs the running total of the same set without i, which
`with_leaf[i]` brings from the layer before. Rows are in increasing order of bitmask, and adding i
keeps that order, so the rows that lack i in one layer match, one for one, the rows that hold i in
the next: no index is ever looked up.

Ends. `plain.count_bare` sums D over the end's neighbours, which for a whole layer is a product with
the adjacency matrix. The last layer is never built: what `with_leaf` would bring to it counts the
partial recipes on every vertex whose end owns a leaf, and those are the recipes.

Exactness. In the tree that a partial recipe draws, the path is the core together with the end, so
the tree and the end determine it. On k vertices, then, no entry exceeds the number of trees,
k^(k-2). That is below 2^63 up to k = 17. The three larger layers hold few sets, and use Python's
unbounded integers.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

LARGEST_INT64_LAYER = 17

Layer = NDArray[Any]


def count_recipes(adjacency: NDArray[np.int64], advance: Callable[[int], object]) -> int:
    """The sum over v of D(V, v) - B(V, v). `advance` is told how many sets each layer held."""
    n = len(adjacency)
    joined = adjacency[~np.eye(n, dtype=bool)].reshape(n, n - 1).T.copy()  # [i, v]: v's other i
    with_leaf: list[Any] = [0] * (n - 1)
    bare: Layer = np.ones((1, n), dtype=np.int64)
    for size in range(1, n):
        done = offer_leaves(bare, membership(n - 1, size - 1), joined, with_leaf)
        if size == LARGEST_INT64_LAYER:
            done = done.astype(object)
        if size == 1:
            done[:] = 0  # the first vertex may not be left without a leaf
        bare = extend_path(done, membership(n, size), adjacency)
        advance(len(done))
    return sum(int(ways) for rows in with_leaf for ways in rows.flat)


def offer_leaves(
    ways: Layer, holds: NDArray[np.bool_], joined: NDArray[np.int64], with_leaf: list[Any]
) -> Layer:
    """Turn a layer of B into D, in place. `with_leaf` carries totals on to the next layer."""
    for i, holds_i in enumerate(holds):
        ways[holds_i] = ways.compress(holds_i, axis=0) + with_leaf[i]
        with_leaf[i] = ways.compress(~holds_i, axis=0)
        with_leaf[i] *= joined[i]
    return ways


def extend_path(done: Layer, holds: NDArray[np.bool_], adjacency: NDArray[np.int64]) -> Layer:
    """The next layer of B, from this layer of D."""
    by_end = np.zeros(holds.shape, dtype=done.dtype)  # [u, S] is D(S, u), or 0 if S lacks u
    by_end[holds] = done.T.ravel()
    arrivals: Layer = np.einsum("vu,us->vs", adjacency, by_end)
    return arrivals[~holds].reshape(len(adjacency), -1).T.copy()


def membership(n: int, size: int) -> NDArray[np.bool_]:
    """Entry [i, j] says whether the j-th set of this size, out of n vertices, holds i.

    >>> membership(3, 2).astype(int).tolist()
    [[1, 1, 0], [1, 0, 1], [0, 1, 1]]
    """
    sets = np.arange(1 << n, dtype=np.int32)
    bits = 1 << np.arange(n, dtype=np.int32)
    return np.asarray(sets[np.bitwise_count(sets) == size] & bits[:, None], dtype=bool)
