"""Growing inputs: translating long programs, and running long translations."""

from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.measure import Benchmark
from editorial_lib.idz_to_ice.brute_force import transform_by_recounting
from editorial_lib.idz_to_ice.cases import random_program
from editorial_lib.idz_to_ice.interpreter import MAX_FUEL, run_ice
from editorial_lib.idz_to_ice.language import Text, spell
from editorial_lib.idz_to_ice.problem import EXAMPLES
from editorial_lib.idz_to_ice.rules import initial, states
from editorial_lib.idz_to_ice.solver import transform, translate
from editorial_lib.idz_to_ice.trace import MAX_FRAMES, lockstep

Call = Callable[[], object]
_HALVE = EXAMPLES["Halve A"]


def _translating(length: int) -> Call:
    return partial(transform, spell(random_program(Random(0), length)))


def _running(compiler: Callable[[Text], list[str]], a: int) -> Call:
    return partial(run_ice, compiler(_HALVE), a, fuel=MAX_FUEL)


def _stepping(a: int) -> Call:
    target = translate(_HALVE).target
    return lambda: deque(states(target, initial(a)), maxlen=1)


def _tracing() -> Call:
    return partial(lockstep, translate(EXAMPLES["Up and down for ever"]), limit=MAX_FRAMES)


def _halving(a: int) -> str:
    return f"halve A = {a:,} in ICE"


BENCHMARKS = [
    *(
        Benchmark(f"translate {n:,} instructions", "solver", partial(_translating, n))
        for n in (50, 5000, 20_000)
    ),
    *(
        Benchmark(_halving(a), "solver", partial(_running, transform, a))
        for a in (100, 1000, 10_000, 222_222)  # the last takes a million steps
    ),
    *(Benchmark(_halving(a), "plain", partial(_stepping, a)) for a in (100, 1000, 10_000, 222_222)),
    *(
        Benchmark(_halving(a), "brute force", partial(_running, transform_by_recounting, a))
        for a in (100, 1000)
    ),
    Benchmark(f"lockstep trace of {MAX_FRAMES:,} steps", "solver", _tracing),
]
