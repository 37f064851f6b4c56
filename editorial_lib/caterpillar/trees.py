"""One tree at a time: its core, the three legs that rule it out, and the recipes that draw it."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import TypeAlias

import networkx as nx

from editorial_lib.caterpillar.problem import Graph, GraphLike, Vertex, as_graph, as_tree

# A path, each of its vertices paired with the leaves that it owns.
Recipe: TypeAlias = tuple[tuple[Vertex, tuple[Vertex, ...]], ...]

MAX_TREE = 10_000
MAX_LISTED = 8  # K_8 has 450,352 recipes


def core(tree: GraphLike) -> list[Vertex]:
    """The vertices of degree two or more. If they form a path, they come in order along it.

    >>> core(nx.path_graph("cadbe"))
    ['a', 'd', 'b']
    """
    graph = as_tree(tree, MAX_TREE)
    peeled = graph.copy()
    peeled.remove_nodes_from([v for v in graph if len(graph[v]) < 2])
    ends = [v for v in peeled if len(peeled[v]) < 2]
    return list(nx.dfs_preorder_nodes(peeled, ends[0])) if ends else []


def three_legs(tree: GraphLike) -> list[list[Vertex]] | None:
    """Three two-edge paths that share only their first vertex, or None if there are none.

    >>> three_legs(nx.Graph([(0, 1), (1, 2), (0, 3), (3, 4), (0, 5), (5, 6)]))
    [[0, 1, 2], [0, 3, 4], [0, 5, 6]]
    """
    graph = as_tree(tree, MAX_TREE)
    for hip in graph:
        knees = [v for v in graph[hip] if len(graph[v]) >= 2]
        if len(knees) >= 3:
            return [[hip, knee, next(v for v in graph[knee] if v != hip)] for knee in knees[:3]]
    return None


def is_caterpillar(tree: GraphLike) -> bool:
    """Whether one path holds every vertex of degree two or more. The graph must be a tree.

    >>> is_caterpillar(nx.star_graph(5))
    True
    """
    return three_legs(tree) is None


def stars(graph: Graph) -> list[Vertex]:
    """The vertices joined to all the others: the centres of the spanning stars."""
    return [v for v in graph if len(graph[v]) == len(graph) - 1]


def recipe_of(caterpillar: Graph) -> Recipe:
    """The core in one of its directions, with its leaves. A tree with no core gives one vertex."""
    path = core(caterpillar) or [next(iter(caterpillar))]
    leaves = [v for v in caterpillar if v not in path]
    return tuple((v, tuple(u for u in leaves if u in caterpillar[v])) for v in path)


def tree_of(recipe: Recipe) -> Graph:
    """The tree that a recipe draws.

    >>> sorted(tree_of(((1, (2,)), (0, (3, 4)))).edges)
    [(0, 3), (0, 4), (1, 0), (1, 2)]
    """
    tree: Graph = nx.path_graph([v for v, _ in recipe])
    tree.add_edges_from((v, leaf) for v, leaves in recipe for leaf in leaves)
    return tree


def braces(vertices: Iterable[Vertex]) -> str:
    """A set as the lesson writes it."""
    return "{" + ",".join(map(str, vertices)) + "}"


def spell(recipe: Recipe) -> str:
    """A recipe as the lesson writes it.

    >>> spell(((1, (2,)), (0, ()), (3, (4, 5))))
    '1{2} → 0{} → 3{4,5}'
    """
    return " → ".join(f"{v}{braces(leaves)}" for v, leaves in recipe)


def recipes(
    graph: GraphLike, *, first_owns: bool = True, last_owns: bool = True, with_stars: bool = False
) -> Iterator[Recipe]:
    """Every recipe in a graph of at most 8 vertices, straight from the definition.

    `first_owns` and `last_owns` say whether that end of the path must own a leaf.
    A star's recipe has only one pair, and is listed only `with_stars`.

    >>> [spell(recipe) for recipe in recipes(nx.path_graph(4))]
    ['1{0} → 2{3}', '2{3} → 1{0}']
    """
    checked = as_graph(graph, MAX_LISTED)
    return (
        recipe
        for first, last in product(checked, repeat=2)
        if first != last or with_stars
        for path in nx.all_simple_paths(checked, first, last)
        for recipe in _share_out_leaves(checked, path)
        if (recipe[0][1] or not first_owns) and (recipe[-1][1] or not last_owns)
    )


def _share_out_leaves(graph: Graph, path: list[Vertex]) -> Iterator[Recipe]:
    leaves = [u for u in graph if u not in path]
    for owners in product(*([v for v in path if v in graph[u]] for u in leaves)):
        owner = dict(zip(leaves, owners, strict=True))
        yield tuple((v, tuple(u for u in leaves if owner[u] == v)) for v in path)
