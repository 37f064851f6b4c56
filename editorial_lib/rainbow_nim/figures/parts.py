"""What several of the pictures share: the look of each colour, and small labels."""

from collections.abc import Hashable, Iterable, Sequence

from editorial_lib.drawing import Box, Picture, theme

LOSING = theme.tint(theme.ORANGE, 0.55)
_NAMED: dict[Hashable, str] = {
    "red": theme.RED,
    "blue": theme.BLUE,
    "green": theme.GREEN,
    "orange": theme.ORANGE,
    "purple": theme.PURPLE,
    "yellow": theme.YELLOW,
}


def inks(colors: Iterable[Hashable]) -> dict[Hashable, str]:
    """An ink for each colour label. A label such as "red" gets the ink that it names."""
    labels = list(dict.fromkeys(colors))
    named = {label: _NAMED[label] for label in labels if label in _NAMED}
    spare = [ink for ink in (*theme.SERIES, theme.MUTED) if ink not in named.values()]
    others = [label for label in labels if label not in named]
    return named | {label: spare[i % len(spare)] for i, label in enumerate(others)}


def name(colour: Hashable) -> str:
    """A colour label as a short line of text."""
    text = f"colour {colour}" if isinstance(colour, int) else " ".join(str(colour).split())
    return text if len(text) <= 12 else text[:11] + "…"


def listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def label_columns(picture: Picture, cells: Sequence[Box], y: float) -> None:
    """Number the cells from 0, at height y."""
    for number, cell in enumerate(cells):
        picture.note(cell.centre[0], y, str(number), size=theme.SMALL)


def label_rows(picture: Picture, cells: Sequence[Box], x: float) -> None:
    """Number the cells from 0, ending at x."""
    for number, cell in enumerate(cells):
        picture.note(x, cell.centre[1], str(number), size=theme.SMALL, align="right")
