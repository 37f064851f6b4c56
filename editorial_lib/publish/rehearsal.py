"""Run a lesson for the projector. What goes wrong is told to the lecturer, and not to the room."""

import asyncio
import sys
from pathlib import Path
from typing import Any

from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError

from editorial_lib.publish import lessons, privacy
from editorial_lib.publish.editions import name_of, tags
from editorial_lib.publish.slides import slide_type

PATIENCE = 60  # seconds for one cell


def tell(line: str) -> None:
    print(f"editorials: {line}", file=sys.stderr, flush=True)


def prepare(file: Path) -> Any:
    """The notebook without its stored outputs, which may be stale."""
    notebook = privacy.retagged(lessons.load(file))
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
    return notebook


async def run(notebook: Any, kernel: Any, file: Path) -> None:
    """Fill in the outputs. A skipped cell runs too, if a later one might need it."""
    code = [(i, cell) for i, cell in enumerate(notebook.cells) if cell.cell_type == "code"]
    last = max((i for i, cell in code if slide_type(cell) != "skip"), default=-1)
    client = NotebookClient(
        notebook, km=kernel, allow_errors=True, timeout=PATIENCE, interrupt_on_timeout=True
    )
    channels = await client.async_start_new_kernel_client()
    try:
        for index, cell in code:
            if index > last or "answer" in tags(cell):
                continue
            place = f"{file.name}, {name_of(cell, index + 1)}"
            try:
                await client.async_execute_cell(cell, index)
            except DeadKernelError:
                task = asyncio.current_task()
                if task and not task.cancelling():  # nbclient reports a cancellation so, too
                    tell(f"{place} ended the kernel, so nothing is live")
                return
            for output in cell.outputs:
                if output.output_type == "error" and "raises-exception" not in tags(cell):
                    tell(f"{place} {_failure(output)}")
    finally:
        channels.stop_channels()


def withhold_doubtful(notebook: Any, file: Path) -> None:
    """Skip a cell that looks private, unless the lecturer chose to put it on a slide."""
    answers = "\n".join(cell.source for cell in notebook.cells if "answer" in tags(cell))
    for number, cell in enumerate(notebook.cells, start=1):
        unvouched = not slide_type(cell) and "public" not in tags(cell)
        if unvouched and (doubt := privacy.doubt_about(cell, answers)):
            cell.metadata["slideshow"] = {"slide_type": "skip"}
            place = f"{file.name}, {name_of(cell, number)}"
            tell(f"{place} is left out: {doubt}. To show it, give it a slide type")


def _failure(error: Any) -> str:
    if error.ename == "KeyboardInterrupt":
        return f"was stopped after {PATIENCE} seconds"
    return f"raised {error.ename}: {' '.join(error.evalue.split())}"
