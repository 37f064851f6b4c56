"""Notebook outputs that need a live kernel, and what is stored in their place."""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
LIVE_ONLY = "editorial_lib.live_only"  # in an output's metadata


def drop_live_views(notebook: Any) -> None:
    """Remove our widget views in place, and any output that held nothing else."""
    for cell in notebook.get("cells", []):
        for output in list(cell.get("outputs", [])):
            if output.get("metadata", {}).get(LIVE_ONLY):
                output["data"].pop(WIDGET_VIEW, None)
                if not output["data"]:
                    cell["outputs"].remove(output)
