"""A target kept with its source and layout, so that the two can be drawn and traced together."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from editorial_lib.idz_to_ice.problem import Program
from editorial_lib.idz_to_ice.text import unspell

Partners = Mapping[str, str]

PARTNER: Partners = dict(zip("ABCDEFGHIJ", "KLMNOPQRST", strict=True))


class Translation(NamedTuple):
    source: Program
    target: Program
    start: Sequence[int]  # of each block, and lastly of the copy loop
    partner: Partners


def assemble(
    source: Iterable[str], target: Iterable[str], start: Sequence[int], partner: Partners = PARTNER
) -> Translation:
    """The target is written with the usual partners, K to T, and is given these instead."""
    renamed = {usual: partner[x] for x, usual in PARTNER.items()}
    instructions = (tuple(renamed.get(word, word) for word in line) for line in unspell(target))
    return Translation(unspell(source), tuple(instructions), start, partner)
