"""A puzzle as an explorer spells it: in its box and as Python, with the labels of its picture."""

from contextlib import suppress

import networkx as nx

from editorial_lib.burza import text
from editorial_lib.burza.problem import MAX_N, Puzzle, Vertex
from editorial_lib.inputs import InputError, require_at_most
from editorial_lib.lesson.shell import MAX_TYPED


def read(given: object) -> Puzzle:
    """The puzzle. Its vertices are renumbered only if their labels cannot be typed in the box."""
    puzzle = text.read_puzzle(given, MAX_N)
    require_at_most(puzzle.k, MAX_N, "k in an explorer")
    if isinstance(given, str):
        return puzzle
    with suppress(InputError):
        if len(spelt := typed(puzzle)) <= MAX_TYPED:
            again = text.read_puzzle(spelt)
            if (_edges(again), again.root) == (_edges(puzzle), puzzle.root):
                return again
    return text.listing_of(puzzle).puzzle()


def typed(puzzle: Puzzle) -> str:
    """The contest's format if that keeps the labels, and otherwise Python.

    >>> typed(Puzzle(nx.path_graph([1, 2]), 1)), typed(Puzzle(nx.path_graph(3), 2, root=0))
    ('2 1\\n1 2', '[(0, 1), (1, 2)], 2, 0')
    """
    if _is_numbered(puzzle):
        return text.write(text.listing_of(puzzle), between_edges="    ").rstrip()
    return f"{_literal(puzzle)}, {puzzle.k}, {puzzle.root!r}"


def python(puzzle: Puzzle) -> str:
    """The tree as an exercise takes it, with its children in the same order.

    >>> python(Puzzle(nx.path_graph([1, 2, 3]), 1)), python(Puzzle(nx.path_graph(3), 2, root=0))
    ('burza.from_parents([1, 2])', 'nx.Graph([(0, 1), (1, 2)])')
    """
    tree, k, root = puzzle
    edges = _edges(puzzle)
    if _is_numbered(puzzle) and all(u < v for u, v in edges):
        in_order = all(v < w for (s, v), (t, w) in nx.utils.pairwise(edges) if s == t)
        if in_order:
            return f"burza.from_parents({[u for u, _ in sorted(edges, key=lambda e: e[1])]})"
    graph = f"nx.Graph({_literal(puzzle)})"
    return graph if root == (0 if 0 in tree else 1) else f"burza.Puzzle({graph}, {k}, {root!r})"


def _is_numbered(puzzle: Puzzle) -> bool:
    return puzzle.root == 1 and set(puzzle.tree) == set(range(1, len(puzzle.tree) + 1))


def _edges(puzzle: Puzzle) -> list[tuple[Vertex, Vertex]]:
    return list(nx.bfs_edges(puzzle.tree, puzzle.root))


def _literal(puzzle: Puzzle) -> str:
    return repr(_edges(puzzle) or {puzzle.root: []})
