"""What the first IDZToICE lesson showed and answers may call. `moved.py` points them here."""

from collections.abc import Sequence

from editorial_lib.idz_to_ice import plain
from editorial_lib.idz_to_ice.problem import Instruction, Program
from editorial_lib.idz_to_ice.text import spell
from editorial_lib.idz_to_ice.translation import Partners, assemble


def block_starts(source: Program) -> list[int]:
    return plain.find_starts(spell(source))


def block(
    instruction: Instruction, here: int, start: Sequence[int], partner: Partners
) -> list[Instruction]:
    lines = plain.make_block(spell([instruction])[0], here, start)
    return list(assemble((), lines, start, partner).target)


def copy_loop(here: int, partner: Partners) -> list[Instruction]:
    return list(assemble((), plain.make_copy_loop(here), (), partner).target)
