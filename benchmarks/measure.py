"""The time and the peak memory of one call."""

import multiprocessing
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from time import perf_counter
from typing import Any, TypeVar

from editorial_lib import catalog

REPEATS = 5

Result = TypeVar("Result")
Call = Callable[[], object]


def timed(call: Call) -> tuple[object, float]:
    """What the call returns, and the seconds that it takes."""
    start = perf_counter()
    answer = call()
    return answer, perf_counter() - start


def peak_bytes(call: Call) -> int:
    """The most that the call holds at once."""
    tracemalloc.start()
    try:
        call()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def in_fresh_process(function: Callable[..., Result], *arguments: Any) -> Result:
    """So that no run gains from another's caches. The server has done nothing but the imports."""
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    context.set_forkserver_preload([f"editorial_lib.{catalog.package(n)}" for n in catalog.NAMES])
    with ProcessPoolExecutor(1, context) as pool:
        return pool.submit(function, *arguments).result()


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.9995 else f"{1000 * seconds:.3g} ms"


def markdown(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
