"""Make a failing input as small as it can be while it still fails in the same way.

Hypothesis shrinks only what it generated itself, and most failures here come from fixed traps and
contest-size inputs. So each problem says how to simplify any of its instances.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from editorial_lib.judge.report import Failure

MAX_RUNS = 3000


class Shrinker:
    """Iterate over it for ever smaller failures. It stops after `seconds`, or MAX_RUNS runs."""

    def __init__(
        self,
        failure: Failure,
        tiny: Iterable[Any],
        attempt: Callable[[Any], Failure | None],
        seconds: float,
    ) -> None:
        self._tiny = tiny
        self._best, self._problem = failure, failure.problem
        self._attempt, self._seconds = attempt, seconds
        self._tried = {self._problem.source(failure.instance)}
        self._start = time.monotonic()

    def __iter__(self) -> Iterator[Failure]:
        if self._try_the_tiny_inputs():
            yield self._best
        before = None
        while self._problem.smaller and self._best is not before:
            before = self._best
            yield from self._simplify(self._problem.smaller)

    def _try_the_tiny_inputs(self) -> bool:
        """They come in order of size, so the first that fails beats any local search."""
        size, share = self._problem.size_of, 1 / 3 if self._problem.smaller else 1
        limit = size(self._best.instance)
        for tiny in self._tiny:
            if size(tiny) >= limit or self._spent(share):
                break
            if self._improves(tiny):
                return True
        return False

    def _simplify(self, smaller: Callable[[Any], Iterable[Any]]) -> Iterator[Failure]:
        """One pass over the simplifications."""
        place, candidates = 0, iter(smaller(self._best.instance))
        while not self._spent() and (candidate := next(candidates, None)) is not None:
            if self._improves(candidate):
                yield self._best
                # Go on from the same place: the bolder steps have just been refused.
                candidates = islice(smaller(candidate), place, None)
            else:
                place += 1

    def _spent(self, share: float = 1) -> bool:
        return len(self._tried) > MAX_RUNS or time.monotonic() > self._start + share * self._seconds

    def _improves(self, candidate: Any) -> bool:
        text = self._problem.source(candidate)
        if text in self._tried:
            return False
        self._tried.add(text)
        failure = self._attempt(candidate)
        if failure is None or not failure.is_like(self._best):
            return False
        self._best = failure
        return True
