"""Put IDZ programs together from smaller ones, so that nobody has to count addresses."""

from collections.abc import Sequence

from editorial_lib.idz_to_ice.problem import Instruction, Program


def inc(registers: str) -> Program:
    """An INC for each letter."""
    return tuple(("INC", x) for x in registers)


def dec(registers: str) -> Program:
    """A DEC for each letter."""
    return tuple(("DEC", x) for x in registers)


def joined(*parts: Program) -> Program:
    """Each part in turn: where one would halt, the next begins."""
    program: list[Instruction] = []
    for part in parts:
        start = len(program)
        program += [(operation, x, *(start + u for u in jumps)) for operation, x, *jumps in part]
    return tuple(program)


def branch(x: str, body: Program, *, on_zero: bool = False) -> Program:
    """Run the body only if x is not 0, or only if it is."""
    skip = len(body) + 1
    return (("ZERO", x, 1, skip) if on_zero else ("ZERO", x, skip, 1), *_after_one(body))


def repeat(x: str, body: Program = ()) -> Program:
    """Lower x and run the body, until x is 0. The test comes last, so there is always one lap.

    >>> repeat("A", inc("C"))
    (('DEC', 'A'), ('INC', 'C'), ('ZERO', 'A', 3, 0))
    """
    return (*joined(dec(x), body), ("ZERO", x, len(body) + 2, 0))


def while_positive(x: str, body: Program = ()) -> Program:
    """The same loop with its test first, and a jump back to that test."""
    return (("ZERO", x, len(body) + 3, 1), *_after_one(joined(body, dec(x))), ("ZERO", x, 0, 0))


def rearranged(program: Program, pieces: Sequence[range]) -> Program:
    """The same computation with its pieces laid out in that order, and each ending in a jump.

    The pieces must cover the program. One more jump, at address 0, leads to the first instruction.
    """
    layout = [old for piece in pieces for old in (*piece, None)]
    new = {old: i for i, old in enumerate([None, *layout, len(program)])}
    result: list[Instruction] = [("ZERO", program[0][1], new[0], new[0])]
    for piece in pieces:
        result += [
            (op, x, *(new[u] for u in jumps)) for op, x, *jumps in (program[i] for i in piece)
        ]
        result.append(("ZERO", result[-1][1], new[piece.stop], new[piece.stop]))
    return tuple(result)


def _after_one(program: Program) -> Program:
    """The program as it must be written to start at address 1."""
    return joined(inc("A"), program)[1:]
