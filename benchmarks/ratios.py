"""The solvers beside the C++ in native/, on every contest-size case that the judge has."""

import shutil
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import REPEATS, duration, in_fresh_process, markdown, timed
from editorial_lib import catalog
from editorial_lib.judge.problem import CONTEST_SIZE

NATIVE = Path(__file__).with_name("native")
COMPILERS = ("g++", "clang++")

Run = Callable[[], tuple[object, float]]  # gives an answer, and the seconds that it took


def source(name: str) -> Path:
    return NATIVE / f"{catalog.package(name)}.cpp"


def find_compiler() -> str | None:
    return next(filter(shutil.which, COMPILERS), None)


def build(compiler: str, name: str, folder: Path) -> Path:
    program = folder / name
    subprocess.run([compiler, "-O2", "-std=c++17", "-o", program, source(name)], check=True)
    return program


def run_native(program: Path, text: str) -> tuple[str, float]:
    answer, seconds = subprocess.check_output([program], input=text, text=True).split()
    return answer, float(seconds)


def best_time(run: Run, expected: object) -> float:
    answers, times = zip(*(run() for _ in range(REPEATS)), strict=True)
    for answer in answers:
        if answer != expected:
            raise RuntimeError(f"a timed run answered {answer}, but the solver gave {expected}")
    return float(min(times))


def slowest_cases(name: str, program: Path) -> tuple[float, float]:
    """The seconds of the solver's slowest case and of the program's, which may be another."""
    problem = catalog.load(name)
    ours, native = [], []
    for group, instance in problem.all_cases(seed=0):
        if group == CONTEST_SIZE:
            expected = problem.expected(instance)
            call = partial(problem.solve, *problem.arguments(instance))
            ours.append(best_time(partial(in_fresh_process, timed, call), expected))
            run = partial(run_native, program, problem.write(instance))
            native.append(best_time(run, problem.write_answer(expected).strip()))
    return max(ours), max(native)


def table(names: list[str]) -> str:
    """The ratios for those of the problems that have a baseline, or why there are none."""
    raced = [name for name in names if source(name).exists()]
    if not raced:
        return f"No ratios: there is no C++ baseline for {' or '.join(names)}."
    if not (compiler := find_compiler()):
        return f"Skipping the ratios against C++: found no {' or '.join(COMPILERS)}."
    lines = []
    with TemporaryDirectory() as folder:
        for name in raced:
            ours, native = slowest_cases(name, build(compiler, name, Path(folder)))
            lines.append([name, duration(ours), duration(native), f"{ours / native:.2f}"])
    return markdown(["Problem", "NumPy", f"C++ ({compiler} -O2)", "Ratio"], lines)
