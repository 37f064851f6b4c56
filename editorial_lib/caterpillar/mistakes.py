"""Tempting solutions that give wrong answers. Each is called like `count`."""

from fractions import Fraction
from functools import cache
from math import factorial

import numpy as np

from editorial_lib.caterpillar.plain import count_from_recipes, members, neighbour_masks
from editorial_lib.caterpillar.problem import (
    CONTEST_VERTICES,
    GraphLike,
    adjacency_matrix,
    as_graph,
)
from editorial_lib.caterpillar.solver import count
from editorial_lib.caterpillar.trees import stars


def all_spanning_trees(graph: GraphLike) -> int:
    """Count every spanning tree, as a determinant, by Kirchhoff's matrix-tree theorem.

    >>> all_spanning_trees(["NYY", "YNY", "YYN"])
    3
    """
    adjacency = adjacency_matrix(as_graph(graph))
    minor = (np.diag(adjacency.sum(axis=0)) - adjacency)[1:, 1:].astype(object)
    determinant = Fraction(1)
    # The minor is positive semidefinite, so a zero pivot means a zero determinant.
    while len(minor) and (determinant := determinant * minor[0, 0]):
        minor = minor[1:, 1:] - np.outer(minor[1:, 0], minor[0, 1:]) / Fraction(minor[0, 0])
    return int(determinant)


def no_halving(graph: GraphLike) -> int:
    """Count the recipes, forgetting that a core can be read in two directions."""
    graph = as_graph(graph)
    return count(graph) if len(graph) <= 2 else 2 * count(graph) - len(stars(graph))


def leaves_in_any_order(graph: GraphLike) -> int:
    """Add one leaf at a time, in any order. The stars are counted apart, and correctly."""
    graph = as_graph(graph, CONTEST_VERTICES)
    N, V = neighbour_masks(graph), (1 << len(graph)) - 1

    def by_last_leaf(S: int, v: int) -> int:
        return sum(ways(S - (1 << u), v) for u in members(S & N[v]))

    @cache
    def ways(S: int, v: int) -> int:
        if S.bit_count() <= 2:
            return 1 if S.bit_count() == 1 else by_last_leaf(S, v)
        return by_last_leaf(S, v) + sum(ways(S - (1 << v), u) for u in members(S & N[v]))

    repeated_stars = len(stars(graph)) * (factorial(len(graph) - 1) - 1)
    return count_from_recipes(graph, sum(by_last_leaf(V, v) for v in members(V)) - repeated_stars)
