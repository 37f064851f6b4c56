"""What running a command and running a function have in common."""

import signal
import tempfile
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

from editorial_lib.judge.child import Child
from editorial_lib.judge.interrupts import uninterrupted
from editorial_lib.judge.problem import Problem
from editorial_lib.judge.verdicts import RunError, Verdict

_WINDOWS_CTRL_C = 0xC000013A
_WINDOWS_CRASHES = {0xC0000005: "an access violation", 0xC00000FD: "a stack overflow"}


class Runner(ABC):
    """Owns a scratch folder, and at most one child at a time."""

    name: str | None = None  # how to call a function; a command has none
    printed = ""  # by the last run, apart from its answer
    seconds = 0.0  # that the last run took

    @abstractmethod
    def answer(self, problem: Problem, instance: Any, expected: Any, seconds: float) -> Any:
        """The learner's answer for the instance, or RunError."""

    @abstractmethod
    def as_answer(self, problem: Problem, expected: Any) -> Any:
        """What `answer` would give for the reference solution."""

    def __enter__(self) -> Self:
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._folder = Path(self._scratch.name)
        self._child: Child | None = None
        self._hash_seed = 0  # fixed, so that reports repeat
        return self

    def __exit__(self, *_: object) -> None:
        with uninterrupted():
            self._end()
            self._scratch.cleanup()

    def start_afresh(self) -> None:
        """Make the next run as unlike the last as a learner's own would be."""
        self._end()
        self._hash_seed += 1

    def _start(self, command: Sequence[str], stdin: str = "", **variables: str) -> Child:
        variables |= {"PYTHONHASHSEED": str(self._hash_seed), "PYTHONIOENCODING": "utf-8"}
        with uninterrupted():
            self._child = Child(command, self._folder, stdin, variables)
        return self._child

    def _wait(
        self, child: Child, seconds: float, until: Callable[[], bool] = lambda: False
    ) -> None:
        start = time.monotonic()
        try:
            child.wait(seconds, until)
        finally:
            self.seconds = time.monotonic() - start

    def _end(self) -> None:
        if self._child:
            self._child.end()
            self._child = None


def crash(status: int) -> RunError:
    """The error for a child that exited with this status, and not with an answer."""
    if status in (-signal.SIGINT, _WINDOWS_CTRL_C):  # Stop reaches the child as well as us
        raise KeyboardInterrupt
    if status in _WINDOWS_CRASHES:
        reason = f"It was stopped by {_WINDOWS_CRASHES[status]}."
    elif status < 0:
        reason = f"It was stopped by signal {-status} ({signal.strsignal(-status)})."
    else:
        reason = f"It exited with status {status}."
    return RunError(Verdict.CRASH, reason)


def no_answer(cause: object) -> RunError:
    return RunError(Verdict.WRONG, f"That is no answer: {cause}.")
