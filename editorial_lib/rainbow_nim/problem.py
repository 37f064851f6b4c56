"""Positions and moves: what they are, how they are validated, and the named examples."""

from collections.abc import Hashable, Iterable, Mapping, Set
from itertools import islice
from typing import Any, NamedTuple

from editorial_lib.inputs import InputError, TooLargeError, plural, quote, whole_number

MODULUS = 998_244_353
CONTEST_LIMIT = 250  # for the number of piles, their sizes, their colours and m
MAX_PILES = 100_000

Piles = tuple[int, ...]  # the size of each pile; a move is written as the piles that it leaves


class Position(NamedTuple):
    """Piles, their colours, and the most stones that a colour move may take."""

    piles: Piles
    colors: tuple[Hashable, ...]
    m: int

    def places(self) -> dict[Hashable, list[int]]:
        """For each colour, in order of first appearance, where its piles stand (from 0)."""
        places: dict[Hashable, list[int]] = {}
        for place, colour in enumerate(self.colors):
            places.setdefault(colour, []).append(place)
        return places

    def by_colour(self) -> dict[Hashable, list[int]]:
        """For each colour, the sizes of its piles.

        >>> position([4, 3, 7], ["red", "blue", "red"], 2).by_colour()
        {'red': [4, 7], 'blue': [3]}
        """
        return {c: [self.piles[i] for i in places] for c, places in self.places().items()}

    def numbered(self) -> "Position":
        """The same game with its colours called 1, 2, 3, ... in order of appearance."""
        numbers = {colour: number for number, colour in enumerate(self.places(), start=1)}
        return self._replace(colors=tuple(numbers[colour] for colour in self.colors))

    def subset(self, places: Iterable[int]) -> "Position":
        """The position that holds only the piles at the given places."""
        kept = list(places)
        piles, colors = (self.piles[i] for i in kept), (self.colors[i] for i in kept)
        return Position(tuple(piles), tuple(colors), self.m)


def position(piles: Iterable[int], colors: Iterable[Hashable], m: int) -> Position:
    """The arguments as a Position, or an InputError that says what is wrong with them.

    >>> position([4, -7], "ab", 2)
    Traceback (most recent call last):
    editorial_lib.inputs.InputError: the size of pile 2 must be at least 0, not -7
    """
    sizes, labels = pile_sizes(piles), _listed(colors, "the colours")
    if len(sizes) != len(labels):
        raise InputError(
            f"found {plural(len(sizes), 'pile')} but {plural(len(labels), 'colour')}; "
            "each pile needs one colour"
        )
    for number, label in enumerate(labels, start=1):
        if not _is_label(label):
            raise InputError(
                f"the colour of pile {number} must be a label, such as a number or a word, "
                f"not {quote(label)}"
            )
    return Position(sizes, labels, whole_number(m, "m"))


def pile_sizes(piles: Iterable[int]) -> Piles:
    """The sizes as Python integers, or an InputError that names the first bad one."""
    numbered = enumerate(_listed(piles, "the piles"), start=1)
    return tuple([whole_number(size, f"the size of pile {number}") for number, size in numbered])


def minus(piles: Iterable[int], others: Iterable[int]) -> Piles:
    """The differences, pile by pile: what a move leaves from what it takes, or the reverse."""
    return tuple(a - b for a, b in zip(piles, others, strict=True))


def check_move(start: Position, after: Iterable[int]) -> Piles:
    """The piles left, if one legal move leaves them; otherwise an InputError that says why not.

    >>> check_move(Position((1, 1), ("red", "blue"), 2), (0, 0))
    Traceback (most recent call last):
    editorial_lib.inputs.InputError: a move takes stones of one colour only
    """
    left = pile_sizes(after)
    if len(left) != len(start.piles):
        raise InputError(f"give {plural(len(start.piles), 'size')}, with 0 for an empty pile")
    taken = minus(start.piles, left)
    touched = [i for i, stones in enumerate(taken) if stones]
    if not touched:
        raise InputError("a move takes at least one stone")
    if min(taken) < 0:
        raise InputError("a move cannot add stones to a pile")
    if len({start.colors[i] for i in touched}) > 1:
        raise InputError("a move takes stones of one colour only")
    if len(touched) > 1 and start.m == 0:
        raise InputError("a move takes stones from one pile only")
    if len(touched) > 1 and sum(taken) > start.m:
        raise InputError(
            f"a move on several piles takes at most m = {start.m} in total, not {sum(taken)}"
        )
    return left


def _listed(values: Iterable[Any], what: str) -> tuple[Any, ...]:
    try:
        if isinstance(values, Set | Mapping):  # their order would be a guess
            raise TypeError
        items = iter(values)
    except TypeError:
        raise InputError(f"{what} must be a list, not {quote(values)}") from None
    listed = tuple(islice(items, MAX_PILES + 1))
    if len(listed) > MAX_PILES:
        raise TooLargeError(f"there are more piles than the limit of {MAX_PILES:,}")
    return listed


def _is_label(label: object) -> bool:
    try:
        hash(label)
    except TypeError:
        return False
    return label == label  # NaN is not even its own colour


EXAMPLES = {
    "The running example": Position((4, 7, 9, 2, 3), ("red", "red", "red", "blue", "blue"), 2),
    "A short game": Position((2, 1, 1), ("red", "red", "blue"), 2),
    "A lost start": Position((5, 7, 9), ("red", "red", "red"), 2),
    "Ordinary Nim": Position((3, 4, 5), ("red", "blue", "green"), 2),
    "Three colours": Position(
        (6, 11, 5, 2, 8, 7), ("red", "red", "blue", "blue", "green", "green"), 3
    ),
    "A huge m": Position((2, 3, 4, 1, 6), ("red", "red", "red", "blue", "blue"), 100),
}
