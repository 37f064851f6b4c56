"""How to simplify an IDZ program that a solution gets wrong."""

from collections.abc import Iterable, Iterator
from itertools import product

from editorial_lib.idz_to_ice.language import (
    IDZ,
    Instruction,
    Program,
    parse_idz,
    registers_in,
    spell,
)

Lines = tuple[str, ...]


def size(lines: Lines) -> tuple[int, ...]:
    """Instructions first; then tests, registers, and how late in the alphabet those are."""
    program = parse_idz(lines)
    letters = sum(IDZ.registers.index(x) for _, x, *_ in program)
    return len(program), count_tests(program), len(registers_in(program)), letters


def smaller(lines: Lines) -> Iterator[Lines]:
    """Programs with instructions cut out, then with registers renamed."""
    program = parse_idz(lines)
    n = len(program)
    for width in sorted({n // 2, n // 4, 2, 1} & set(range(1, n)), reverse=True):
        for first in range(0, n - width + 1, 1 if width <= 2 else width):
            yield as_lines(_without(program, range(first, first + width)))
    # A test seen through a later INC C can often be seen without it, by halting or not.
    for i, (_, x, *jumps) in enumerate(program[:-1]):
        for ending in [(i + 1, i), (i, i + 1)] if jumps else []:
            yield as_lines((*_without(program, range(i + 1, n))[:i], ("ZERO", x, *ending)))
    for old, new in product(sorted(registers_in(program), reverse=True), "ABC"):
        renamed = as_lines((op, new if x == old else x, *jumps) for op, x, *jumps in program)
        if size(renamed) < size(lines):
            yield renamed


def as_lines(program: Iterable[Instruction]) -> Lines:
    return tuple(spell(program))


def count_tests(program: Program) -> int:
    return sum(operation == "ZERO" for operation, *_ in program)


def _without(program: Program, cut: range) -> Program:
    """The program without the instructions in `cut`; a jump into them lands just after."""

    def moved(address: int) -> int:
        return address if address < cut.start else max(address - len(cut), cut.start)

    kept = program[: cut.start] + program[cut.stop :]
    return tuple((operation, x, *map(moved, jumps)) for operation, x, *jumps in kept)
