"""The judge's picture."""

from editorial_lib.burza.figures.plays import outcome
from editorial_lib.burza.problem import Puzzle
from editorial_lib.burza.states import Board
from editorial_lib.burza.text import Listing
from editorial_lib.drawing import Picture


def verdict(
    instance: Puzzle | Listing, answer: bool | None = None, words: tuple[str, str] = ("NE", "DA")
) -> Picture:
    """The reason for the right answer: a winning list, or an escape from greedy's."""
    start = Board(instance.puzzle() if isinstance(instance, Listing) else instance)
    marks = start.best_list()
    wins = not start.escape(marks)
    title = words[wins]
    if answer is not None and answer != wins:
        title += f", not {words[answer]}"
    if not wins:
        title += f": every list lets the coin reach depth {start.k}, as this one does."
    elif marks:
        title += f": these marks keep the coin from depth {start.k}."
    else:
        title += f": no vertex has depth {start.k}."
    return outcome(start, marks, title)
