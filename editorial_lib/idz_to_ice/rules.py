"""What each instruction means, one literal step at a time. Proofs and traces are about this."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from editorial_lib.idz_to_ice.problem import Program
from editorial_lib.inputs import whole_number


class State(NamedTuple):
    """The address of the next instruction, and the contents of the registers."""

    address: int
    registers: Counter[str]


def initial(a: int = 0, b: int = 0) -> State:
    """The state in which either machine starts."""
    return State(0, Counter(A=whole_number(a, "the input A"), B=whole_number(b, "the input B")))


def step(program: Program, state: State) -> State:
    """The state after one instruction, of either language."""
    address, r = state.address + 1, state.registers.copy()
    match program[state.address]:
        case "INC", x:
            r[x] += 1
        case "DEC", x:
            r[x] = max(r[x] - 1, 0)
        case "ZERO", x, u, v:
            address = u if r[x] == 0 else v
        case "CLEAR", x:
            r[x] = 0
        case "EQUAL", x, y, u, v:
            address = u if r[x] == r[y] else v
    return State(address, r)


def states(program: Program, state: State) -> Iterator[State]:
    """The given state and each one after it, up to the halt. There may be no end to them.

    >>> [state.registers["A"] for state in states([("DEC", "A")] * 3, initial(a=2))]
    [2, 1, 0, 0]
    """
    yield state
    while state.address < len(program):
        state = step(program, state)
        yield state
