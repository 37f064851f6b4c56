"""Call a learner's Python function in a worker process, which is replaced if it hangs or dies."""

import inspect
import linecache
import os
import sys
import tempfile
from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path
from types import ModuleType
from typing import Any

from editorial_lib.inputs import InputError, quote
from editorial_lib.judge import worker
from editorial_lib.judge.child import Child
from editorial_lib.judge.copying import pack
from editorial_lib.judge.pickler import CannotJudge, notebook_name
from editorial_lib.judge.report import excerpt
from editorial_lib.judge.runner import Runner, crash, no_answer
from editorial_lib.judge.verdicts import RunawayError, RunError, Verdict, out_of_time
from editorial_lib.record import Problem

Forbidden = Iterable[ModuleType | Callable[..., object]]  # a module stands for its functions

_STARTING_SECONDS = 60
_GRACE_SECONDS = 0.2  # for the worker to end an overdue call by itself


class FunctionRunner(Runner):
    """Each call has a fresh copy of the function, and of all that the learner defined for it."""

    def __init__(self, function: Callable[..., object], forbidden: Forbidden = ()) -> None:
        if not callable(function):
            raise InputError(f"expected a function (its name, uncalled), not {quote(function)}")
        self.name = _name_to_call(function)
        self._forbidden = [f for item in forbidden for f in _functions_of(item)]
        try:
            self._function = pack(function)
        except Exception as error:
            raise InputError(f"{self.name} uses something that cannot be copied: {error}") from None

    def answer(self, problem: Problem[Any, Any], instance: Any, seconds: float) -> Any:
        returned = self.call(problem.arguments(instance), seconds)
        if returned is None:
            raise no_answer("it returned None, as a function without a return statement does")
        try:
            return problem.accept(returned)
        except InputError as error:
            raise no_answer(error) from None

    def call(self, arguments: tuple[Any, ...], seconds: float) -> Any:
        """What the function returns, or RunError."""
        child = self._child or self._start_worker(arguments)
        return self._ask(child, worker.Request(arguments, seconds))

    def _start_worker(self, arguments: tuple[Any, ...]) -> Child:
        self._post, self._asked = Path(tempfile.mkdtemp(dir=self._folder)), 0
        worker.Letter(self._post, "function").post((self._function, self._forbidden))
        # -P and PYTHONPATH make it import exactly what this process would.
        command = [sys.executable, "-P", "-u", "-c", f"from {worker.__name__} import main; main()"]
        command += [str(self._post), str(os.getpid())]
        path = os.pathsep.join(str(Path(entry).resolve()) for entry in sys.path)
        try:
            child = self._start(command, PYTHONPATH=path)
            self._ask(child, worker.Request(arguments, _STARTING_SECONDS, True))
        except RunError as error:
            cause = f"{error}\n{excerpt(self.printed)}".rstrip()
            raise InputError(f"the judge could not load {self.name}. {cause}") from None
        finally:
            self.seconds = 0  # no case has run yet
        return child

    def _ask(self, child: Child, request: worker.Request) -> Any:
        self._asked += 1
        worker.Letter(self._post, f"request-{self._asked}").post(request)
        reply = worker.Letter(self._post, f"reply-{self._asked}")
        try:
            self._wait(child, request.seconds + _GRACE_SECONDS, until=reply.has_come)
        except RunawayError as error:
            self._end()
            raise out_of_time(request.seconds) if error.verdict is Verdict.SLOW else error from None
        finally:
            self.printed = child.read("stdout") + child.read("stderr")
        if not reply.has_come():
            self._end()
            raise crash(child.process.returncode)
        match reply.read():
            case worker.Raised() as raised:
                raise RunError(Verdict.CRASH, _traceback(raised))
            case worker.Overdue():
                raise out_of_time(request.seconds)
            case CannotJudge() as cause:
                raise InputError(f"{self.name} {cause}")
            case returned:
                return returned


def _name_to_call(function: Callable[..., object]) -> str:
    """What to paste before the arguments, to call the function in the learner's notebook."""
    if name := notebook_name(function):
        return name
    name = getattr(function, "__name__", "")
    if not name.isidentifier():
        return "solution"
    if inspect.ismethod(function):
        owner = function.__self__
        return f"{notebook_name(owner) or type(owner).__name__ + '()'}.{name}"
    module = notebook_name(inspect.getmodule(function) or function)
    return f"{module}.{name}" if module else name


def _functions_of(item: ModuleType | Callable[..., object]) -> list[Callable[..., object]]:
    if callable(item):
        return [item]
    found = inspect.getmembers(item, inspect.isfunction)
    return [function for _, function in found if function.__module__ == item.__name__]


def _traceback(raised: worker.Raised) -> str:
    """The learner's traceback, without file names: a cell's changes from kernel to kernel."""
    linecache.checkcache()
    steps = [
        f"line {line}, in {function}\n    {linecache.getline(file, line).strip()}".rstrip()
        for (file, line, function), _ in groupby(raised.frames)  # a recursion is shown once
    ]
    return "Traceback (most recent call last):\n" + excerpt("\n".join([*steps, raised.message]))
