"""Time and peak memory as inputs grow: `python -m benchmarks.measure [PROBLEM...]`."""

import multiprocessing
import sys
import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from typing import Literal, NamedTuple, get_args

from editorial_lib import catalog

Method = Literal["solver", "plain", "brute force"]


class Benchmark(NamedTuple):
    """One measurement for `make bench`."""

    input: str  # a row of the table, such as "K_16"
    method: Method  # its column
    prepare: Callable[[], Callable[[], object]]  # builds the input, returns the call to time


METHODS = get_args(Method)
REPEATS = 5
ENOUGH_SECONDS = 1.0  # stop repeating once this much has been spent
TRACED_SECONDS = 2.0  # tracing slows plain Python many times over, so slow runs go without


class Measurement(NamedTuple):
    seconds: float
    peak_bytes: int | None

    def __str__(self) -> str:
        took = f"{self.seconds:.2f} s" if self.seconds >= 1 else f"{1000 * self.seconds:.3g} ms"
        if (peak := self.peak_bytes) is None:
            return took
        return f"{took}, {peak / 1e6:.3g} MB" if peak >= 1e6 else f"{took}, {peak / 1e3:.0f} kB"


def benchmarks(name: str) -> list[Benchmark]:
    return list(import_module(f"benchmarks.{catalog.package(name)}").BENCHMARKS)


def run_once(name: str, index: int, traced: bool) -> float:
    """The seconds that one call takes or, if `traced`, the most bytes that it holds at once."""
    call = benchmarks(name)[index].prepare()
    if traced:
        tracemalloc.start()
    start = time.perf_counter()
    call()
    return tracemalloc.get_traced_memory()[1] if traced else time.perf_counter() - start


def in_fresh_process(name: str, index: int, traced: bool = False) -> float:
    """So that no run gains from another's caches."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(run_once, name, index, traced).result()


def measure(name: str, index: int, method: str) -> Measurement:
    times: list[float] = []
    while len(times) < REPEATS and sum(times) < ENOUGH_SECONDS:
        times.append(in_fresh_process(name, index))
    if method != "solver" and min(times) > TRACED_SECONDS:
        return Measurement(min(times), None)
    return Measurement(min(times), int(in_fresh_process(name, index, traced=True)))


def table(name: str) -> str:
    """The problem's measurements, in Markdown."""
    rows: dict[str, dict[str, Measurement]] = {}
    for index, (row, method, _) in enumerate(benchmarks(name)):
        rows.setdefault(row, {})[method] = measure(name, index, method)
    cells = [[name, *METHODS], ["---"] * (1 + len(METHODS))]
    cells += [[row, *(str(found.get(m, "")) for m in METHODS)] for row, found in rows.items()]
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


if __name__ == "__main__":
    for problem in sys.argv[1:] or catalog.NAMES:
        print(table(problem), end="\n\n", flush=True)
