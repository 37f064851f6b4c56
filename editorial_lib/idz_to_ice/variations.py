"""The translation with parts changed or left out, to show what each part is for."""

from editorial_lib.idz_to_ice.plain import find_starts, make_block, make_copy_loop
from editorial_lib.idz_to_ice.problem import Text
from editorial_lib.idz_to_ice.text import parse_idz, spell
from editorial_lib.idz_to_ice.translation import PARTNER, Translation, assemble

PADDING = "INC Y"  # harmless only because nothing reads Y


def padded(program: Text) -> Translation:
    """Another right translation: every block is padded to two instructions, so block i is at 2i.

    >>> list(padded("INC A; INC B").start)
    [0, 2, 4]
    """
    source = spell(parse_idz(program))
    start = range(0, 2 * len(source) + 1, 2)
    target: list[str] = []
    for line in source:
        target += [*make_block(line, len(target), start), PADDING][:2]
    return assemble(source, target + make_copy_loop(len(target)), start)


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
    source = spell(parse_idz(program))
    partner = {**PARTNER, "A": PARTNER["C"]} if shared_partner else PARTNER
    start = list(range(len(source) + 1)) if no_guard else find_starts(source)
    landing = list(range(len(start))) if jumps_not_relocated else start.copy()
    if exit_skips_copy:
        landing[-1] = start[-1] + 4
    target: list[str] = []
    for line in source:
        block = make_block(line, len(target), landing)
        target += block[-1:] if no_guard else block
    return assemble(source, target + make_copy_loop(len(target)), start, partner)
