"""The two languages, the contest's limits, and named IDZ programs.

An *address* numbers instructions from 0, as jumps do. A *line* numbers text from 1, as editors do.
"""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import Any, NamedTuple

Instruction = tuple[Any, ...]  # such as ("ZERO", "A", 5, 1)
Text = str | Iterable[str | Instruction]  # one string, or a list of lines
Program = tuple[Instruction, ...]
Lines = tuple[str, ...]  # a program, spelled out

MAX_SOURCE = 50  # instructions
MAX_TARGET = 500
MAX_INPUT = 10_000
SOURCE_STEPS = 100_000
TARGET_STEPS = 1_000_000

EXAMPLES = {
    name: tuple(text.split("; "))
    for name, text in {
        "Halve A": "ZERO A 5 1; DEC A; DEC A; INC C; ZERO A 5 1",
        "Add A and B": (
            "ZERO A 4 1; DEC A; INC C; ZERO A 4 1; ZERO B 8 5; DEC B; INC C; ZERO B 8 5"
        ),
        "Subtract B from A": (
            "ZERO A 4 1; DEC A; INC C; ZERO A 4 1; ZERO B 8 5; DEC B; DEC C; ZERO B 8 5"
        ),
        "Multiply A by B": (
            "ZERO A 11 1; DEC A; ZERO B 7 3; DEC B; INC C; INC D; ZERO B 7 3; "
            "ZERO D 0 8; DEC D; INC B; ZERO D 0 8"
        ),
        "Is A odd?": "ZERO A 6 1; DEC A; ZERO A 5 3; DEC A; ZERO A 6 1; INC C",
        "Up and down for ever": "INC A; DEC A; ZERO A 0 0",
    }.items()
}


class Language(NamedTuple):
    name: str
    operations: tuple[str, str, str]
    registers: str
    output: str
    max_instructions: int


IDZ = Language("IDZ", ("INC", "DEC", "ZERO"), "ABCDEFGHIJ", "C", 20_000)
ICE = Language("ICE", ("INC", "CLEAR", "EQUAL"), ascii_uppercase, "Z", 50_000)


def registers_in(program: Iterable[Instruction]) -> set[str]:
    """The registers that the program names."""
    return {x for _, *operands in program for x in operands if isinstance(x, str)}


def jumps_in(instruction: Instruction) -> tuple[int, ...]:
    """A test's two addresses; nothing for any other instruction."""
    return tuple(operand for operand in instruction if isinstance(operand, int))


def registers_in_play(source: Program) -> list[str]:
    """The registers that can affect the source's run or result: those it names, and C."""
    return sorted(registers_in(source) | {"C"})
