"""Run one notebook under nbval, apart from whatever pytest configuration lies around it."""

import io
import os
import re
from contextlib import chdir, redirect_stdout
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pytest

from editorial_lib.outputs import LIVE_ONLY, WIDGET_VIEW
from editorial_lib.publish.editions import name_of
from editorial_lib.publish.refresh import SECONDS_PER_CELL

_OPTIONS = [
    *("-c", os.devnull, "--rootdir=.", "--confcutdir=.", "--noconftest", "--color=no"),
    *("-p", "no:cacheprovider", "-p", "nbval.plugin", "--nbval", "--nbval-current-env"),
    f"--nbval-cell-timeout={SECONDS_PER_CELL}",
]
_ENVIRONMENT = {"PYTEST_ADDOPTS": "", "PYTEST_PLUGINS": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
_DIFFERS = (
    "its output is not the stored one. If the new one is right, add --refresh; "
    'if it changes at every run, tag the cell "nbval-ignore-output"'
)


def replay(path: Path) -> list[str]:
    """A fault for each cell that raises, or whose text is not what is stored."""
    # The first import builds a font cache, and may say so, which would count as a cell's output.
    import matplotlib.font_manager  # noqa: F401

    plugin, log = _Plugin(path.name), io.StringIO()
    # We name the folder, as pytest takes brackets in a file's name for a test's parameters.
    with chdir(path.parent), patch.dict(os.environ, _ENVIRONMENT), redirect_stdout(log):
        status = pytest.main([*_OPTIONS, "."], plugins=[plugin])
    if plugin.stopped:
        raise KeyboardInterrupt
    if plugin.faults or status in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        return plugin.faults
    return [f"as a whole: nbval could not run it\n{log.getvalue()}"]


class _Plugin:
    def __init__(self, name: str) -> None:
        self.name = name
        self.faults: list[str] = []
        self.stopped = False

    def pytest_ignore_collect(self, collection_path: Path) -> bool:
        return collection_path.name != self.name

    def pytest_itemcollected(self, item: Any) -> None:
        item.parent.sanitize_patterns[r" at 0x[0-9a-fA-F]+"] = ""  # as plt.plot leaves
        item.parent.skip_compare = (*{*item.parent.skip_compare, "image/svg+xml"},)
        if any(map(_is_their_widget, item.cell.outputs)):  # nbval cannot see what goes into one
            item.options["check"] = False

    def pytest_runtest_makereport(self, item: Any, call: pytest.CallInfo[None]) -> None:
        if call.excinfo is None or call.excinfo.errisinstance(pytest.skip.Exception):
            return
        error = call.excinfo.value
        # nbval counts code cells from 0; JupyterLab's status bar counts all cells from 1.
        number = 1 + [*map(id, item.parent.nb.cells)].index(id(item.cell))
        raised = [output for output in item.test_outputs or [] if output.output_type == "error"]
        if str(error) == "Cell outputs differ":
            detail = re.sub(r"\n\s*\n", "\n", getattr(error, "inner_traceback", "")).strip()
            fault = f"{_DIFFERS}\n{detail}"
        elif raised and not item.parent.timed_out:
            fault = f"it raised {raised[0].ename}: {raised[0].evalue}"
        else:
            fault = str(error)
        self.faults.append(f"{name_of(item.cell, number)}: {fault}")

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.stopped = excinfo.type is KeyboardInterrupt  # pytest's own halts are subclasses


def _is_their_widget(output: Any) -> bool:
    return WIDGET_VIEW in output.get("data", {}) and not output.metadata.get(LIVE_ONLY)
