"""A Burza instance: a tree, the number k, and the vertex on which the coin starts."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

import networkx as nx

from editorial_lib.inputs import InputError, quote, whole_number

Vertex: TypeAlias = Any  # any hashable label
Tree: TypeAlias = "nx.Graph[Any]"

MAX_N = 400  # in the contest


class Puzzle(NamedTuple):
    """The solver's arguments, so that `daniel_wins(*puzzle)` works."""

    tree: Tree
    k: int
    root: Vertex = 1


class Rooted(NamedTuple):
    """A tree hung from its root. Every list runs from left to right."""

    levels: list[list[Vertex]]  # the vertices at each depth
    children: dict[Vertex, list[Vertex]]

    def depths(self) -> dict[Vertex, int]:
        return {v: depth for depth, level in enumerate(self.levels) for v in level}

    def below(self, tops: Iterable[Vertex]) -> set[Vertex]:
        """The vertices of the subtrees of `tops`."""
        found: set[Vertex] = set()
        level = set(tops)
        while level:
            found |= level
            level = {child for v in level for child in self.children[v]} - found
        return found


def rooted_at(tree: Tree, root: Vertex = 1) -> Rooted:
    """Hang the graph from its root, or raise InputError to say why it is not a tree.

    >>> rooted_at(nx.Graph([(1, 2), (1, 3), (3, 4)])).levels
    [[1], [2, 3], [4]]
    >>> rooted_at(nx.cycle_graph([1, 2, 3]))
    Traceback (most recent call last):
    editorial_lib.inputs.InputError: the graph is not a tree: the edge 2-3 lies on a cycle
    """
    _require_simple_graph(tree, root)
    neighbours = dict(tree.adjacency())
    parent, children = {root: None}, {}
    levels = [[root]]
    while levels[-1]:
        for v in levels[-1]:
            children[v] = [w for w in neighbours[v] if w != parent[v]]
            for w in children[v]:
                if w in parent:
                    fault = "is a self-loop" if w == v else "lies on a cycle"
                    raise _not_a_tree(f"the edge {quote(v)}-{quote(w)} {fault}")
                parent[w] = v
        levels.append([w for v in levels[-1] for w in children[v]])
    if len(parent) < len(tree):
        stray = next(v for v in tree if v not in parent)
        raise _not_a_tree(f"vertex {quote(stray)} is not connected to the root")
    return Rooted(levels[:-1], children)


def _require_simple_graph(tree: Tree, root: Vertex) -> None:
    if not isinstance(tree, nx.Graph):
        raise InputError(f"the tree must be a networkx Graph, not {quote(tree)}")
    if tree.is_directed():
        raise InputError("the tree must be undirected; pass tree.to_undirected()")
    if root not in tree:
        raise InputError(f"the root, {quote(root)}, is not a vertex of the tree")
    if tree.is_multigraph():
        for u, v in tree.edges():
            if tree.number_of_edges(u, v) > 1:
                raise _not_a_tree(f"parallel edges join {quote(u)} and {quote(v)}")


def _not_a_tree(cause: str) -> InputError:
    return InputError(f"the graph is not a tree: {cause}")


def checked(tree: Tree, k: int, root: Vertex) -> tuple[Rooted, int]:
    """The rooted tree and k, or InputError."""
    k = whole_number(k, "k", minimum=1)
    return rooted_at(tree, root), k


def checked_marks(tree: Tree, marks: Iterable[Vertex]) -> list[Vertex]:
    """The marks as a list, or InputError if one of them is not a vertex."""
    if isinstance(marks, str | set | frozenset) or not isinstance(marks, Iterable):
        raise InputError(f"the marks must be a list of vertices, not {quote(marks)}")
    listed = list(marks)
    for mark in listed:
        if mark not in tree:
            raise InputError(f"the mark {quote(mark)} is not a vertex of the tree")
    return listed


def from_parents(parents: Iterable[int]) -> Tree:
    """The tree in which vertices 2, 3, ... have these parents. A parent precedes its children.

    >>> list(from_parents([1, 1, 3]).edges)
    [(1, 2), (1, 3), (3, 4)]
    """
    tree: Tree = nx.Graph()
    tree.add_node(1)
    for v, given in enumerate(parents, start=2):
        parent = whole_number(given, f"the parent of vertex {v}", minimum=1)
        if parent >= v:
            raise InputError(f"the parent of vertex {v} must be below {v}, not {quote(parent)}")
        tree.add_edge(parent, v)
    return tree
