"""The translation: each IDZ value is the gap between an ICE register and its partner."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from editorial_lib.idz_to_ice.problem import Instruction, Program

Partners = Mapping[str, str]

PARTNER: Partners = dict(zip("ABCDEFGHIJ", "KLMNOPQRST", strict=True))


class Translation(NamedTuple):
    """A target program, with what is needed to check it against its source step by step."""

    source: Program
    target: Program
    start: Sequence[int]  # of each block, and lastly of the copy loop
    partner: Partners


def block_starts(source: Program) -> list[int]:
    """The address of each instruction's block, and lastly that of the copy loop."""
    lengths = [2 if operation == "DEC" else 1 for operation, *_ in source]
    return list(accumulate(lengths, initial=0))


def block(
    instruction: Instruction, here: int, start: Sequence[int], partner: Partners
) -> list[Instruction]:
    """The ICE instructions, placed at address `here`, that imitate one IDZ instruction."""
    match instruction:
        case "DEC", x:
            guard = ("EQUAL", x, partner[x], here + 2, here + 1)
            return [guard, ("INC", partner[x])]
        case "ZERO", x, u, v:
            return [("EQUAL", x, partner[x], start[u], start[v])]
        case _:  # INC means the same in both languages
            return [instruction]


def copy_loop(here: int, partner: Partners) -> list[Instruction]:
    """The ICE instructions, placed at address `here`, that move C's gap into Z and halt."""
    test = ("EQUAL", "C", partner["C"], here + 4, here + 1)
    return [test, ("INC", partner["C"]), ("INC", "Z"), test]


def translate(source: Program, partner: Partners = PARTNER) -> Translation:
    """One block for each instruction, in order, and then the copy loop."""
    start = block_starts(source)
    target: list[Instruction] = []
    for i, instruction in enumerate(source):
        target += block(instruction, start[i], start, partner)
    target += copy_loop(start[-1], partner)
    return Translation(source, tuple(target), start, partner)
