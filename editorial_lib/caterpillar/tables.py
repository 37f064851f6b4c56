"""The whole tables B and D, built one core vertex a round, and the recipes that they number.

Keeping the rounds apart costs a factor of n, and tells the core lengths apart. Tables are indexed
[S, v]. With at most 16 vertices no entry exceeds 16^14 (see `kernel`), which int64 holds.
"""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any, TypeVar

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from editorial_lib.caterpillar.plain import members, neighbour_masks, subsets
from editorial_lib.caterpillar.problem import (
    CONTEST_VERTICES,
    GraphLike,
    Vertex,
    adjacency_matrix,
    as_graph,
)
from editorial_lib.caterpillar.trees import Recipe, recipe_of, stars
from editorial_lib.inputs import InputError, quote

Table = NDArray[np.int64]
Choice = TypeVar("Choice")


def lone_vertices(n: int) -> Table:
    """The partial recipes that everything grows from: one vertex, no leaves."""
    table = np.zeros((1 << n, n), dtype=np.int64)
    table[1 << np.arange(n), np.arange(n)] = 1
    return table


def with_leaves(bare: Table, adjacency: Table) -> Table:
    """Give the end of each partial recipe every possible set of leaves, the empty one included."""
    ways = bare.copy()
    for i, joined in enumerate(adjacency):
        lacking, holding = _halves(ways, i)
        holding += lacking * joined
    return ways


def extended(done: Table, adjacency: Table) -> Table:
    """Lengthen the path of each partial recipe by one bare vertex."""
    arrivals, bare = np.einsum("su,uv->sv", done, adjacency), np.zeros_like(done)
    for v in range(len(adjacency)):
        _halves(bare, v)[1][..., v] = _halves(arrivals, v)[0][..., v]
    return bare


def _halves(table: Table, i: int) -> tuple[Table, Table]:
    """Views of the rows that lack vertex i, and of the same sets with i added."""
    blocks = table.reshape(-1, 2, 1 << i, table.shape[1])
    return blocks[:, 0], blocks[:, 1]


def _rounds(adjacency: Table) -> Iterator[tuple[Table, Table]]:
    """The parts of B and D whose paths have 1, 2, ... vertices."""
    bare = lone_vertices(len(adjacency))
    done = with_leaves(bare, adjacency)
    yield bare, done
    done = done - bare  # the first vertex may not be left without a leaf
    while (bare := extended(done, adjacency)).any():
        done = with_leaves(bare, adjacency)
        yield bare, done


def _pick(rank: int, choices: Iterable[tuple[Choice, Any]]) -> tuple[Choice, int]:
    """Give each choice a block of as many ranks as it has ways: whose block, and where in it?"""
    for choice, ways in choices:
        if 0 <= rank < ways:
            return choice, rank
        rank -= int(ways)
    raise InputError("there is no recipe with that number")


class Tables:
    """Every partial recipe of a graph with at most 16 vertices, counted and numbered.

    >>> tables = Tables(nx.complete_graph(5))
    >>> tables.total, tables.by_core_length, tables.partial_recipes({0, 1, 2}, 2)
    (125, {1: 5, 2: 60, 3: 60}, 3)
    """

    def __init__(self, graph: GraphLike) -> None:
        self.graph = as_graph(graph, CONTEST_VERTICES)
        self._labels = list(self.graph)
        self._N = neighbour_masks(nx.convert_node_labels_to_integers(self.graph))
        n = len(self._labels)
        self._B, self._D = np.zeros((2, 1 << n, n), dtype=np.int64)
        split = {}
        for p, (bare, done) in enumerate(_rounds(adjacency_matrix(self.graph)), start=1):
            self._B += bare
            self._D += done
            recipes = int((done[-1] - bare[-1]).sum())
            split[p] = recipes if p == 1 else recipes // 2  # a longer core has two directions
        if n <= 2:  # no vertex has degree 2, so the core is empty
            split = {0: int(n == 1 or self.graph.number_of_edges() == 1)}
        self.by_core_length = {p: ways for p, ways in split.items() if ways}
        self.total = sum(split.values())

    def partial_recipes(self, used: Iterable[Vertex], end: Vertex) -> int:
        """D(S, v), where S and v are given by the graph's own labels."""
        return int(self._D[self._state(used, end)])

    def bare_recipes(self, used: Iterable[Vertex], end: Vertex) -> int:
        """B(S, v), likewise."""
        return int(self._B[self._state(used, end)])

    def partial_recipe(self, used: Iterable[Vertex], end: Vertex, rank: int) -> Recipe:
        """One of the D(S, v) partial recipes, numbered from 0 in order of their last leaf sets."""
        return self._unrank(*self._state(used, end), rank)

    def numbered_recipe(self, number: int) -> Recipe:
        """The numbers 0 to 2 * total - 1 name every caterpillar exactly twice."""
        n, V = len(self._labels), len(self._B) - 1
        if not self.total:
            raise InputError("the graph has no caterpillar spanning tree to sample")
        if n <= 2:
            return recipe_of(self.graph)
        recipes = [((v, self._B[V, v]), self._D[V, v] - self._B[V, v]) for v in range(n)]
        # A star is the last partial recipe that ends at its centre; here is its second number.
        spare = [((v, self._D[V, v] - 1), 1) for v in map(self._labels.index, stars(self.graph))]
        (v, first), rank = _pick(number, [*recipes, *spare])
        return self._unrank(V, v, int(first) + rank)

    def random_recipe(self, rng: Random) -> Recipe:
        """A recipe for a uniformly random caterpillar."""
        return self.numbered_recipe(rng.randrange(max(1, 2 * self.total)))

    def _state(self, used: Iterable[Vertex], end: Vertex) -> tuple[int, int]:
        vertices = list(used)
        for v in (*vertices, end):
            if v not in self.graph:
                raise InputError(f"the graph has no vertex {quote(v)}")
        return sum({1 << self._labels.index(v) for v in vertices}), self._labels.index(end)

    def _unrank(self, S: int, v: int, rank: int) -> Recipe:
        """Run the recurrence backwards: choose v's leaves, then the vertex before v."""
        L, rank = _pick(rank, ((L, self._B[S - L, v]) for L in subsets(S & self._N[v])))
        last = self._labels[v], tuple(self._labels[u] for u in members(L))
        rest = S - L - (1 << v)
        if not rest:
            return (last,)
        u, rank = _pick(rank, ((u, self._D[rest, u]) for u in members(rest & self._N[v])))
        return (*self._unrank(rest, u, rank), last)
