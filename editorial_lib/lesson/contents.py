"""The index notebook's list of lessons."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from IPython.display import display

from editorial_lib.inputs import InputError
from editorial_lib.publish import copies, lessons
from editorial_lib.publish.course import Course


def contents(notebooks: Mapping[str, Any]) -> str:
    """A Markdown list of links. The notebooks are given by the stems of their files."""
    links = []
    for stem, notebook in notebooks.items():
        title = re.sub(r"[\[\]]", r"\\\g<0>", lessons.title(notebook) or stem)
        links.append(f"1. [{title}]({quote(stem)}.ipynb)")
    return "\n".join(links)


def show_contents() -> None:
    """Display a link to each lesson in this notebook's folder."""
    notebooks = {}
    for path in sorted(set(Course(Path()).paths()) - copies.superseded(Path())):
        with suppress(InputError):  # a damaged one should not hide the others
            notebooks[path.stem] = lessons.load(path)
    display({"text/markdown": contents(notebooks)}, raw=True)
