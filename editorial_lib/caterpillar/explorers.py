"""The lesson's four explorers. Each takes the reader's own graph, in any form, as `own`."""

from collections.abc import Callable, Iterable
from typing import Any

from editorial_lib.caterpillar import figures
from editorial_lib.caterpillar.figures.recurrence import RECIPES_PER_PAGE
from editorial_lib.caterpillar.problem import EXAMPLES, Graph, GraphLike, Vertex
from editorial_lib.caterpillar.states import Editing, OpenState, Peeling, Readings
from editorial_lib.caterpillar.text import read_any, read_typed, write_typed
from editorial_lib.lesson.explorer import Explorer


def _read(given: object) -> Graph:
    """Through the text, which renumbers any labels that are too long to draw."""
    return read_typed(given if isinstance(given, str) else write_typed(read_any(given)))


def _explorer(start: Any, draw: Any, names: list[str], own: GraphLike | None) -> Explorer[Any]:
    examples = {name: EXAMPLES[name] for name in names}
    return Explorer(
        examples=examples,
        read=_read,
        write=write_typed,
        start=start,
        draw=draw,
        label="Edges",
        own=own,
    )


def _edit_button(explorer: Explorer[Any], label: str, edit: Callable[[Any], None]) -> None:
    """A button that changes the graph, and then the text box to match."""

    def press(state: Peeling | Editing) -> None:
        edit(state)
        explorer.rewrite(write_typed(state.graph))

    explorer.button(label, press)


def _menu(vertices: Iterable[Vertex]) -> list[tuple[str, Vertex]]:
    return [(str(v), v) for v in vertices]


def peel_a_tree(own: GraphLike | None = None) -> Explorer[Peeling]:
    """Grow a tree of up to 16 vertices, and see its core or the three legs that rule it out."""
    names = ["A forked core", "A caterpillar", "A tree of the windmill", "A large star", "One edge"]
    explorer = _explorer(
        Peeling, lambda s: figures.peeling(s.graph, evidence=s.evidence), names, own
    )
    explorer.choice("Vertex", "vertex", options=lambda s: _menu(s.graph), width=130)
    _edit_button(explorer, "Give it a leaf", Peeling.add_leaf)
    _edit_button(explorer, "Remove it", Peeling.remove_leaf)
    explorer.switch("Show the evidence", "evidence")
    return explorer


def read_a_tree(own: GraphLike | None = None) -> Explorer[Readings]:
    """List the recipes for a tree of up to 8 vertices, with or without the rules for the ends."""
    names = ["Lopsided", "A path of four", "A tree of the windmill", "A star", "Three legs"]
    explorer = _explorer(Readings, lambda s: figures.readings(s.found, s.chosen), names, own)
    explorer.switch("First vertex owns a leaf", "first_owns")
    explorer.switch("Last vertex owns a leaf", "last_owns")
    explorer.slider("List", "number", minimum=1, maximum=lambda s: len(s.found))
    return explorer


def open_a_state(own: GraphLike | None = None) -> Explorer[OpenState]:
    """See the partial recipes that one entry of D counts, in a graph of up to 8 vertices."""
    names = ["The windmill", "Complete, 5 vertices", "A ladder", "A short cycle"]
    explorer = _explorer(
        OpenState, lambda s: figures.state(s.tables, s.used, s.end, s.page - 1), names, own
    )
    explorer.entry("Set S", "typed_set", hint="0 1 2, then Enter")
    explorer.choice("End v", "end", options=lambda s: _menu(s.used), width=130)
    explorer.slider("Page", "page", minimum=1, maximum=lambda s: s.pages(RECIPES_PER_PAGE))
    return explorer


def edit_a_graph(own: GraphLike | None = None) -> Explorer[Editing]:
    """Toggle the edges of a graph of up to 12 vertices; see its count, its split and a sample."""
    names = [
        "The windmill",
        "A cycle",
        "Three legs",
        "A wheel",
        "Petersen's graph",
        "Complete, 7 vertices",
    ]
    explorer = _explorer(
        Editing, lambda s: figures.overview(s.tables, s.seed, like=s.original), names, own
    )
    explorer.choice("From", "u", options=lambda s: _menu(s.graph), width=120)
    explorer.choice("To", "v", options=lambda s: _menu(s.graph), width=110)
    _edit_button(explorer, "Toggle this edge", Editing.toggle)
    explorer.button("Another sample", Editing.resample, enabled=lambda s: s.tables.total > 1)
    return explorer
