"""Right solutions, written as people write them in a notebook."""

import pytest

RIGHT = {
    "streams": """
from sys import stderr, stdout
input, write, flush = sys.stdin.readline, sys.stdout.write, stdout.flush
def total(numbers):
    print(numbers, file=stderr); write("a"); flush()
    return sum(numbers) + len(input())""",
    "display": "def total(numbers):\n    display(numbers)\n    return sum(numbers)",
    "cached_property": """
from dataclasses import dataclass
from functools import cached_property
@dataclass
class Solver:
    numbers: list
    @cached_property
    def answer(self): return sum(self.numbers)
def total(numbers): return Solver(numbers).answer""",
    "caches that call each other": """
from functools import cache, lru_cache
@cache
def odd(terms): return terms[0] + even(terms[1:]) if terms else 0
@lru_cache(None)
def even(terms): return terms[0] + odd(terms[1:]) if terms else 0
sys.setrecursionlimit(5000)
def total(numbers): return odd(tuple(numbers))""",
    "a class that remembers": """
class Solver:
    def add(self, numbers):
        Solver.seen = getattr(Solver, "seen", []) + numbers
        return sum(Solver.seen)
total = Solver().add""",
    "a number of their own": """
class Exact(int): pass
def total(numbers): return Exact(sum(numbers))""",
    "singledispatch": """
from functools import singledispatch
@singledispatch
def total(term): return term
@total.register
def _(terms: list): return sum(map(total, terms))""",
    "a counter, a lock and a log": """
import itertools, threading
ticket, lock, log = itertools.count(5), threading.Lock(), open("log.txt", "w")
def total(numbers):
    with lock: print(numbers, file=log)
    return sum(numbers) + next(ticket) - 5""",
    "a generator left by a trial run": """
def total(numbers):
    global terms
    terms = (number for number in numbers)
    return sum(terms)
total([1])""",
    "a file with a list": """
import importlib, pathlib
pathlib.Path("mine.py").write_text("seen = []\\ndef total(n): seen.extend(n); return sum(seen)")
importlib.invalidate_caches()
from mine import total""",
    "a package imported late": """
import pathlib
pathlib.Path("parts").mkdir()
pathlib.Path("parts/store.py").write_text("seen = []")
def total(numbers):
    from parts import store
    store.seen += numbers
    return sum(store.seen)""",
}


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_solution_passes(kernel, style):
    assert kernel.run(RIGHT[style]).errors == []
    cell = kernel.run("judge(TOY, total)")
    assert (cell.printed, cell.errors) == ("Passed all 10 cases.\n", [])


def test_a_compiler_may_yield_its_lines(kernel):
    cell = kernel.run("""
from editorial_lib import idz_to_ice
def compiler(lines):
    yield from idz_to_ice.transform(lines)
judge("idz-to-ice", compiler, contest_size=False)""")
    assert cell.printed.startswith("Passed all")


def test_what_cannot_be_copied_is_named_and_gets_no_verdict(kernel):
    cell = kernel.run("""
zeros = (0 for _ in range(99))
def total(numbers):
    try: return sum(numbers) + next(zeros)
    except Exception: return -1
judge(TOY, total)""")
    (error,) = cell.errors
    assert error.startswith("InputError: total uses zeros, which cannot be copied")


@pytest.mark.parametrize(
    ("definition", "solution"),
    [
        ("wrong = lambda numbers: sum(set(numbers))", "wrong"),
        ("class Sum:\n    def of(self, numbers): return sum(set(numbers))", "Sum().of"),
        ("import statistics as st", "st.mode"),
    ],
)
def test_the_reported_call_fails_again_when_pasted(kernel, definition, solution):
    report = kernel.run(f"{definition}\nreport = judge(TOY, {solution})\nreport").printed
    call = report.splitlines()[1].removeprefix("Shrunk to this input: ")
    assert call.startswith(f"{solution}(")
    pasted = kernel.run(f"assert {call} == sum(report.instance)")
    assert pasted.errors[0].startswith(("AssertionError", "StatisticsError"))
