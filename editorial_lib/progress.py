"""Say how long work is going, and leave no trace, so that a notebook's stored outputs repeat."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from editorial_lib.outputs import LIVE_ONLY

Show = Callable[[str], object]


def status() -> AbstractContextManager[Show]:
    """A place for text while a block runs. Each call of `show(text)` replaces the last."""
    ipython = sys.modules.get("IPython")
    if ipython is not None and hasattr(ipython.get_ipython(), "kernel"):
        return _in_notebook()
    # A cell's `!command` has a terminal too, but one that cannot rub out a line.
    if sys.stderr.isatty() and "JPY_PARENT_PID" not in os.environ:
        return _in_terminal()
    return nullcontext(lambda _: None)


def bar(done: int, total: int) -> str:
    """A progress bar made of text.

    >>> bar(1, 4)
    '█████░░░░░░░░░░░░░░░'
    """
    return ("█" * (20 * done // total)).ljust(20, "░")


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], object]]:
    """Show a bar while the block runs; the block calls `advance(amount)` as it works."""
    done = 0
    with status() as show:

        def advance(amount: int) -> None:
            nonlocal done
            done += amount
            show(f"{bar(done, total)} {label}")

        yield advance


@contextmanager
def _in_terminal() -> Iterator[Show]:
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    with Live(console=Console(stderr=True), transient=True, refresh_per_second=10) as live:
        yield lambda text: live.update(Text(text))


@contextmanager
def _in_notebook() -> Iterator[Show]:
    from IPython.display import DisplayHandle

    place, options = DisplayHandle(), {"raw": True, "metadata": {LIVE_ONLY: True}}
    place.display({}, **options)
    try:
        yield lambda text: place.update({"text/plain": text}, **options)
    finally:
        place.update({}, **options)
