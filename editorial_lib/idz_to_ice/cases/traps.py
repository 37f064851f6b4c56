"""IDZ programs that each take something to its limit, or undo a tempting shortcut."""

from collections.abc import Iterator
from itertools import pairwise, product

from editorial_lib.idz_to_ice.cases.building import branch, dec, inc, joined, repeat, while_positive
from editorial_lib.idz_to_ice.problem import IDZ, MAX_SOURCE, Instruction, Program
from editorial_lib.idz_to_ice.text import parse_idz

_SHORT = (
    "ZERO A 0 0",  # a loop of one instruction
    "ZERO B 1 0",  # halts on some inputs only
    "INC C; ZERO A 1 2",
    "ZERO A 3 3; ZERO C 6 6; INC C; INC C; DEC A; ZERO A 1 2",  # both branches go backwards
    "ZERO A 3 3; INC C; INC B; ZERO B 1 4",  # a loop that ends without any DEC
    "INC D; ZERO D 1 2; INC E; INC C; ZERO E 4 5",  # D and E matter only to whether it halts
    "ZERO A 1 3; INC C; ZERO D 5 5; INC C; INC C",  # more code after a jump that always halts
    "INC C; ZERO C 2 0",  # never halts, and never repeats a state
    "INC C; ZERO A 2 2; ZERO B 1 1",  # a ring of jumps
    "INC C; DEC A; INC D; ZERO D 4 2",  # the result is ready, but the program never halts
    "ZERO A 2 2; INC C; DEC C; INC C",  # a jump into the middle of a pair that seems to cancel
    "INC C; INC C; ZERO A 4 3; DEC C; DEC C; ZERO B 7 6; INC C; INC C",  # and into runs
    "ZERO A 3 3; INC C; ZERO B 4 4; ZERO A 1 1",  # only a backward jump reaches the INC
    "ZERO D 1 3; INC D; ZERO A 0 0; INC C",  # D starts at 0, but is not 0 at every visit to 0
    "ZERO D 2 1; INC C; INC D; ZERO E 5 4; INC C; INC E; DEC A; ZERO A 8 0",  # D outlives its code
    # Stretches that differ only in one jump, and so cannot share their code.
    "DEC A; ZERO A 6 2; DEC A; ZERO A 6 4; DEC A; ZERO A 7 4; INC C",
    "INC C; ZERO A 2 5; INC C; ZERO A 4 5; INC C",
    "INC C; " + "DEC A; " * 9 + "ZERO A 12 11; INC C",  # addresses of two digits
    "DEC A; ZERO A 2 0",  # too slow if a DEC costs as much as the value it lowers
    "ZERO A 4 1; DEC A; DEC B; ZERO B 5 0; INC C",  # two large values are lowered side by side
)


def programs() -> Iterator[Program]:
    """All of them. None depends on the seed."""
    yield from map(parse_idz, _SHORT)
    yield from map(_disturb_and_count, IDZ.registers)
    yield from _of_one_kind()
    yield from (_ladder(first, on_zero) for first in (0, 1) for on_zero in (True, False))
    yield from _peepholes()
    yield from _all_registers()
    yield from map(_is_largest, "AB")
    yield from _at_the_step_limit()


def _disturb_and_count(x: str) -> Program:
    """Work x and its partner, then count the registers that are not 0: any clash changes that."""
    count = (branch(y, inc("C")) for y in sorted(IDZ.registers, key=lambda y: y != "C"))
    return joined(dec(x), inc(x + x), branch(x, dec(x)), *count)


