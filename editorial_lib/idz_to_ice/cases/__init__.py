"""The judge's IDZ programs. `referee.INPUTS` holds the values of A and B that each is run on."""

from collections.abc import Iterator
from itertools import product
from random import Random

from editorial_lib.idz_to_ice.cases import shapes, traps
from editorial_lib.idz_to_ice.problem import EXAMPLES, IDZ, MAX_SOURCE, Instruction, Program
from editorial_lib.idz_to_ice.text import as_lines, parse_idz
from editorial_lib.judge import Case

_SMALL = (
    "INC C",
    "DEC C",
    "DEC A",
    "INC C; INC C; DEC C",
    "DEC C; INC C",
    "INC C; ZERO A 2 2",
    "ZERO B 2 1; INC C",
    "DEC A; ZERO A 3 2; INC C",
)
_LONG = 45  # a trap of this many instructions counts as contest-size


def cases(rng: Random) -> Iterator[Case]:
    """The judge's programs, easiest first."""
    yield from (Case("example", lines) for lines in EXAMPLES.values())
    yield from (Case("small", as_lines(parse_idz(text))) for text in _SMALL)
    fixed = sorted(map(as_lines, traps.programs()), key=len)
    yield from (Case("trap", lines) for lines in fixed if len(lines) < _LONG)
    for length in range(4, MAX_SOURCE):
        yield Case("random", as_lines(shapes.varied(rng, length, style=length)))
    yield from (Case("contest-size", lines) for lines in fixed if len(lines) >= _LONG)
    for style in range(77):
        yield Case("contest-size", as_lines(shapes.varied(rng, MAX_SOURCE, style)))


def random_program(rng: Random, length: int, registers: str = IDZ.registers) -> Program:
    """A program whose jumps mostly go forwards, and which raises C more often than the rest."""

    def jump(here: int) -> int:
        back = rng.random() < 0.15
        return rng.randint(0, here) if back else min(here + rng.choice((1, 1, 2, 3, 6)), length)

    def instruction(here: int) -> Instruction:
        x = rng.choice(registers)
        return rng.choice(
            [("INC", "C"), ("INC", x), ("DEC", x), ("ZERO", x, jump(here), jump(here))]
        )

    return tuple(map(instruction, range(length)))


def every_program(length: int, registers: str) -> Iterator[Program]:
    """Every program of that length on those registers.

    >>> sum(1 for _ in every_program(1, "A"))
    6
    """
    addresses = range(length + 1)
    counts = product(("INC", "DEC"), registers)
    tests = product(("ZERO",), registers, addresses, addresses)
    return product([*counts, *tests], repeat=length)
