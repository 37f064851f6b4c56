"""Build the site, slides, handouts, answer keys and student notebooks from the stored lessons."""

import re
from pathlib import Path
from typing import Any

from nbconvert import HTMLExporter

from editorial_lib.publish import editions, lessons
from editorial_lib.publish.assets import TEMPLATES, assets
from editorial_lib.publish.deck import deck_files
from editorial_lib.publish.folder import write_files


def export(folder: Path) -> None:
    """Write everything into `folder`. No cell is run: the stored outputs are used."""
    notebooks = {path.stem: lessons.read(path) for path in lessons.paths()}
    titles = {stem: lessons.title(notebook) for stem, notebook in notebooks.items()}
    index = lessons.read(lessons.INDEX)
    front = editions.without(index, "notebook-only")
    files = assets() | {
        "index.html": _html("front", front, lessons.title(index), root="", titles=titles),
        "student/index.ipynb": lessons.to_bytes(index),
    }
    for stem, notebook in notebooks.items():
        files |= lesson_files(stem, notebook)
    files |= {f"slides/{name}": data for name, data in deck_files(notebooks, {}).items()}
    write_files(folder, files)


def lesson_files(stem: str, notebook: Any) -> dict[str, bytes]:
    title = lessons.title(notebook)
    student, key = editions.student_copy(notebook), editions.answer_key(notebook)
    return {
        f"{stem}.html": _html("lesson", notebook, title, root="", stem=stem),
        f"handouts/{stem}.html": _html("paper", student, title),
        f"keys/{stem}.html": _html("paper", key, f"Answer key. {title}", headed=True),
        f"student/{stem}.ipynb": lessons.to_bytes(student),
    }


def _html(template: str, notebook: Any, title: str, root: str = "../", **values: Any) -> bytes:
    exporter = HTMLExporter(
        template_name="basic",
        template_file=f"{template}.html.j2",
        extra_template_paths=[str(TEMPLATES)],
        exclude_anchor_links=True,
    )
    page, _ = exporter.from_notebook_node(notebook, {"title": title, "root": root, **values})
    # A link from one notebook to another should lead to the other's page.
    return re.sub(r'href="(\w+)\.ipynb', rf'href="{root}\1.html', page).encode()
