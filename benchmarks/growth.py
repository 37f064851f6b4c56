"""Time and peak memory as inputs grow. Each problem's module lists its `ROWS`."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from benchmarks.measure import (
    REPEATS,
    Call,
    duration,
    in_fresh_process,
    markdown,
    peak_bytes,
    timed,
)
from editorial_lib import catalog

COLUMNS = ("solver", "plain", "brute force")
ENOUGH_SECONDS = 1.0  # stop repeating once this much has been spent
TRACED_SECONDS = 2.0  # tracing slows plain Python many times over, so slow runs go without


class Row(NamedTuple):
    """One input, under as many of the methods as can finish it."""

    name: str
    arguments: Callable[[], tuple[Any, ...]]  # building them is not timed
    methods: Sequence[Callable[..., object]]  # in the order of COLUMNS

    def calls(self) -> list[Call]:
        return [partial(method, *self.arguments()) for method in self.methods]


def rows(name: str) -> list[Row]:
    return list(import_module(f"benchmarks.{catalog.package(name)}").ROWS)


def cell(call: Call, column: str) -> str:
    times: list[float] = []
    while len(times) < REPEATS and sum(times) < ENOUGH_SECONDS:
        times.append(in_fresh_process(timed, call)[1])
    if column != "solver" and min(times) > TRACED_SECONDS:
        return duration(min(times))
    peak = in_fresh_process(peak_bytes, call)
    memory = f"{peak / 1e6:.3g} MB" if peak >= 1e6 else f"{peak / 1e3:.0f} kB"
    return f"{duration(min(times))}, {memory}"


def table(name: str) -> str:
    lines = []
    for row in rows(name):
        cells = list(map(cell, row.calls(), COLUMNS))
        lines.append([row.name, *cells, *[""] * (len(COLUMNS) - len(cells))])
    return markdown([name, *COLUMNS], lines)
