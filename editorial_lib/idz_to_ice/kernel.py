"""Run whole programs quickly: `rules.step` again, skipping the laps of a loop that are alike.

A *lap* is a stretch of a run that ends at the address where it began. For as long as its tests come
out the same way, each further lap takes the same path and adds the same amount to each register.
So any number of those laps can be done by one multiplication, and the count of steps stays exact.
"""

from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

from editorial_lib.idz_to_ice.problem import ICE, Instruction, Program
from editorial_lib.idz_to_ice.rules import State, initial
from editorial_lib.inputs import plural

_SLOT = {name: slot for slot, name in enumerate(ICE.registers)}
_ALWAYS_ZERO = len(_SLOT)  # an extra register, so that ZERO is EQUAL too
_SHORT_WALK, _LONG_WALK = 8, 4096  # steps between two attempts to skip

_Encoded = tuple[str, int, int, int, int]  # the operation, two registers and two addresses


class Run(NamedTuple):
    """How a run ended. Running out of fuel says nothing about what more fuel would bring."""

    outcome: Literal["halted", "out of fuel"]
    steps: int
    state: State
    output: str  # the register that holds the result

    @property
    def result(self) -> int | None:
        """The output register at the halt, or None if the fuel ran out."""
        return self.state.registers[self.output] if self.outcome == "halted" else None

    def __str__(self) -> str:
        ending = "" if self.result is None else f" with {self.output} = {self.result:,}"
        return f"{self.outcome} after {plural(self.steps, 'step')}{ending}"


def execute(program: Program, a: int, b: int, fuel: int, output: str = ICE.output) -> Run:
    """Run parsed instructions on inputs A and B for at most `fuel` steps."""
    inputs = initial(a, b).registers
    r = [inputs[name] for name in _SLOT] + [0]
    code = _code(program)
    address, steps, least = 0, 0, _SHORT_WALK
    while address < len(program) and steps < fuel:
        before = r.copy()
        walk = _walk(code, r, address, least, most=min(2 * least, fuel - steps))
        steps += walk.steps
        laps = 0
        if walk.end == address:
            gain = [new - old for new, old in zip(r, before, strict=True)]
            laps = _laps_alike(walk, gain, most=(fuel - steps) // walk.steps)
            r = [value + laps * more for value, more in zip(r, gain, strict=True)]
            steps += laps * walk.steps
        address = walk.end
        # If that gained little, the pattern may be a longer one, such as a loop within a loop.
        least = _SHORT_WALK if laps > 2 else min(least * 3 // 2, _LONG_WALK)
    state = State(address, Counter({name: r[slot] for name, slot in _SLOT.items() if r[slot]}))
    return Run("halted" if address == len(program) else "out of fuel", steps, state, output)


class _Walk(NamedTuple):
    steps: int
    end: int  # an address
    tests: list[tuple[int, int, int]]  # two registers that were compared, and their difference
    cleared: set[int]


def _walk(code: list[_Encoded], r: list[int], start: int, least: int, most: int) -> _Walk:
    """Run on `r` until the halt, the end of a lap of at least `least` steps, or step `most`."""
    tests, cleared = [], set()
    address, halt, steps = start, len(code), 0
    while steps < most and address != halt and (address != start or steps < least):
        operation, x, y, u, v = code[address]
        address += 1
        steps += 1
        if operation == "EQUAL":
            tests.append((x, y, r[x] - r[y]))
            address = u if r[x] == r[y] else v
        elif operation == "INC":
            r[x] += 1
        elif operation == "DEC":
            tests.append((x, _ALWAYS_ZERO, r[x]))
            r[x] = r[x] - 1 if r[x] else 0
        else:
            cleared.add(x)
            r[x] = 0
    return _Walk(steps, address, tests, cleared)


def _laps_alike(lap: _Walk, gain: list[int], most: int) -> int:
    """How many of the next laps, up to `most`, are sure to repeat this one."""
    if any(gain[x] for x in lap.cleared):  # a register that is cleared cannot keep gaining
        return 0
    for x, y, difference in lap.tests:
        if drift := gain[x] - gain[y]:
            if difference == 0:  # equal in this lap, so not in the next
                return 0
            laps, miss = divmod(-difference, drift)
            if laps > 0 and not miss:  # they are equal that many laps from now
                most = min(most, laps - 1)
    return most


@lru_cache(maxsize=4)  # the referee runs the same two programs on many inputs
def _code(program: Program) -> list[_Encoded]:
    return [_encoded(instruction) for instruction in program]


def _encoded(instruction: Instruction) -> _Encoded:
    match instruction:
        case "ZERO", x, u, v:
            return "EQUAL", _SLOT[x], _ALWAYS_ZERO, u, v
        case "EQUAL", x, y, u, v:
            return "EQUAL", _SLOT[x], _SLOT[y], u, v
    operation, x = instruction
    return operation, _SLOT[x], 0, 0, 0
