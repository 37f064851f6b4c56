"""Re-execute notebooks and store them clean: `python -m editorial_lib.publish.refresh FILE...`."""

import subprocess
import sys
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from editorial_lib.inputs import InputError
from editorial_lib.outputs import drop_live_views
from editorial_lib.publish import lessons
from editorial_lib.publish.editions import name_of
from editorial_lib.publish.files import write_whole

SECONDS_PER_CELL = 600
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


class CellError(Exception):
    """Names a cell, and says what went wrong in it."""


def execute(notebook: Any, folder: Path = Path(), *, allow_errors: bool = False) -> None:
    """Run every cell in a fresh kernel, keeping nothing that differs from run to run."""
    client = NotebookClient(
        notebook,
        timeout=SECONDS_PER_CELL,
        allow_errors=allow_errors,
        skip_cells_with_tag="nbval-skip",
        record_timing=False,
        coalesce_streams=True,
    )
    # With nowhere to look, Jupyter takes this Python, whichever kernel the notebook names.
    client.km = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    # Cell by cell, because `client.execute` turns Ctrl-C into a dead kernel and a traceback.
    with client.setup_kernel(cwd=str(folder), stderr=subprocess.DEVNULL):
        for index, cell in enumerate(notebook.cells):
            name = name_of(cell, index + 1)
            try:
                client.execute_cell(cell, index, client.code_cells_executed + 1)
            except CellExecutionError as error:
                raise CellError(f"{name}: it raised {error.ename}: {error.evalue}") from None
            except CellTimeoutError:
                raise CellError(f"{name}: it ran for over {SECONDS_PER_CELL} seconds") from None
            except DeadKernelError:
                raise CellError(f"{name}: the kernel died") from None
    drop_live_views(notebook)
    if "widgets" in notebook.metadata:  # they save their widgets' state, which is output too
        client.set_widgets_metadata()


def refresh(path: Path, metadata: dict[str, Any] | None = None) -> None:
    """Store fresh outputs, and any `metadata` in place of its own; or raise and change nothing."""
    before = path.read_bytes()
    notebook = lessons.load(path)
    execute(notebook, path.parent)
    if metadata is not None:
        notebook.metadata = nbformat.from_dict(metadata)
    if path.read_bytes() != before:
        raise InputError(f"{path} was saved while it ran, so it is left as it is")
    write_whole(path.resolve(), lessons.to_bytes(notebook))


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        try:
            refresh(Path(argument), METADATA)
        except CellError as error:
            sys.exit(f"{argument}, {error}")