def _of_one_kind() -> Iterator[Program]:
    """Whichever instruction has the longest translation, one of these has nothing else."""
    n = MAX_SOURCE
    for registers in ("C" * n, "A" * n, IDZ.registers * (n // 10)):
        yield from (inc(registers), dec(registers))
        yield tuple(("ZERO", x, i + 1, min(i + 2, n)) for i, x in enumerate(registers))
    yield (("ZERO", "A", n, n),) * n
    yield tuple(("ZERO", x, i + 1, n) for i, x in enumerate("AB" * (n // 2)))
    # Long runs again, but now the result depends on an input or on the exact length of the run.
    yield branch("A", inc("C" * (n - 1)))
    yield joined(dec("A" * (n - 2)), branch("A", inc("C")))
    yield joined(inc("C" * 17), dec("C" * 16), inc("C" * 17))
    yield joined(dec("B" * 45), while_positive("B", inc("C")))


def _ladder(first: int, on_zero: bool) -> Program:
    """Hop backwards through every second address, counting the hops, and then halt."""
    rungs = range(first + 2, MAX_SOURCE - 1, 2)

    def hop(here: int, there: int) -> Instruction:
        # The branch that is not taken never halts.
        return ("ZERO", "D", there, here) if on_zero else ("ZERO", "C", here, there)

    program = [*dec("A" * first), *inc("C"), hop(first + 1, rungs[-1])]
    for here, there in zip(rungs, [MAX_SOURCE - first, *rungs], strict=False):
        program += [*inc("C"), hop(here + 1, there)]
    return (*program, *inc("C" * first))


def _peepholes() -> Iterator[Program]:
    """Short patterns, each run on a D of 0 or 1. After each, C collects what is left in D."""
    counts = (inc("D"), dec("D"))
    patterns = [joined(*triple) for triple in product(counts, repeat=3)]
    for x, count, on_zero in product("BD", counts, (True, False)):
        patterns.append(branch(x, count, on_zero=on_zero))
        first_test = ("ZERO", "D", 1, 3) if on_zero else ("ZERO", "D", 3, 1)
        patterns.append((first_test, *count, ("ZERO", x, 4, 3), ("INC", "C")))
    for outer, inner in product((True, False), repeat=2):
        patterns.append(branch("D", branch("B", inc("C"), on_zero=inner), on_zero=outer))
    load, collect = branch("A", inc("D")), while_positive("D", inc("C"))
    for i in range(0, len(patterns), 5):
        yield joined(*(joined(load, pattern, collect) for pattern in patterns[i : i + 5]))


def _all_registers() -> Iterator[Program]:
    # A large value passes through each register on its way to C.
    for route in ("ADEFGHIJBC", "BJIHGFEDAC"):
        yield joined(*(branch(x, repeat(x, inc(y))) for x, y in pairwise(route)))
    # All ten are needed at once.
    others = IDZ.registers.replace("C", "")
    tests = (branch(x, inc("C")) for x in IDZ.registers)
    yield joined(inc(IDZ.registers + others[1::2]), dec(IDZ.registers), *tests)
    yield joined(repeat("A", inc(others[1:])), *(repeat(x, inc("C")) for x in others[1:]))
    # Each in turn is raised, tested and lowered, which shows if an earlier one had its partner.
    turns = [joined(inc(x), branch(x, joined(dec(x), inc("C")))) for x in "C" + others[::-1]]
    yield from (joined(*turns[:count]) for count in (5, 6, 8, 9, 10))


def _is_largest(x: str) -> Program:
    """The result is 1 if the input x is 10,000, and 0 on every smaller one."""
    subtract = joined(_multiplied(5, 5, 5, 4, 4), repeat("H", dec(x * 5)))
    return joined(inc(x), subtract, branch(x, inc("C")))


def _at_the_step_limit() -> Iterator[Program]:
    """A slow translation fails just within the limit, and one that skips work just past it."""
    n = MAX_SOURCE - 2
    # With laps of 50 steps, the referee's inputs 2,000 and 2,001 lie on either side.
    for body in (
        inc("C" * n),  # the largest result, and so the longest final copy
        inc("B" * n),  # the largest value, which nothing reads
        dec("C" * n),  # each finds 0
        # This one makes 2,000 laps on the largest inputs, and then no DEC finds 0.
        joined(dec("AAAABBBBB"), inc("D" * 19), dec("D" * 19), inc("C")),
        joined(inc("C"), dec("C")) * (n // 2),
        joined(*[branch("D", ())] * n),  # jumps to the next address
        joined(*[(("ZERO", "B", 1, 0),)] * n),  # tests that find 0
    ):
        yield repeat("A", body)
    yield repeat("B", joined(*[(("ZERO", "A", 0, 1),)] * n))  # tests that do not
    # Each way to write a loop that CLEAR could do at once. J is always 0.
    for clear in (repeat("D"), while_positive("D"), parse_idz("ZERO D 3 1; DEC D; ZERO J 0 0")):
        yield repeat("A", joined(inc("D" * 16), clear))
    # Exactly as many steps as are allowed, and one more: on the largest A, and on any input.
    for extra in ("", "C"):
        yield joined(repeat("A", inc("C" * 8)), dec(extra))
        yield joined(repeat("A", joined(inc("C"), dec("C")) * 4), dec(extra))
        yield joined(_multiplied(3, 10, 6, 4, 3, 6), repeat("I", dec("CCCC")), inc("C" + extra))
    # Results that depend on no input, but are too large to be written out as INCs: 504 and 65,536.
    yield joined(_multiplied(7, 8), repeat("E", inc("C" * 9)))
    yield joined(_multiplied(8, 4, 4, 4, 4, 4), repeat("I", inc("C" * 8)))


def _multiplied(first: int, *factors: int) -> Program:
    """Multiply the numbers, leaving each partial product in the next register from D on."""
    stages = zip("DEFGHI", "EFGHIJ", factors, strict=False)
    return joined(inc("D" * first), *(repeat(x, inc(y * factor)) for x, y, factor in stages))
