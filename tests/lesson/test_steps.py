"""Building a solver step by step, in a real kernel, and the closing list of verdicts."""

from pathlib import Path

import pytest

from tests.kernel import started

SET_UP = f"""
import sys
sys.path.append({str(Path(__file__).parents[2])!r})
from editorial_lib.lesson import show_standing
from tests.lesson import toy_steps as toy
"""
DIGITS = "def digits(n): return list(map(int, str(n)))\n"
WRONG_DIGITS = "def digits(n): return [n % 10]\n"
SQUARES = "def squares(n): return [d * d for d in digits(n)]\n"
TOTAL = "def total(n): return sum(squares(n))\ntoy.third(total)\n"
PASSED = "Correct. Passed all 30 cases."


@pytest.fixture(scope="module")
def run():
    with started() as kernel:

        def run(code):
            cell = kernel.run(f"%reset -f\n{SET_UP}{code}")
            assert cell.errors == []
            return cell.printed.strip()

        yield run


@pytest.mark.parametrize(
    ("earlier", "remark"),
    [
        (DIGITS + SQUARES, ""),
        ("", " It used the library's squares."),
        (SQUARES, " It used the library's digits."),
        ("def digits(n): ...\n" + SQUARES, " It used the library's digits."),
        ("from tests.lesson.toy_steps import squares\n", " It used the library's squares."),
    ],
)
def test_ours_stands_in_for_an_unwritten_step_and_says_so(run, earlier, remark):
    verdict, *advice = run(earlier + TOTAL).splitlines()
    assert verdict == PASSED + remark
    imports = "".join(line.split("run: ")[1] for line in advice)
    assert run(f"{earlier}{TOTAL}{imports}\nprint(total(34))").endswith("25")


def test_standing_in_leaves_the_notebook_as_it_was(run):
    printed = run(f"def digits(n): ...\n{TOTAL}print(digits(5), 'squares' in globals())")
    assert printed.endswith("None False")


def test_a_wrong_earlier_step_is_named_with_the_way_past_it(run):
    printed = run(WRONG_DIGITS + SQUARES + TOTAL)
    assert "It uses your digits, which fails its own check" in printed
    assert "total(10)" in printed
    way_past = printed.split("run: ")[1].splitlines()[0]
    assert run(f"{WRONG_DIGITS}{SQUARES}{way_past}\n{TOTAL}").startswith(PASSED)


def test_right_earlier_steps_are_not_blamed(run):
    printed = run(DIGITS + SQUARES + TOTAL.replace("sum", "max"))
    assert printed.startswith("Not yet")
    assert "It uses your" not in printed


def test_our_version_of_this_step_or_a_later_one_earns_nothing(run):
    assert run("toy.first(toy.digits)").startswith("Not finished: that is the library's")
    assert "calls digits," in run("ours = toy.digits; toy.first(lambda n: ours(n))")
    assert "calls total," in run("ours = toy.total; toy.second(lambda n: [ours(n)])")


def test_the_closing_list_has_each_latest_verdict(run):
    listed = "show_standing({'1. a': toy.first, '2. b': toy.second, '3. c': toy.third})"
    tries = "import importlib; importlib.reload(toy)\n"  # which forgets the other tests' answers
    tries += f"{WRONG_DIGITS}toy.first(digits)\n{DIGITS}toy.first(digits)\ntoy.second(str)\n"
    assert run(f"{tries}toy.third(...)\n{listed}").splitlines()[-5:] == [
        "✓ right        1. a",
        "✗ wrong        2. b",
        "· untried      3. c",
        "",
        "Right: 1 of the 3 that can be checked.",
    ]


def test_the_closing_list_remembers_a_right_answer_that_was_then_spoilt(run):
    tries = f"{DIGITS}toy.first(digits)\ntoy.first(str)\nshow_standing({{'1. a': toy.first}})"
    assert "✗ wrong        1. a (an earlier answer was right)" in run(tries)
