"""`make bench` compares like with like, and reports what it measured. The clock is a fake."""

import os
import sys
from functools import partial

import pytest

from benchmarks import growth, measure, ratios
from benchmarks.__main__ import main
from benchmarks.idz_to_ice import HALVE, binary_counter
from editorial_lib import catalog
from editorial_lib.idz_to_ice import run_ice
from editorial_lib.judge import Case, Problem

SMALL_ROWS = [
    ("idz-to-ice", "halve A = 100 in ICE"),
    ("idz-to-ice", "count to 2^10 in ICE (no lap skipped)"),
    ("rainbow-nim", "4 piles up to 6, 2 colours, m = 2"),
    ("rainbow-nim", "250 piles up to 250, 125 colours, m = 124"),
    ("caterpillar", "K_6"),
    ("caterpillar", "K_12"),
    ("burza", "forks, 13 vertices, k = 3"),
    ("burza", "comb (no two depths alike), k = 15"),
]
needs_compiler = pytest.mark.skipif(not ratios.find_compiler(), reason="no C++ compiler")


@pytest.fixture
def delayed(monkeypatch):
    """Makes a call that takes each of the given times in turn, on a fake clock in this process."""
    clock = [100.0]
    monkeypatch.setattr(measure, "perf_counter", lambda: clock[0])
    for module in (growth, ratios):
        monkeypatch.setattr(module, "in_fresh_process", lambda function, call: function(call))

    def make(*seconds, holding=0, answer=None):
        delays = iter(seconds)

        def call(*arguments):
            clock[0] += next(delays, 0)
            bytearray(holding)
            return answer

        return call

    return make


@pytest.mark.parametrize(("problem", "name"), SMALL_ROWS)
def test_the_methods_of_a_row_agree(problem, name):
    [row] = [row for row in growth.rows(problem) if row.name == name]
    first, *others = [call() for call in row.calls()]
    assert first is not None
    assert set(others) == {first}


def lines_of_python(call):
    events = []

    def trace(frame, event, argument):
        events.append(event)
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        call()
    finally:
        sys.settrace(before)
    return events.count("line")


def test_the_interpreter_skips_laps_of_halving_but_none_of_counting():
    def lines_a_step(*arguments):
        return lines_of_python(partial(run_ice, *arguments)) / run_ice(*arguments).steps

    assert run_ice(binary_counter(12)).result == 2**12
    assert lines_a_step(HALVE, 10_000) < 1
    assert lines_a_step(binary_counter(12)) > 5


def test_a_table_shows_the_best_time_and_the_peak_of_each_method(delayed, monkeypatch):
    quick = delayed(0.05, 0.04, 0.03, 0.02, 0.06, 0.01, holding=5_000_000)  # the sixth is traced
    slow = delayed(3, 2.5)  # one run is enough, and it is not traced
    monkeypatch.setattr(growth, "rows", lambda name: [growth.Row("tiny", tuple, [quick, slow])])
    assert growth.table("toy").splitlines() == [
        "| toy | solver | plain | brute force |",
        "| --- | --- | --- | --- |",
        "| tiny | 20 ms, 5 MB | 3.00 s |  |",
    ]


def test_every_run_has_a_process_of_its_own():
    assert len({os.getpid(), *(measure.in_fresh_process(os.getpid) for _ in range(2))}) == 3


@pytest.mark.parametrize("name", catalog.NAMES)
def test_every_method_can_be_sent_to_another_process(name):
    methods = [method for row in growth.rows(name) for method in row.methods]
    assert measure.in_fresh_process(len, methods) == len(methods) > 0


@pytest.fixture
def race(delayed, monkeypatch):
    """Races a fake solver with a fake program on three cases, of which two are contest-size."""

    def run(program_says):
        # Each case is solved once for its answer, and then five times against the clock.
        solve = delayed(0, 9, 8, 3, 7, 6, 0, 1, 1, 1, 1, 1, answer=7)
        cases = [Case("small", 0), Case("contest-size", 1), Case("contest-size", 2)]
        problem = Problem(solve, lambda rng: cases)
        native = iter([1, 1, 1, 1, 1, 5, 4, 2, 3, 6])
        monkeypatch.setattr(catalog, "load", lambda name: problem)
        monkeypatch.setattr(ratios, "find_compiler", lambda: "g++")
        monkeypatch.setattr(ratios, "build", lambda *arguments: None)
        monkeypatch.setattr(ratios, "run_native", lambda *arguments: (program_says, next(native)))
        main(["--ratios", "burza"])

    return run


def test_a_ratio_is_of_the_best_runs_of_each_sides_slowest_case(race, capsys):
    race(program_says="7")
    assert capsys.readouterr().out.splitlines()[2:] == ["| burza | 3.00 s | 2.00 s | 1.50 |"]


def test_no_ratio_is_given_for_a_wrong_answer(race):
    with pytest.raises(RuntimeError, match="answered 8, but the solver gave 7"):
        race(program_says="8")


def test_without_a_compiler_the_ratios_are_skipped_and_the_tables_follow(monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(growth, "table", lambda name: f"table of {name}")
    main(["burza"])
    assert capsys.readouterr().out == (
        "Skipping the ratios against C++: found no g++ or clang++.\n\ntable of burza\n"
    )


def test_an_unknown_problem_is_refused_before_any_measuring(capsys):
    with pytest.raises(SystemExit):
        main(["burza", "bruza"])
    printed = capsys.readouterr()
    assert "there is no problem 'bruza'" in printed.err
    assert not printed.out


@needs_compiler
@pytest.mark.parametrize("name", ["rainbow-nim", "caterpillar", "burza"])
def test_a_baseline_gives_the_solvers_answers(name, tmp_path):
    problem, program = catalog.load(name), ratios.build(ratios.find_compiler(), name, tmp_path)
    for _, instance in problem.all_cases(seed=0):
        answer, _ = ratios.run_native(program, problem.write(instance))
        assert answer == problem.write_answer(problem.expected(instance)).strip()
