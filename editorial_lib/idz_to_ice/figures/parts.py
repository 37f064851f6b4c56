"""Pieces that several pictures share: program listings, columns, and the look of a gap."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from editorial_lib.drawing import Box, Picture, theme
from editorial_lib.idz_to_ice.problem import MAX_INPUT, Program
from editorial_lib.idz_to_ice.text import spell
from editorial_lib.inputs import require_at_most, whole_number

REGISTER, PARTNER, GAP = theme.BLUE, theme.ORANGE, theme.GREEN


class Listing(NamedTuple):
    """As many instructions around the address `focus` as fit, one to a row, and then the halt."""

    program: Program
    area: Box
    focus: int = 0
    widest_pitch: float = 0.25

    @property
    def shown(self) -> range:
        total = len(self.program) + 1
        count = min(total, int(self.area.height / 0.23))
        first = max(0, min(self.focus - count // 2, total - count))
        return range(first, first + count)

    @property
    def pitch(self) -> float:
        return min(self.widest_pitch, self.area.height / len(self.shown))

    def level(self, address: float) -> float:
        """The height of the address's row, or of the listing's edge if it is out of sight."""
        row = max(0, min(address - self.shown.start + 0.5, len(self.shown)))
        return self.area.top - row * self.pitch

    def row(self, address: int, height: float = 0.21) -> Box:
        y = self.level(address)
        return Box(self.area.left, y - height / 2, self.area.right, y + height / 2)

    def line(self, address: int) -> str:
        [line] = spell(self.program[address : address + 1]) or ["halt"]
        return line

    def write(self, picture: Picture, heading: str, marks: Mapping[int, str] | None = None) -> None:
        """Write the rows, with a one-character mark before some of them."""
        left, shown = self.area.left, self.shown
        if len(shown) <= len(self.program):
            heading += f", {shown.start} to {shown[-1]}"
        picture.write(left, self.area.top + 0.16, heading, size=10, align="left", face="bold")
        digits = len(str(len(self.program)))
        for address in shown:
            mark = "" if marks is None else marks.get(address, " ")
            text = f"{mark}{address:>{digits}} {self.line(address)}"
            style: dict[str, Any] = {"size": theme.SMALL + 0.5, "align": "left", "face": "mono"}
            colour = theme.INK if address < len(self.program) else theme.MUTED
            room = self.area.width - 0.05
            picture.write(left + 0.05, self.level(address), text, colour=colour, room=room, **style)

    def tint(self, picture: Picture, addresses: Iterable[int], colour: str) -> None:
        rows = [self.row(address) for address in addresses if address in self.shown]
        picture.boxes(rows, theme.tint(colour, 0.3))


def up_to(limit: int, value: int, what: str) -> int:
    """A figure's argument, which must be a whole number from 0 to the limit."""
    value = whole_number(value, what)
    require_at_most(value, limit, f"{what} in this picture")
    return value


def drawable_inputs(a: int, b: int) -> tuple[int, int]:
    return up_to(MAX_INPUT, a, "the input A"), up_to(MAX_INPUT, b, "the input B")


def draw_gaps(picture: Picture, boxes: Sequence[Box]) -> None:
    """A gap is hatched, so that it is known without its colour."""
    picture.boxes(boxes, theme.tint(GAP), GAP, hatch="////", linewidths=0.8)


def spread(left: float, right: float, count: int) -> list[float]:
    """The middles of that many equal columns."""
    return [column.centre[0] for column in Box(left, 0, right, 1).columns(count)]
