"""Re-execute notebooks and store them clean: `python -m editorial_lib.publish.refresh FILE...`."""

import copy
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
    metadata, started = copy.deepcopy(notebook.metadata), []
    client = NotebookClient(
        notebook,
        timeout=SECONDS_PER_CELL,
        allow_errors=allow_errors,
        skip_cells_with_tag="nbval-skip",
        record_timing=False,
        store_widget_state="widgets" in metadata,
        coalesce_streams=True,
        on_cell_execute=lambda cell, cell_index: started.append(name_of(cell, cell_index + 1)),
    )
    # With nowhere to look, Jupyter takes this Python, whichever kernel the notebook names.
    client.km = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    try:
        client.execute(cwd=str(folder))
    except CellExecutionError as error:
        raise CellError(f"{started[-1]}: it raised {error.ename}: {error.evalue}") from None
    except CellTimeoutError:
        raise CellError(f"{started[-1]}: it ran for over {SECONDS_PER_CELL} seconds") from None
    except DeadKernelError:
        raise CellError(f"{started[-1]}: the kernel died") from None
    drop_live_views(notebook)
    if "widgets" in metadata:  # the state behind their own widgets is output too
        metadata["widgets"] = notebook.metadata["widgets"]
    notebook.metadata = metadata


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
