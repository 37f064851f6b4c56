"""The count as the lesson teaches it: plain tables of subsets by nimber, in exact integers."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from editorial_lib.inputs import guarded
from editorial_lib.rainbow_nim.limits import affordable, power_of_two_long
from editorial_lib.rainbow_nim.problem import MODULUS, Piles, Position

Table = Counter[int]  # for each nimber, how many subsets have it


def add_pile(x: int, size: int, m: int) -> int:
    """The nimber of a colour whose nimber was x, once a pile is added to it.

    >>> add_pile(4, 7, m=2)
    11
    """
    M = m + 1
    (Q, R), (q, r) = divmod(x, M), divmod(size, M)
    return M * (Q ^ q) + (R + r) % M


def colour_table(piles: Iterable[int], m: int) -> Table:
    """Count the subsets of one colour's piles by nimber.

    >>> sorted(colour_table([1, 1, 2], m=2).items())
    [(0, 3), (1, 3), (2, 2)]
    """
    table = Counter({0: 1})  # the empty subset
    for size in piles:
        taken = {add_pile(x, size, m): ways for x, ways in table.items()}
        table.update(taken)  # a Counter adds these to the subsets that skip the pile
    return table


def xor_convolution(first: Table, second: Table) -> Table:
    """Join the tables of two independent games.

    >>> sorted(xor_convolution(Counter([0, 1]), Counter([0, 1])).items())
    [(0, 2), (1, 2)]
    """
    joined: Table = Counter()
    for x, ways in first.items():
        for y, other_ways in second.items():
            joined[x ^ y] += ways * other_ways
    return joined


def joined_table(start: Position) -> Table:
    """Count the subsets of all the piles by nimber."""
    table = Counter({0: 1})
    for piles in start.by_colour().values():
        table = xor_convolution(table, colour_table(piles, start.m))
    return table


@guarded(affordable)
def count_plain(piles: Piles, colors: tuple[Hashable, ...], m: int) -> int:
    """The contest's answer: every subset, less those of nimber 0.

    >>> count_plain([1, 1, 2], "aaa", m=2)
    5
    """
    losing = joined_table(Position(piles, colors, m))[0]
    return (pow(2, len(piles), MODULUS) - losing) % MODULUS


@guarded(power_of_two_long)
def transform(values: Sequence[int]) -> list[int]:
    """The Walsh-Hadamard transform of a list whose length is a power of two.

    >>> transform([1, 0, 0, 1])
    [2, 0, 0, 2]
    """
    if len(values) == 1:
        return list(values)
    half = len(values) // 2
    pairs = list(zip(transform(values[:half]), transform(values[half:]), strict=True))
    return [low + high for low, high in pairs] + [low - high for low, high in pairs]
