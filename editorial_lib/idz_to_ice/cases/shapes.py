"""Random IDZ programs of several shapes, whose results depend on their inputs."""

from itertools import islice, pairwise
from random import Random

from editorial_lib.idz_to_ice.cases.building import (
    branch,
    dec,
    inc,
    joined,
    rearranged,
    repeat,
    while_positive,
)
from editorial_lib.idz_to_ice.kernel import execute
from editorial_lib.idz_to_ice.problem import IDZ, Program
from editorial_lib.idz_to_ice.rules import initial, states

_PROBES = ((0, 0), (1, 0), (0, 1), (3, 7), (13, 4))


def varied(rng: Random, length: int, style: int) -> Program:
    """A random program. Consecutive styles go through the shapes and the numbers of registers."""
    inputs = rng.choice(["A", "B", "AB", "AB"])
    registers = "C" + inputs + "".join(rng.sample(IDZ.registers[3:], 1 + style % 7))
    shapes = (_collected, _structured, _knotted, _looped, _knotted, _shuffled)
    shape = shapes[style % len(shapes)] if length >= 12 else _structured
    while True:
        program = shape(rng, length, registers)
        if _tells_inputs_apart(program):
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
