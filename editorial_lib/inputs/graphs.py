"""Read a graph, however it is written."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Mapping, Set
from contextlib import suppress
from itertools import pairwise
from typing import Any

import networkx as nx

from editorial_lib.inputs import InputError, answers, pasted, quote
from editorial_lib.inputs.text import Token, lines

NAME = r"[0-9A-Za-z]{1,20}"
_JOINED = {0: False, 1: True, "N": False, "Y": True}


def graph(value: Any, first: int = 0) -> nx.Graph[Any]:
    """A networkx graph as it is, or one made from edges, an adjacency dict or matrix, or text.

    A matrix's rows are numbered from `first`. The caller checks for self-loops and the like.

    >>> [list(graph(g).edges) for g in ([(0, 1)], {"0": [1]}, [[0, 1], [1, 0]], "0-1")]
    [[(0, 1)], [(0, 1)], [(0, 1)], [(0, 1)]]
    """
    if isinstance(value, str):
        if not pasted.is_code(value) or starts_with_lone_vertex(value):
            return typed(value)
        value = pasted.read(value)
    if isinstance(value, nx.Graph):
        return value
    if isinstance(value, Mapping) and not isinstance(value, Set):  # graph.edges is both
        return _from_neighbours(value)
    if not isinstance(value, Iterable):
        raise InputError(
            "expected a networkx graph, a list of edges, or an adjacency dict or matrix, "
            f"not {quote(value)}"
        )
    dense = value.toarray() if hasattr(value, "toarray") else value
    rows = [_row(row) for row in _unordered(dense, "the graph")]
    return _from_matrix(rows, first) if _is_matrix(rows) else _from_edges(rows)


def _unordered(values: Any, what: str) -> list[Any]:
    return list(values) if isinstance(values, Set | Mapping) else answers.sequence(values, what)


def _row(row: Any) -> list[Any]:
    if row is ...:
        raise answers.BlankError("an edge has yet to be filled in")
    if isinstance(row, str):
        return list(row) if re.fullmatch("[YN]+", row) else row.split("-")
    if not isinstance(row, Iterable):
        raise InputError(f"an edge is a pair of vertices, such as (1, 2), not {quote(row)}")
    return _unordered(row, "an edge")


def _vertex(label: Any) -> Hashable:
    """A label that spells a number is that number, as it must be when JSON has quoted the keys."""
    if label is ...:
        raise answers.BlankError("a vertex has yet to be filled in")
    with suppress(InputError):
        return answers.number(label, "a vertex", minimum=None)
    if isinstance(label, str) and label.strip():
        return label.strip()
    if isinstance(label, tuple) and all(isinstance(part, int | str) for part in label):
        return label
    raise InputError(f"a vertex is a whole number or a name, not {quote(label)}")


def _from_neighbours(neighbours: Mapping[Any, Any]) -> nx.Graph[Any]:
    made: nx.Graph[Any] = nx.empty_graph([_vertex(v) for v in neighbours])
    for v, others in neighbours.items():
        several = isinstance(others, Iterable) and not isinstance(others, str)
        for w in _unordered(others, "the neighbours") if several else [others]:
            made.add_edge(_vertex(v), _vertex(w))
    return made


def _is_entry(entry: Any) -> bool:
    return isinstance(entry, int | float | str) and entry in _JOINED


def _is_matrix(rows: list[list[Any]]) -> bool:
    """Two edges are a square too, and so are three with their data. Their entries tell."""
    if any(len(row) != len(rows) or isinstance(row[-1], Mapping) for row in rows):
        return False
    return len(rows) != 2 or all(_is_entry(entry) for row in rows for entry in row)


def _from_matrix(rows: list[list[Any]], first: int) -> nx.Graph[Any]:
    made: nx.Graph[Any] = nx.empty_graph(range(first, first + len(rows)))
    for row in rows:
        for entry in row:
            if not _is_entry(entry):
                raise InputError(f"an adjacency matrix holds only 0 and 1, not {quote(entry)}")
    for v, row in enumerate(rows):
        for u in range(v + 1):
            if _JOINED[row[u]] != _JOINED[rows[u][v]]:
                raise InputError(
                    f"the matrix must be symmetric, but rows {u + first} and {v + first} "
                    "disagree about the edge between them"
                )
            if _JOINED[row[u]]:
                made.add_edge(u + first, v + first)
    return made


def _from_edges(edges: list[list[Any]]) -> nx.Graph[Any]:
    made: nx.Graph[Any] = nx.Graph()
    for edge in edges:
        if len(edge) != 2 and not (len(edge) == 3 and isinstance(edge[2], Mapping)):
            raise InputError(
                f"{quote(edge)} is neither an edge nor a row of a square matrix; "
                "give lists of neighbours in a dict, such as {1: [2, 3]}"
            )
        made.add_edge(_vertex(edge[0]), _vertex(edge[1]))
    return made


def starts_with_lone_vertex(text: str) -> bool:
    """Whether an opening bracket is that of `(3) 0-1`, rather than Python's."""
    return bool(re.match(rf"\ufeff?\s*\({NAME}\)", text))


def typed(text: str) -> nx.Graph[Any]:
    """A graph typed as edges `0-1`, paths `0-1-2` and lone vertices `(3)`.

    >>> typed("b-a-c, (d)").adj["a"].keys() == {"b", "c"}
    True
    """
    made: nx.Graph[Any] = nx.Graph()
    for line in lines(text):
        joined = "-".join(part.strip() for part in re.split("[-–]", line.text))
        for item in re.findall(r"[^\s,;]+", joined):
            _add_item(made, Token(item, line.line))
    return made


def _add_item(made: nx.Graph[Any], item: Token) -> None:
    if not re.fullmatch(rf"{NAME}(-{NAME})+|\({NAME}\)", item.text):
        raise item.error(
            f"cannot read {quote(item.text)}: write an edge as 0-1 and a lone vertex as (2), "
            "with names of letters or digits"
        )
    path = [_vertex(name) for name in re.findall(NAME, item.text)]
    made.add_nodes_from(path)
    for u, v in pairwise(path):
        if u == v:
            raise item.error(f"{u}-{v} is a self-loop")
        if made.has_edge(u, v):
            raise item.error(f"the edge {u}-{v} is given twice")
        made.add_edge(u, v)
