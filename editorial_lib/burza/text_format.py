"""The contest's text format: `n k` and the n - 1 edges in, `DA` or `NE` out."""

from __future__ import annotations

from typing import NamedTuple

import networkx as nx
from networkx.utils import UnionFind

from editorial_lib.burza.problem import Puzzle, Tree
from editorial_lib.inputs import InputError, quote, require_at_most
from editorial_lib.inputs.text import Piece, words

MAX_VERTICES = 200_000
Edges = tuple[tuple[int, int], ...]


class Listing(NamedTuple):
    """An input as it is written. Unlike a graph, it keeps the order and direction of the edges."""

    edges: Edges
    k: int

    @property
    def n(self) -> int:
        return len(self.edges) + 1

    def puzzle(self) -> Puzzle:
        tree: Tree = nx.Graph(self.edges)
        tree.add_node(1)
        return Puzzle(tree, self.k)


def listing_of(puzzle: Puzzle) -> Listing:
    """The edges from the top down. Vertices are renumbered unless they are 1 to n with root 1.

    >>> listing_of(Puzzle(nx.Graph(["ab", "bc"]), 1, root="b"))
    Listing(edges=((1, 2), (1, 3)), k=1)
    """
    tree, k, root = puzzle
    edges = list(nx.bfs_edges(tree, root))
    if root != 1 or set(tree) != set(range(1, len(tree) + 1)):
        number = {root: 1} | {v: i for i, (_, v) in enumerate(edges, start=2)}
        edges = [(number[u], number[v]) for u, v in edges]
    return Listing(tuple((int(u), int(v)) for u, v in edges), k)


def read(text: str, max_vertices: int = MAX_VERTICES) -> Listing:
    r"""The input that the text describes. Any white space separates the numbers.

    >>> read("3 1\n1 2\n2 1")
    Traceback (most recent call last):
    editorial_lib.inputs.InputError: line 3: the edge 2 1 is given twice
    """
    pieces = words(text)
    if len(pieces) < 2:
        raise InputError("the input must begin with two numbers, n and k")
    n, k = pieces[0].number("n", minimum=1), pieces[1].number("k", minimum=1)
    require_at_most(n, max_vertices, f"line {pieces[0].line}: the number of vertices")
    ends, due = pieces[2:], 2 * (n - 1)
    numbers = [_vertex(end, n) for end in ends[:due]]
    if len(ends) > due:
        extra = ends[due]
        raise extra.error(f"n = {n} allows {_edges(n - 1)}, so {quote(extra.text)} is extra")
    if len(ends) < due:
        found = _edges(len(ends) // 2) + " and one more number" * (len(ends) % 2)
        raise pieces[-1].error(f"n = {n} needs {_edges(n - 1)}, but the input ends after {found}")
    edges = tuple(zip(numbers[::2], numbers[1::2], strict=True))
    _require_no_cycle(edges, ends[::2])
    return Listing(edges, k)


def _edges(count: int) -> str:
    return "1 edge" if count == 1 else f"{count} edges"


def _vertex(piece: Piece, n: int) -> int:
    v = piece.number("a vertex", minimum=None)
    if not 1 <= v <= n:
        raise piece.error(f"vertices are numbered from 1 to {n}, so there is no vertex {quote(v)}")
    return v


def _require_no_cycle(edges: Edges, pieces: list[Piece]) -> None:
    """With n - 1 edges and no cycle, the graph is a tree."""
    parts: UnionFind[int] = UnionFind()
    for place, ((u, v), piece) in enumerate(zip(edges, pieces, strict=True)):
        if u == v:
            raise piece.error(f"the edge {u} {v} is a self-loop")
        if parts[u] == parts[v]:
            fault = "is given twice" if {u, v} in map(set, edges[:place]) else "closes a cycle"
            raise piece.error(f"the edge {u} {v} {fault}")
        parts.union(u, v)


def write(listing: Listing, between_edges: str = "\n") -> str:
    edges = between_edges.join(f"{u} {v}" for u, v in listing.edges)
    return f"{listing.n} {listing.k}\n{edges}".rstrip() + "\n"


def read_answer(text: str) -> bool:
    """True for `DA` and False for `NE`, in either case."""
    answer = [piece.text.upper() for piece in words(text)]
    if answer not in (["DA"], ["NE"]):
        raise InputError(f"the output must be DA or NE, not {quote(text.strip())}")
    return answer == ["DA"]


def write_answer(wins: bool) -> str:
    return "DA\n" if wins else "NE\n"
