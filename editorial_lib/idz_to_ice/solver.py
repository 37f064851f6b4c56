"""Translate and run programs that are given as text, checking them and their inputs first."""

from editorial_lib.idz_to_ice import kernel, plain
from editorial_lib.idz_to_ice.kernel import Run
from editorial_lib.idz_to_ice.problem import ICE, IDZ, SOURCE_STEPS, TARGET_STEPS, Program, Text
from editorial_lib.idz_to_ice.text import parse_ice, parse_idz, spell
from editorial_lib.idz_to_ice.translation import PARTNER, Partners, Translation, assemble
from editorial_lib.inputs import require_at_most, whole_number

MAX_FUEL = 100_000_000


def transform(program: Text) -> list[str]:
    """The lines of an ICE program that leaves in Z what the IDZ program leaves in C.

    `program` is a list of lines or one string. For n instructions this takes O(n) time and
    returns at most 2n + 4 lines. Raises InputError, naming the line, if it is not valid IDZ.

    >>> transform(["DEC A"])
    ['EQUAL A K 2 1', 'INC K', 'EQUAL C M 6 3', 'INC M', 'INC Z', 'EQUAL C M 6 3']
    """
    return plain.transform(spell(parse_idz(program)))


def translate(program: Text, partner: Partners = PARTNER) -> Translation:
    """The same translation as tuples, with its source and the start of each block.

    >>> translate("DEC A; INC C").start
    [0, 2, 3]
    """
    lines = spell(parse_idz(program))
    return assemble(lines, plain.transform(lines), plain.find_starts(lines), partner)


def run_idz(program: Text, a: int = 0, b: int = 0, fuel: int = SOURCE_STEPS) -> Run:
    """Run an IDZ program on inputs A and B for at most `fuel` steps.

    >>> print(run_idz("DEC A; INC C; ZERO A 3 0", a=4))
    halted after 12 steps with C = 4
    >>> print(run_idz("ZERO A 0 0"))
    out of fuel after 100,000 steps
    """
    return _run(parse_idz(program), a, b, fuel, IDZ.output)


def run_ice(program: Text, a: int = 0, b: int = 0, fuel: int = TARGET_STEPS) -> Run:
    """Run an ICE program on inputs A and B for at most `fuel` steps.

    >>> run_ice("INC Z; EQUAL A Z 2 0", a=4).result
    4
    """
    return _run(parse_ice(program), a, b, fuel, ICE.output)


def _run(program: Program, a: int, b: int, fuel: int, output: str) -> Run:
    fuel = whole_number(fuel, "the fuel")
    require_at_most(fuel, MAX_FUEL, "the fuel")
    return kernel.execute(program, a, b, fuel, output)
