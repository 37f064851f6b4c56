"""The lesson's four explorers. Each takes the reader's own graph, in any form, as `own`."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

import networkx as nx

from editorial_lib.caterpillar import figures
from editorial_lib.caterpillar.figures.recurrence import RECIPES_PER_PAGE
from editorial_lib.caterpillar.game import Editing, OpenState, Peeling, Readings
from editorial_lib.caterpillar.problem import Graph, GraphLike, Vertex, windmill
from editorial_lib.caterpillar.text import read_any, read_typed, write_typed
from editorial_lib.drawing import Picture
from editorial_lib.lesson.explorer import Explorer

State = TypeVar("State")
Editable = TypeVar("Editable", Peeling, Editing)

_WINDMILL = write_typed(windmill())


def _explorer(
    start: Callable[[Graph], State],
    draw: Callable[[State], Picture],
    examples: Mapping[str, str],
    own: GraphLike | None,
) -> Explorer[State]:
    return Explorer(
        examples=examples,
        read=_read,
        write=write_typed,
        start=start,
        draw=draw,
        label="Edges",
        own=own,
    )


def _read(given: object) -> Graph:
    """Through the text, which renumbers any labels that are too long to draw."""
    return read_typed(given if isinstance(given, str) else write_typed(read_any(given)))


def _edit_button(
    explorer: Explorer[Editable], label: str, edit: Callable[[Editable], None]
) -> None:
    """A button that changes the graph, and then the text box to match."""

    def press(state: Editable) -> None:
        edit(state)
        explorer.rewrite(write_typed(state.graph))

    explorer.button(label, press)


def _menu(vertices: Iterable[Vertex]) -> list[tuple[str, Vertex]]:
    return [(str(v), v) for v in vertices]


def peel_a_tree(own: GraphLike | None = None) -> Explorer[Peeling]:
    """Grow a tree of up to 16 vertices, and see its core or the three legs that rule it out."""
    examples = {
        "A forked core": "0-1-2-3-4-5 2-6-7-8 1-9 4-10 6-11",
        "A caterpillar": "0-1-2-3-4-5 2-6 2-7 2-8 1-9 4-10",
        "A tree of the windmill": "2-1-0-5-6 0-3 0-4",
        "A star": "0-1 0-2 0-3 0-4 0-5",
        "One edge": "0-1",
    }
    explorer = _explorer(
        Peeling, lambda s: figures.peeling(s.graph, evidence=s.evidence), examples, own
    )
    explorer.choice("Vertex", "vertex", options=lambda s: _menu(s.graph), width=130)
    _edit_button(explorer, "Give it a leaf", Peeling.add_leaf)
    _edit_button(explorer, "Remove it", Peeling.remove_leaf)
    explorer.switch("Show the evidence", "evidence")
    return explorer


def read_a_tree(own: GraphLike | None = None) -> Explorer[Readings]:
    """List the recipes for a tree of up to 8 vertices, with or without the rules for the ends."""
    examples = {
        "Lopsided": "0-1-2-3-4 3-5 2-6",
        "A path of four": "0-1-2-3",
        "A tree of the windmill": "2-1-0-5-6 0-3 0-4",
        "A star": "0-1 0-2 0-3",
        "Three legs": "0-1-2 0-3-4 0-5-6",
    }
    explorer = _explorer(Readings, lambda s: figures.readings(s.found, s.number - 1), examples, own)
    explorer.switch("First vertex owns a leaf", "first_owns")
    explorer.switch("Last vertex owns a leaf", "last_owns")
    explorer.slider("List", "number", minimum=1, maximum=lambda s: len(s.found))
    return explorer


def open_a_state(own: GraphLike | None = None) -> Explorer[OpenState]:
    """See the partial recipes that one entry of D counts, in a graph of up to 8 vertices."""
    examples = {
        "The windmill": _WINDMILL,
        "Complete, 5 vertices": write_typed(nx.complete_graph(5)),
        "A ladder": "0-1-2-3 4-5-6-7 0-7 1-6 2-5 3-4",
        "A cycle": "0-1-2-3-4-0",
    }
    explorer = _explorer(
        OpenState, lambda s: figures.state(s.census, s.used, s.end, s.page - 1), examples, own
    )
    explorer.entry("Set S", "typed_set", hint="0 1 2, then Enter")
    explorer.choice("End v", "end", options=lambda s: _menu(s.used), width=130)
    explorer.slider("Page", "page", minimum=1, maximum=lambda s: s.pages(RECIPES_PER_PAGE))
    return explorer


def edit_a_graph(own: GraphLike | None = None) -> Explorer[Editing]:
    """Toggle the edges of a graph of up to 12 vertices; see its count, its split and a sample."""
    examples = {
        "The windmill": _WINDMILL,
        "A cycle": "0-1-2-3-4-5-6-7-0",
        "Three legs": "0-1-2 0-3-4 0-5-6",
        "A wheel": write_typed(nx.wheel_graph(8)),
        "Petersen's graph": write_typed(nx.petersen_graph()),
        "Complete, 7 vertices": write_typed(nx.complete_graph(7)),
    }
    explorer = _explorer(
        Editing, lambda s: figures.overview(s.census, s.seed, like=s.original), examples, own
    )
    explorer.choice("From", "u", options=lambda s: _menu(s.graph), width=120)
    explorer.choice("To", "v", options=lambda s: _menu(s.graph), width=110)
    _edit_button(explorer, "Toggle this edge", Editing.toggle)
    explorer.button("Another sample", Editing.resample, enabled=lambda s: s.census.total > 1)
    return explorer


EXPLORERS = (peel_a_tree, read_a_tree, open_a_state, edit_a_graph)
