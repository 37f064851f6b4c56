"""The problem's statement, followed to the letter. It shares no logic with the solver."""

from collections.abc import Iterator
from itertools import combinations
from math import comb

import networkx as nx

from editorial_lib.caterpillar.problem import Graph, GraphLike, as_graph
from editorial_lib.inputs import guarded, require_at_most

MAX_EDGE_SETS = 200_000


def edge_sets(graph: Graph) -> int:
    """How many sets of n - 1 edges the brute force has to try."""
    return comb(graph.number_of_edges(), len(graph) - 1)


def _few_edge_sets(graph: GraphLike) -> tuple[Graph]:
    graph = as_graph(graph)
    require_at_most(edge_sets(graph), MAX_EDGE_SETS, "the number of edge sets to try")
    return (graph,)


@guarded(_few_edge_sets)
def spanning_trees(graph: Graph) -> Iterator[Graph]:
    """Every set of n - 1 edges that connects the n vertices."""
    for edges in combinations(graph.edges, len(graph) - 1):
        tree: Graph = nx.empty_graph(list(graph))
        tree.add_edges_from(edges)
        if nx.is_connected(tree):
            yield tree


def is_caterpillar(tree: Graph) -> bool:
    """Whether some path holds every vertex of degree two or more."""
    busy = {v for v in tree if len(tree[v]) >= 2}
    paths = (path for v in tree for path in nx.single_source_shortest_path(tree, v).values())
    return any(busy <= set(path) for path in paths)


def count(graph: GraphLike) -> int:
    """Look at every spanning tree.

    >>> count(nx.complete_graph(4))
    16
    """
    return sum(is_caterpillar(tree) for tree in spanning_trees(graph))
