"""Translating long programs, and running loops whose laps can and cannot be skipped."""

from collections import deque
from functools import partial
from random import Random
from string import ascii_uppercase

from benchmarks.growth import Row
from editorial_lib.idz_to_ice import (
    EXAMPLES,
    brute_force,
    lockstep,
    parse_ice,
    run_ice,
    transform,
    translate,
)
from editorial_lib.idz_to_ice.rules import initial, states

HALVE = transform(EXAMPLES["Halve A"])
HALVE_BY_RECOUNTING = brute_force.transform_by_recounting(EXAMPLES["Halve A"])


def random_source(n: int) -> list[str]:
    rng = Random(0)
    forms = rng.choices(["INC {}", "DEC {}", "ZERO {} {} {}"], k=n)
    return [f.format(rng.choice("ABCDEFGHIJ"), rng.randint(0, n), rng.randint(0, n)) for f in forms]


def binary_counter(bits: int) -> list[str]:
    """Count Z up to 2^bits. Every lap flips a bit that it tested, so the next one differs."""
    program = ["INC Z"]
    for bit in ascii_uppercase[:bits]:
        here = len(program)  # Y stays 0: a bit that equals it is set, and any other carries
        program += [f"EQUAL {bit} Y {here + 1} {here + 3}", f"INC {bit}", "EQUAL Y Y 0 0"]
        program += [f"CLEAR {bit}"]
    return program


def _run(program: list[str], a: int = 0) -> int | None:
    return run_ice(program, a, fuel=100_000_000).result


def _step(program: list[str], a: int = 0) -> int:
    [last] = deque(states(parse_ice(program), initial(a)), maxlen=1)
    return last.registers["Z"]


def _trace(steps: int) -> int:
    """Only the length is returned, so that the frames need not be sent between processes."""
    return len(lockstep(translate(EXAMPLES["Up and down for ever"]), limit=steps).frames)


def _translating(n: int) -> Row:
    return Row(f"translate {n:,} instructions", lambda: (random_source(n),), [transform])


def _halving(a: int, methods: int) -> Row:
    ways = (partial(_run, HALVE), partial(_step, HALVE), partial(_run, HALVE_BY_RECOUNTING))
    return Row(f"halve A = {a:,} in ICE", lambda: (a,), ways[:methods])


def _counting(bits: int) -> Row:
    name = f"count to 2^{bits} in ICE (no lap skipped)"
    return Row(name, lambda: (binary_counter(bits),), [_run, _step])


ROWS = [
    *map(_translating, (50, 5000, 20_000)),
    _halving(100, methods=3),
    _halving(1000, methods=3),
    _halving(10_000, methods=2),
    _halving(222_222, methods=2),  # a million steps
    *map(_counting, (10, 14, 17)),
    Row("lockstep trace of 10,000 steps", lambda: (10_000,), [_trace]),
]
