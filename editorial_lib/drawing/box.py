"""Places on a picture, in inches."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    """A rectangle, in inches from the picture's bottom left corner."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def columns(self, count: int, gap: float = 0.0) -> list["Box"]:
        """The box cut into equal columns, from the left."""
        step = (self.width + gap) / count
        lefts = (self.left + i * step for i in range(count))
        return [Box(left, self.bottom, left + step - gap, self.top) for left in lefts]

    def rows(self, count: int, gap: float = 0.0) -> list["Box"]:
        """The box cut into equal rows, from the top."""
        step = (self.height + gap) / count
        tops = (self.top - i * step for i in range(count))
        return [Box(self.left, top - step + gap, self.right, top) for top in tops]

    def cells(self, rows: int, columns: int) -> list["Box"]:
        """The box cut into a grid, in reading order."""
        return [cell for row in self.rows(rows) for cell in row.columns(columns)]

    def inset(self, across: float, below: float, above: float) -> "Box":
        """The box without these margins."""
        return Box(self.left + across, self.bottom + below, self.right - across, self.top - above)
