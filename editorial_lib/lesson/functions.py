"""Checks for exercises whose answer is a function. It runs in a child process."""

from collections.abc import Iterable
from typing import Any

from editorial_lib.judge import Verdict, judge
from editorial_lib.judge.functions import Forbidden, FunctionRunner
from editorial_lib.judge.report import excerpt
from editorial_lib.judge.verdicts import RunError
from editorial_lib.lesson.exercise import WrongAnswerError
from editorial_lib.record import Problem

SECONDS_PER_CALL = 5


def results(
    function: Any, calls: Iterable[tuple[Any, ...]], forbidden: Forbidden = ()
) -> list[Any]:
    """What the learner's function returns for each tuple of arguments."""
    returned = []
    with FunctionRunner(function, forbidden) as runner:
        for arguments in calls:
            try:
                returned.append(runner.call(arguments, SECONDS_PER_CALL))
            except RunError as error:
                call = f"{runner.name}({', '.join(map(repr, arguments))})"
                printed = f"\nIt printed:\n{excerpt(runner.printed)}" if runner.printed else ""
                raise WrongAnswerError(f"{error.verdict} on {call}.\n{error}{printed}") from None
    return returned


def passes_judge(problem: Problem[Any, Any], function: Any, forbidden: Forbidden = ()) -> str:
    """The check for "write the whole solver": every case, without the library's solvers."""
    if not callable(function):  # the judge would take a list for a command
        raise WrongAnswerError("give the function itself: its name, with no brackets after it.")
    report = judge(problem, function, forbidden=forbidden)
    if report.verdict is Verdict.STOPPED:
        raise KeyboardInterrupt(report)
    if not report.passed:
        raise WrongAnswerError("the judge found an input on which it fails.", report)
    return str(report)
