"""The guards on `tables`, kept out of the code that the lesson shows."""

from collections.abc import Hashable, Iterable, Sequence

from editorial_lib.inputs import InputError, require_at_most
from editorial_lib.rainbow_nim.kernel import table_width
from editorial_lib.rainbow_nim.problem import Position, position


def affordable(piles: Iterable[int], colors: Iterable[Hashable], m: int) -> Position:
    """The arguments as a Position, unless its plain tables may be too large or too slow."""
    start = position(piles, colors, m)
    colours = start.by_colour().values()
    widest = max((table_width(sizes, start.m) for sizes in colours), default=1)
    steps, entries = 0, 1
    for sizes in colours:  # k piles have at most 2^k nimbers, however large they are
        own = min(widest, 2 ** len(sizes))
        steps += (len(sizes) + entries) * own
        entries = min(widest, entries * own)
        require_at_most(entries, 10**6, "the number of entries that a plain table may need")
        require_at_most(steps, 10**8, "the number of steps that the plain count may need")
    return start


def power_of_two_long(values: Sequence[int]) -> tuple[Sequence[int]]:
    if len(values).bit_count() != 1:
        raise InputError("the length of the list must be a power of two")
    return (values,)
