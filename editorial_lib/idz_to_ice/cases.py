"""The judge's IDZ programs. `referee.INPUTS` holds the values of A and B that each is run on."""

from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise, permutations, product
from random import Random

from editorial_lib.idz_to_ice import traps
from editorial_lib.idz_to_ice.building import (
    branch,
    dec,
    inc,
    joined,
    rearranged,
    repeat,
    while_positive,
)
from editorial_lib.idz_to_ice.interpreter import execute
from editorial_lib.idz_to_ice.language import IDZ, Instruction, Program, parse_idz
from editorial_lib.idz_to_ice.problem import EXAMPLES, MAX_SOURCE
from editorial_lib.idz_to_ice.rules import initial, states
from editorial_lib.idz_to_ice.shrinking import Lines, as_lines, count_tests, size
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
_PROBES = ((0, 0), (1, 0), (0, 1), (3, 7), (13, 4))


def cases(rng: Random) -> Iterator[Case]:
    """The judge's programs, easiest first."""
    yield from (Case("example", lines) for lines in EXAMPLES.values())
    yield from (Case("small", as_lines(parse_idz(text))) for text in _SMALL)
    fixed = sorted(map(as_lines, traps.programs()), key=len)
    yield from (Case("trap", lines) for lines in fixed if len(lines) < _LONG)
    for length in range(4, MAX_SOURCE):
        yield Case("random", as_lines(_varied(rng, length, style=length)))
    yield from (Case("contest-size", lines) for lines in fixed if len(lines) >= _LONG)
    for style in range(77):
        yield Case("contest-size", as_lines(_varied(rng, MAX_SOURCE, style)))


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


@cache
def tiny() -> list[Lines]:
    """Short programs in order of size, among them the shortest to expose a shared partner."""
    programs = [*every_program(1, IDZ.registers)]
    programs += [p for p in every_program(2, "AC") if count_tests(p) < 2 and _halts_soon(p)]
    programs += [(("INC", x), ("DEC", x)) for x in IDZ.registers]
    for x, y in permutations(IDZ.registers, 2):
        if x in "AB":  # an input can be lowered without being raised first
            programs.append((("DEC", x), ("ZERO", y, 2, 1)))
        elif x < y:
            programs.append((("INC", x), ("DEC", x), ("ZERO", y, 3, 2)))
    return sorted(dict.fromkeys(map(as_lines, programs)), key=size)


def _halts_soon(program: Program) -> bool:
    runs = (execute(program, a, b, fuel=500) for a, b in [(0, 0), (1, 0), (3, 7)])
    return all(run.outcome == "halted" for run in runs)


def _varied(rng: Random, length: int, style: int) -> Program:
    """A random program. Consecutive styles go through the shapes and the numbers of registers."""
    inputs = rng.choice(["A", "B", "AB", "AB"])
    registers = "C" + inputs + "".join(rng.sample(IDZ.registers[3:], 1 + style % 7))
    shapes = (_collected, _structured, _knotted, _looped, _knotted, _shuffled)
    shape = shapes[style % len(shapes)] if length >= 12 else _structured
    while not _tells_inputs_apart(program := shape(rng, length, registers)):
        pass
    return program


def _tells_inputs_apart(program: Program) -> bool:
    """Whether it usually halts, with results that vary. Otherwise most mistakes would not show."""
    results = []
    for a, b in _PROBES:
        results.append(execute(program, a, b, 1000, IDZ.output).result)
        if results.count(None) > 1:
            return False
    return len(set(results)) >= 3


def _tangled(rng: Random, length: int, registers: str) -> Program:
    """Jumps that are mostly short, among runs of instructions on one register."""

    def jump(here: int) -> int:
        if rng.random() < 2 / (length + 10):
            return rng.choice((0, here, length, rng.randint(0, length)))
        return min(max(here + rng.choice((1, 1, 1, 1, 2, 2, 2, 3, 3, 4, -1, -3)), 0), length)

    x, program = rng.choice(registers), []
    for here in range(length):
        x = rng.choice((x, rng.choice(registers)))
        count = rng.choice([("INC", "C"), ("INC", x), ("DEC", x)])
        program.append(("ZERO", x, jump(here), jump(here)) if rng.random() < 0.25 else count)
    return tuple(program)


def _collected(rng: Random, length: int, registers: str) -> Program:
    """One long tangle, after which an input is added to C."""
    return joined(_tangled(rng, length - 4, registers), while_positive(registers[1], inc("C")))


def _knotted(rng: Random, length: int, registers: str) -> Program:
    """Little tangles on the inputs, which are then added to C: many patterns to misread."""
    inputs = "".join(x for x in registers if x in "AB")
    program, collect = joined(), joined(*(while_positive(x, inc("C")) for x in inputs))
    while room := length - len(collect) - len(program):
        knot = _tangled(rng, min(rng.randint(3, 5), room), inputs)
        if _is_all_used(knot):
            program = joined(program, knot)
    return joined(program, collect)


def _is_all_used(program: Program) -> bool:
    """Whether small inputs all halt, and between them reach every instruction."""
    starts = (initial(a, b) for a, b in [(0, 0), (1, 0), (0, 1), (2, 2)])
    runs = [[state.address for state in islice(states(program, s), 16)] for s in starts]
    return all(len(program) in run for run in runs) and len(set().union(*runs)) > len(program)


def _structured(rng: Random, length: int, registers: str) -> Program:
    """Branches and loops, one after another and one within another."""
    parts: list[Program] = []
    while room := length - sum(map(len, parts)):
        x = rng.choice(registers)
        kind = rng.choice(["count", "count", "branch", "loop"]) if room > 3 else "count"
        if kind == "count":
            parts.append(rng.choice([inc("C"), inc(x), inc(x), dec(x)]))
        elif kind == "branch":
            body = _structured(rng, rng.randint(1, min(room - 1, 4)), registers)
            parts.append(branch(x, body, on_zero=rng.random() < 0.5))
        else:
            x = rng.choice(registers[1:] or x)
            body = _structured(rng, rng.randint(0, min(room - 3, 4)), registers.replace(x, "") or x)
            parts.append(rng.choice([repeat, while_positive])(x, body))
    return joined(*parts)


def _looped(rng: Random, length: int, registers: str) -> Program:
    """Code that runs many times, so that what one lap leaves behind matters in the next."""
    x = rng.choice("AB")
    return repeat(x, _tangled(rng, length - 2, registers.replace(x, "")))


def _shuffled(rng: Random, length: int, registers: str) -> Program:
    """Code whose order on the page says nothing about the order in which it runs."""
    count = length // 5
    program = rng.choice([_tangled, _structured])(rng, length - count - 1, registers)
    # Cut after tests if possible, so that both of their branches may lead anywhere.
    places = sorted(
        range(1, len(program)), key=lambda i: (program[i - 1][0] != "ZERO", rng.random())
    )
    cuts = [0, *sorted(places[: count - 1]), len(program)]
    return rearranged(program, rng.sample([range(*ends) for ends in pairwise(cuts)], count))
