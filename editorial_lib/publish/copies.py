"""Give a learner their own copies of the lessons. No file that exists is ever written to."""

from contextlib import suppress
from pathlib import Path

import nbformat

from editorial_lib.publish import course, lessons
from editorial_lib.publish.files import create_whole


def default_folder() -> Path:
    return course.nearby_lessons() or (lessons.FOLDER if lessons.IN_CHECKOUT else course.COPIES)


def copy_lessons(folder: Path, *, fetch_newer: bool = False) -> list[str]:
    """Copy what is missing into `folder`, and return what the learner should be told."""
    folder.mkdir(parents=True, exist_ok=True)
    news = []
    for shipped in [lessons.INDEX, *lessons.paths()]:
        notebook = lessons.read(shipped)
        edition = lessons.edition(notebook)
        theirs = folder / shipped.name
        beside = theirs.with_suffix(f".{edition}.ipynb")
        if create_whole(theirs, lessons.to_bytes(notebook)):
            news.append(f"Copied {theirs}")
        elif _edition_of(theirs) == edition or beside.exists():
            continue
        elif fetch_newer and create_whole(beside, lessons.to_bytes(notebook)):
            news.append(f"Put the newer {shipped.name} beside yours, as {beside}")
        else:
            news.append(
                f"Kept your {theirs}. A newer lesson exists: "
                "run this command again with --newer to get it beside yours."
            )
    return news


def _edition_of(file: Path) -> str | None:
    with suppress(Exception):  # whatever state their file is in, the other lessons should open
        return lessons.edition(nbformat.read(file, as_version=4))
    return None
