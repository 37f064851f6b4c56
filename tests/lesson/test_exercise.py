import pytest

from editorial_lib.lesson.exercise import exercise, is_blank, require
from editorial_lib.lesson.functions import passes_judge, results
from tests.judge.toy import TOY


def stub(numbers):
    """A docstring is no attempt."""
    ...


@pytest.mark.parametrize("answer", [..., stub, lambda: ...])
def test_dots_are_blank(answer):
    assert is_blank(answer)


@pytest.mark.parametrize("answer", [0, None, [], sum, lambda: 0, lambda x: x])
def test_any_attempt_is_not(answer):
    assert not is_blank(answer)


@exercise(slip=abs)
def double(function):
    require(results(function, [(1,), (0,)]) == [2, 0], "that is not double.")
    return "Twice."


def test_a_function_is_marked_by_what_it_returns():
    assert double.mark(lambda x: x + x).outcome == "right"
    assert double.mark(abs)[:2] == ("wrong", "that is not double.")
    assert "expected a function" in double.mark(4).reason


def test_a_crash_is_reported_with_its_arguments():
    assert double.mark(lambda x: 2 // x).reason.startswith("Crash on solution(0).")


def test_the_judges_report_is_the_evidence():
    whole = exercise(slip=len)(lambda function: passes_judge(TOY, function))
    assert whole.mark(sum).outcome == "right"
    assert whole.mark(len).evidence.instance == (0,)
