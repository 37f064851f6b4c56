"""The lesson's algorithm in plain Python.

A set of vertices is a bitmask, and N[v] is the set of v's neighbours. D(S, v) counts the partial
recipes that use the set S and end at v, and B(S, v) those of them in which v owns no leaf.
"""

from collections.abc import Iterator
from functools import cache

import networkx as nx

from editorial_lib.caterpillar.problem import CONTEST_VERTICES, Graph, up_to
from editorial_lib.inputs import guarded

Table = dict[tuple[int, int], int]
RowTable = dict[tuple[int, int], list[int]]


def neighbour_masks(graph: Graph) -> list[int]:
    """N(v) for v = 0, 1, ... Vertices with other names are numbered in the graph's own order.

    >>> neighbour_masks(nx.Graph([(2, 0), (0, 1)]))
    [6, 1, 1]
    """
    numbers = range(len(graph))
    order = numbers if set(graph) == set(numbers) else list(graph)
    return [sum(1 << i for i, u in enumerate(order) if u in graph[v]) for v in order]


@cache  # a solver asks about each set many times
def members(S: int) -> tuple[int, ...]:
    """The vertices of a set, in increasing order.

    >>> members(0b1101)
    (0, 2, 3)
    """
    return tuple(v for v in range(S.bit_length()) if S & (1 << v))


def subsets(S: int) -> Iterator[int]:
    """Every subset of a set, from the empty one up.

    >>> list(subsets(0b101))
    [0, 1, 4, 5]
    """
    L = 0
    yield L
    while L := (L - S) & S:
        yield L


def count_from_recipes(graph: Graph, R: int) -> int:
    """The number of caterpillar spanning trees of a graph that has R recipes."""
    n = len(graph)
    if n <= 2:  # there is no core, so the theorem does not apply
        return int(nx.is_connected(graph))
    s = sum(len(graph[v]) == n - 1 for v in graph)
    return (R + s) // 2


def count_bare(S: int, v: int, N: list[int], D: Table) -> int:
    """B(S, v), from the entries of D for sets with one vertex fewer."""
    if S.bit_count() == 1:
        return 1
    if S.bit_count() == 2:
        return 0  # the first vertex would be left without a leaf
    rest = S - (1 << v)
    return sum(D[rest, u] for u in members(S & N[v]))


def make_row(S: int, v: int, N: list[int], bare: int, W: RowTable) -> list[int]:
    """The row of (S, v). Item j counts the partial recipes whose end owns only vertices among its
    first j neighbours in S, so the row runs from B(S, v), which is `bare`, to D(S, v).
    """
    row = [bare]
    for j, leaf in enumerate(members(S & N[v])):
        row.append(row[j] + W[S - (1 << leaf), v][j])
    return row


@guarded(up_to(14))
def by_leaf_sets(graph: Graph) -> int:
    """Count by choosing all the leaves of a vertex at once: O(3^n n) additions.

    >>> by_leaf_sets(["NYY", "YNY", "YYN"])
    3
    """
    N, V = neighbour_masks(graph), (1 << len(graph)) - 1
    B: Table = {}
    D: Table = {}
    for S in range(1, V + 1):  # every other subset of S is a smaller number than S
        for v in members(S):
            B[S, v] = count_bare(S, v, N, D)
            D[S, v] = sum(B[S - L, v] for L in subsets(S & N[v]))
    return count_from_recipes(graph, sum(D[V, v] - B[V, v] for v in members(V)))


@guarded(up_to(CONTEST_VERTICES))
def by_ordered_leaves(graph: Graph) -> int:
    """Count by allowing the leaves one at a time, in order: O(2^n n^2) additions.

    >>> by_ordered_leaves(["NYY", "YNY", "YYN"])
    3
    """
    N, V = neighbour_masks(graph), (1 << len(graph)) - 1
    D: Table = {}
    W: RowTable = {}
    for S in range(1, V + 1):
        for v in members(S):
            W[S, v] = make_row(S, v, N, count_bare(S, v, N, D), W)
            D[S, v] = W[S, v][-1]
    return count_from_recipes(graph, sum(D[V, v] - W[V, v][0] for v in members(V)))
