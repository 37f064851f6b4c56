"""Let Stop and Ctrl-C end the judging at any moment, but never halfway through something."""

import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager

# Being killed, or losing the terminal. Windows has only the first.
ENDINGS = [s for s in signal.Signals if s.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold interrupts back until the block has ended. For short blocks only."""
    held: list[int] = []
    with _handling([signal.SIGINT, *ENDINGS], lambda number, _: held.append(number)):
        yield
    if held:
        signal.raise_signal(held[0])


def interrupted_once() -> AbstractContextManager[None]:
    """Ignore a second interrupt while the block is cleaning up after the first."""

    def interrupt(*_: object) -> None:
        if not isinstance(sys.exception(), KeyboardInterrupt):
            raise KeyboardInterrupt

    return _handling([signal.SIGINT], interrupt)


def exit_cleanly_when_ended() -> None:
    """Make those signals raise SystemExit, so that a judged program does not outlive us."""
    for ending in ENDINGS:
        if signal.getsignal(ending) is signal.SIG_DFL:  # not under nohup
            signal.signal(ending, lambda number, _: sys.exit(128 + number))


@contextmanager
def _handling(signals: Iterable[int], handler: Callable[[int, object], None]) -> Iterator[None]:
    """Stand in for Python's handlers of these signals. Only the main thread runs any."""
    main = threading.current_thread() is threading.main_thread()
    before = {s: old for s in signals if main and callable(old := signal.getsignal(s))}
    try:
        for number in before:
            signal.signal(number, handler)
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)
