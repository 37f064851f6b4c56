"""The cuts of a lesson that its cell tags and slide metadata allow."""

import copy
import re
from dataclasses import dataclass, field
from typing import Any

from editorial_lib.inputs import quote

_HARMLESS_METADATA = {
    *("kernelspec", "language_info", "editorial_lib"),  # of a notebook
    *("tags", "jupyter", "editable", "deletable", "collapsed", "scrolled", "raw_mimetype"),
}

SPOILER_WARNING = re.compile(r"(?m)^\*Try it before you read on\b.*\*$")  # a room cannot read on


def tags(cell: Any) -> set[str]:
    return set(cell.metadata.get("tags", ()))


def without(notebook: Any, *unwanted: str) -> Any:
    """A copy of the notebook that lacks the cells with any of these tags."""
    cut = copy.deepcopy(notebook)
    cut.cells = [cell for cell in cut.cells if tags(cell).isdisjoint(unwanted)]
    return cut


def without_notes(notebook: Any) -> Any:
    """Nothing that is for the lecturer alone. Unknown metadata might be, so it goes too."""
    cut = without(notebook, "private")
    cut.cells = [cell for cell in cut.cells if not is_note(cell)]
    for part in (cut, *cut.cells):
        for key in part.metadata.keys() - _HARMLESS_METADATA:
            del part.metadata[key]
    return cut


def is_note(cell: Any) -> bool:
    return bool(cell.metadata.get("slideshow", {}).get("slide_type") == "notes")


def student_copy(notebook: Any) -> Any:
    return without(without_notes(notebook), "solution")


def answer_key(notebook: Any) -> Any:
    """Each exercise with its hint and solution."""
    cut = without_notes(notebook)
    cut.cells = [cell for cell in cut.cells if tags(cell) & {"exercise", "hint", "solution"}]
    return cut


def name_of(cell: Any, number: int) -> str:
    """For a message: JupyterLab shows a cell's number in its status bar, and finds its words."""
    return f"cell {number} ({quote(' '.join(cell.source.split())[:50])})"


@dataclass
class Slide:
    section: str  # the heading in force, for a slide that has none of its own
    starts: float  # minutes into the class
    minutes: float
    notes: str
    steps: list[list[Any]] = field(default_factory=list)  # cells, revealed a list at a time


def slides(notebook: Any) -> list[Slide]:
    """Group the cells by `slide_type`. A cell without one is left out."""
    deck: list[Slide] = []
    section, clock = "", 0.0
    for cell in without(notebook, "answer", "hint", "solution").cells:
        show = cell.metadata.get("slideshow", {})
        kind = show.get("slide_type") or "skip"
        text = cell.source if cell.cell_type == "markdown" else ""
        if kind in ("slide", "subslide"):
            heading = "" if text.startswith("#") else section
            deck.append(Slide(heading, clock, show.get("minutes", 0), show.get("notes", ""), [[]]))
            clock += deck[-1].minutes
        if deck and kind not in ("skip", "notes"):
            if kind == "fragment":
                deck[-1].steps.append([])
            cell.source = SPOILER_WARNING.sub("", cell.source)
            deck[-1].steps[-1].append(cell)
        section = [section, *re.findall(r"^## (.+)", text, flags=re.MULTILINE)][-1]
    return deck
