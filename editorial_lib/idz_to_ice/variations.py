"""The translation with parts changed or left out, to show what each part is for."""

from itertools import accumulate

from editorial_lib.idz_to_ice.plain import PARTNER, Translation, block, copy_loop
from editorial_lib.idz_to_ice.problem import Instruction, Text
from editorial_lib.idz_to_ice.text import parse_idz

PADDING = ("INC", "Y")  # harmless only because nothing reads Y


def padded(program: Text) -> Translation:
    """Another right translation: every block is padded to two instructions, so block i is at 2i.

    >>> list(padded("INC A; INC B").start)
    [0, 2, 4]
    """
    source = parse_idz(program)
    start = range(0, 2 * len(source) + 1, 2)
    target: list[Instruction] = []
    for instruction in source:
        target += [*block(instruction, len(target), start, PARTNER), PADDING][:2]
    return Translation(source, (*target, *copy_loop(len(target), PARTNER)), start, PARTNER)


def broken(
    program: Text,
    *,
    shared_partner: bool = False,
    no_guard: bool = False,
    jumps_not_relocated: bool = False,
    exit_skips_copy: bool = False,
) -> Translation:
    """The translation with any choice of faults. With none, it is the solver's.

    >>> broken("DEC A", no_guard=True).target[0]
    ('INC', 'K')
    """
    source = parse_idz(program)
    partner = {**PARTNER, "A": PARTNER["C"]} if shared_partner else PARTNER
    lengths = [2 if op == "DEC" and not no_guard else 1 for op, *_ in source]
    start = list(accumulate(lengths, initial=0))
    landing = list(range(len(start))) if jumps_not_relocated else start.copy()
    if exit_skips_copy:
        landing[-1] = start[-1] + 4
    target: list[Instruction] = []
    for instruction, length in zip(source, lengths, strict=True):
        target += block(instruction, len(target), landing, partner)[-length:]
    return Translation(source, (*target, *copy_loop(len(target), partner)), start, partner)
