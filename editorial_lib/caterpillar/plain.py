"""The lesson's two recurrences in plain Python. A set of vertices is a bitmask."""

from collections.abc import Iterator

import networkx as nx

from editorial_lib.caterpillar.problem import CONTEST_VERTICES, Graph, Vertex, up_to
from editorial_lib.inputs import guarded

Table = dict[tuple[int, int], int]


def neighbour_masks(graph: Graph) -> list[int]:
    """N(v) for each vertex, with the vertices numbered from 0 in the graph's own order."""
    return [sum(1 << i for i, u in enumerate(graph) if u in graph[v]) for v in graph]


def members(S: int) -> list[int]:
    """The vertices of a set.

    >>> members(0b1101)
    [0, 2, 3]
    """
    return [v for v in range(S.bit_length()) if S >> v & 1]


def subsets(S: int) -> Iterator[int]:
    """Every subset of a set, from the empty one up.

    >>> list(subsets(0b101))
    [0, 1, 4, 5]
    """
    L = 0
    yield L
    while L := (L - S) & S:
        yield L


def stars(graph: Graph) -> list[Vertex]:
    """The vertices joined to all the others: the centres of the spanning stars."""
    return [v for v in graph if len(graph[v]) == len(graph) - 1]


def count_from_finished(graph: Graph, finished: int) -> int:
    """The answer, given the number of finished partial recipes: two a caterpillar, one a star."""
    if len(graph) <= 2:  # no vertex has degree 2, so there is no core to direct
        return int(nx.is_connected(graph))
    return (finished + len(stars(graph))) // 2


def bare(S: int, v: int, N: list[int], D: Table) -> int:
    """B(S, v): the partial recipes on S whose end v has no leaves yet."""
    if S.bit_count() == 1:
        return 1
    if S.bit_count() == 2:
        return 0  # the first vertex would be left without a leaf
    return sum(D[S - (1 << v), u] for u in members(S & N[v]))


@guarded(up_to(14))
def by_leaf_sets(graph: Graph) -> int:
    """Count by choosing all the leaves of a vertex at once: O(3^n n) additions.

    >>> by_leaf_sets(["NYY", "YNY", "YYN"])
    3
    """
    N, V = neighbour_masks(graph), (1 << len(graph)) - 1
    B: Table = {}
    D: Table = {}
    for S in range(1, V + 1):  # every subset of S is a smaller number than S
        for v in members(S):
            B[S, v] = bare(S, v, N, D)
            D[S, v] = sum(B[S - L, v] for L in subsets(S & N[v]))
    return count_from_finished(graph, sum(D[V, v] - B[V, v] for v in members(V)))


@guarded(up_to(CONTEST_VERTICES))
def by_ordered_leaves(graph: Graph) -> int:
    """Count by offering the leaves one at a time, in order: O(2^n n^2) additions.

    >>> by_ordered_leaves(["NYY", "YNY", "YYN"])
    3
    """
    N, V = neighbour_masks(graph), (1 << len(graph)) - 1
    W: dict[tuple[int, int], list[int]] = {}  # W[S, v][i]: v's leaves are all below i
    D: Table = {}
    for S in range(1, V + 1):
        for v in members(S):
            ways, possible_leaves = bare(S, v, N, D), S & N[v]
            W[S, v] = row = []
            for i in range(len(graph)):
                row.append(ways)
                if possible_leaves >> i & 1:  # is i in that set?
                    ways += W[S - (1 << i), v][i]
            D[S, v] = ways
    return count_from_finished(graph, sum(D[V, v] - W[V, v][0] for v in members(V)))
