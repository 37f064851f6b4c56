"""What each explorer remembers. No widgets and no drawing."""

import re
from functools import lru_cache
from itertools import count
from math import ceil
from random import Random

import networkx as nx

from editorial_lib.caterpillar.layouts import planted, with_leaf
from editorial_lib.caterpillar.problem import Graph, Vertex, as_graph, as_tree
from editorial_lib.caterpillar.tables import Tables
from editorial_lib.caterpillar.trees import MAX_LISTED, Recipe, recipes, tree_of
from editorial_lib.inputs import InputError, answers, pasted, quote

MAX_PEELED = 16
MAX_EDITED = 12
MAX_OPENED = 8


class Peeling:
    """A tree that gains and loses leaves, and where its vertices lie."""

    def __init__(self, tree: Graph) -> None:
        self.graph = as_tree(tree, MAX_PEELED)
        self.places = planted(self.graph)
        self.evidence = True

    def press(self, target: tuple[str, Vertex]) -> None:
        edit, v = target
        if edit == "remove":
            self.graph.remove_node(v)
            self.places = {u: self.places[u] for u in self.graph}
        elif len(self.graph) == MAX_PEELED:
            raise InputError(f"the limit is {MAX_PEELED} vertices, so remove a leaf first")
        else:
            leaf = next(u for u in count() if u not in self.graph)
            self.graph.add_edge(v, leaf)
            self.places = with_leaf(self.graph, leaf, self.places)


class Readings:
    """The lists that draw one tree, as the rules for their two ends are switched on and off."""

    def __init__(self, tree: Graph) -> None:
        self.graph = as_tree(tree, MAX_LISTED)
        self.first_owns = self.last_owns = False
        self._pressed: Recipe = ()

    @property
    def found(self) -> list[Recipe]:
        every = recipes(
            self.graph, first_owns=self.first_owns, last_owns=self.last_owns, with_stars=True
        )
        return sorted(every, key=len)

    @property
    def chosen(self) -> int:
        """The index of the list that is drawn: the one pressed, unless a rule now forbids it."""
        found = self.found
        return found.index(self._pressed) if self._pressed in found else 0

    def press(self, index: int) -> None:
        self._pressed = self.found[index]


class OpenState:
    """One state (S, v) of the table, and a page of the partial recipes that it counts."""

    def __init__(self, graph: Graph) -> None:
        self.tables = Tables(as_graph(graph, MAX_OPENED))
        self.used: list[Vertex] = list(self.tables.graph)[:5]
        self.end = self.used[0]
        self.page = 1

    def press(self, target: tuple[str, Vertex]) -> None:
        part, v = target
        if part == "end":
            self.end, self.page = v, 1
        else:
            self._use(set(self.used) ^ {v})

    def _use(self, vertices: set[Vertex]) -> None:
        if not vertices:
            raise InputError("the set needs at least one vertex")
        self.used, self.page = [v for v in self.tables.graph if v in vertices], 1
        if self.end not in vertices:
            self.end = self.used[0]

    @property
    def typed_set(self) -> str:
        return " ".join(map(str, self.used))

    @typed_set.setter
    def typed_set(self, text: str) -> None:
        typed = text if pasted.is_code(text) else re.sub("[{}]", " ", text)
        names = [str(v) for v in answers.sequence(typed, "the set")]
        known = {str(v): v for v in self.tables.graph}
        for name in names:
            if name not in known:
                raise InputError(f"the graph has no vertex {quote(name)}")
        self._use({known[name] for name in names})

    def pages(self, per_page: int) -> int:
        return max(1, ceil(self.tables.partial_recipes(self.used, self.end) / per_page))


@lru_cache(maxsize=2)
def _tables(vertices: tuple[Vertex, ...], edges: tuple[tuple[Vertex, Vertex], ...]) -> Tables:
    graph: Graph = nx.empty_graph(vertices)
    graph.add_edges_from(edges)
    return Tables(graph)


class Editing:
    """A graph whose edges are toggled, the vertex pressed first, and the sample's seed."""

    def __init__(self, graph: Graph) -> None:
        self.original = as_graph(graph, MAX_EDITED)
        self.graph = self.original.copy()
        self.selected: Vertex | None = None
        self.seed = 0

    @property
    def tables(self) -> Tables:
        """Kept outside the state, of which Undo holds many copies."""
        return _tables(tuple(self.graph), tuple(self.graph.edges))

    def press(self, v: Vertex) -> str | None:
        """Select a vertex; or toggle its edge to the selected one."""
        u, self.selected = self.selected, None
        if u is None:
            self.selected = v
            return f"Vertex {v} is selected."
        if u == v:
            return None
        if self.graph.has_edge(u, v):
            self.graph.remove_edge(u, v)
            return f"Removed the edge {u}-{v}."
        self.graph.add_edge(u, v)
        return f"Added the edge {u}-{v}."

    def resample(self) -> None:
        """Move on to a seed that draws a different caterpillar. There must be one."""
        shown = self._sample()
        while self._sample() == shown:
            self.seed += 1

    def _sample(self) -> set[frozenset[Vertex]]:
        return set(map(frozenset, tree_of(self.tables.random_recipe(Random(self.seed))).edges))
