"""What each explorer remembers. No widgets and no drawing."""

import re
from itertools import count
from math import ceil

from editorial_lib.caterpillar.problem import Graph, Vertex, as_graph, as_tree
from editorial_lib.caterpillar.tables import Tables
from editorial_lib.caterpillar.trees import MAX_LISTED, Recipe, recipes
from editorial_lib.inputs import InputError, answers, pasted, quote, require_at_most

MAX_PEELED = 16
MAX_EDITED = 12
MAX_OPENED = 8


class Peeling:
    """A tree that gains and loses leaves at the chosen vertex."""

    def __init__(self, tree: Graph) -> None:
        self.graph = as_tree(tree, MAX_PEELED).copy()
        self.vertex: Vertex = next(iter(self.graph))
        self.evidence = True

    def add_leaf(self) -> None:
        require_at_most(len(self.graph) + 1, MAX_PEELED, "the number of vertices")
        self.graph.add_edge(self.vertex, next(v for v in count() if v not in self.graph))

    def remove_leaf(self) -> None:
        """Remove the chosen vertex, and choose the one that it hung from."""
        leaf, neighbours = self.vertex, list(self.graph[self.vertex])
        if len(neighbours) != 1:
            raise InputError(f"vertex {leaf} has degree {len(neighbours)}, so it is not a leaf")
        self.graph.remove_node(leaf)
        self.vertex = neighbours[0]


class Readings:
    """The lists that draw one tree, as the rules for their two ends are switched on and off."""

    def __init__(self, tree: Graph) -> None:
        self.graph = as_tree(tree, MAX_LISTED)
        self.first_owns = self.last_owns = False
        self.number = 1

    @property
    def found(self) -> list[Recipe]:
        every = recipes(self.graph, first_owns=self.first_owns, last_owns=self.last_owns)
        return sorted(every, key=len)

    @property
    def chosen(self) -> int:
        """The index of the list that is drawn. A stricter rule can leave fewer than `number`."""
        return min(self.number, len(self.found)) - 1


class OpenState:
    """One state (S, v) of the table, and a page of the partial recipes that it counts."""

    def __init__(self, graph: Graph) -> None:
        self.tables = Tables(as_graph(graph, MAX_OPENED))
        self.used: list[Vertex] = list(self.tables.graph)[:5]
        self._end = self.used[0]
        self.page = 1

    @property
    def end(self) -> Vertex:
        return self._end

    @end.setter
    def end(self, v: Vertex) -> None:
        self._end, self.page = v, 1

    @property
    def typed_set(self) -> str:
        return " ".join(map(str, self.used))

    @typed_set.setter
    def typed_set(self, text: str) -> None:
        typed = text if pasted.is_code(text) else re.sub("[{}]", " ", text)
        names = [str(v) for v in answers.sequence(typed, "the set")]
        known = {str(v): v for v in self.tables.graph}
        if not names:
            raise InputError("the set needs at least one vertex")
        for name in names:
            if name not in known:
                raise InputError(f"the graph has no vertex {quote(name)}")
        self.used = [v for name, v in known.items() if name in names]
        self.end = self.end if self.end in self.used else self.used[0]

    def pages(self, per_page: int) -> int:
        return max(1, ceil(self.tables.partial_recipes(self.used, self.end) / per_page))


class Editing:
    """A graph whose edges are toggled, with its tables and the seed of the tree on show."""

    def __init__(self, graph: Graph) -> None:
        self.original = as_graph(graph, MAX_EDITED)
        self.graph = self.original.copy()
        self.tables = Tables(self.graph)
        self.u, self.v = next(iter(graph)), list(graph)[-1]
        self.seed = 0

    def toggle(self) -> None:
        """Remove the edge between u and v if it is there, and add it if not."""
        if self.u == self.v:
            raise InputError("an edge needs two different vertices")
        if self.graph.has_edge(self.u, self.v):
            self.graph.remove_edge(self.u, self.v)
        else:
            self.graph.add_edge(self.u, self.v)
        self.tables = Tables(self.graph)

    def resample(self) -> None:
        self.seed += 1
