"""Re-execute notebooks and store them clean: `python -m editorial_lib.publish.refresh FILE...`."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from editorial_lib.outputs import drop_live_views

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def execute(notebook: nbformat.NotebookNode) -> None:
    """Run every cell in a fresh kernel, keeping nothing that differs from run to run."""
    NotebookClient(
        notebook, timeout=300, record_timing=False, store_widget_state=False, coalesce_streams=True
    ).execute()
    drop_live_views(notebook)
    notebook.metadata = nbformat.from_dict(METADATA)


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    execute(notebook)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        refresh(Path(argument))
