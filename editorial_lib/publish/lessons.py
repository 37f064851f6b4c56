"""The lessons that came with the library, and reading a notebook."""

import hashlib
import json
import re
import warnings
from pathlib import Path
from typing import Any

import nbformat

from editorial_lib import catalog
from editorial_lib.inputs import InputError, quote

_PACKAGE = Path(__file__).resolve().parents[1]
IN_CHECKOUT = not (_PACKAGE / "notebooks").is_dir()  # the wheel moves them inside the package
FOLDER = (_PACKAGE.parent if IN_CHECKOUT else _PACKAGE) / "notebooks"
INDEX = FOLDER / "index.ipynb"


def path(name: str) -> Path:
    """The notebook of the problem called `name`."""
    (found,) = FOLDER.glob(f"[0-9][0-9]_{catalog.package(name)}.ipynb")
    return found


def paths() -> list[Path]:
    """Every lesson, in teaching order."""
    return sorted(map(path, catalog.NAMES))


def names() -> list[str]:
    return [found.name for found in paths()]


def load(file: Path) -> Any:
    """Anybody's notebook, or InputError if the file is not one."""
    try:
        notebook = nbformat.convert(nbformat.reader.reads(file.read_text("utf-8-sig")), 4)
        with warnings.catch_warnings(action="ignore"):  # nbformat mends the ids, and says so
            nbformat.validate(notebook, relax_add_props=True)  # other editors add fields
    except OSError:
        raise
    except Exception as error:  # nbformat raises whatever it trips over
        cause = quote(str(error).partition("\n")[0])
        raise InputError(f"{file} is damaged: it is not a whole notebook ({cause})") from None
    return notebook


def read(file: Path) -> Any:
    """A notebook, stamped with its edition so that copies remember their origin."""
    notebook = load(file)
    notebook.metadata["editorial_lib"] = {"edition": edition(notebook)}
    return notebook


def edition(notebook: Any) -> str:
    """The stamp of a copy, or else a digest of the notebook's text and code."""
    sources = json.dumps([cell.source for cell in notebook.cells])
    stamp = notebook.metadata.get("editorial_lib", {}).get("edition")
    return str(stamp or hashlib.sha256(sources.encode()).hexdigest()[:8])


def title(notebook: Any) -> str:
    """The lesson's first `# Heading`, or "" if it has none."""
    texts = (cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    found = re.search(r"(?m)^# +(.*\S)", re.sub(r"(?s)```.*?```", "", "\n".join(texts)))
    return found[1] if found else ""


def to_bytes(notebook: Any) -> bytes:
    return f"{nbformat.writes(notebook)}\n".encode()
