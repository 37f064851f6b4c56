"""A course is a folder of lessons: ours, or a lecturer's own."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from editorial_lib import catalog
from editorial_lib.inputs import InputError, quote
from editorial_lib.publish import lessons

COPIES = Path("editorial-lessons")  # where `lab` puts them if it is not told


@dataclass(frozen=True)
class Course:
    folder: Path

    def paths(self) -> list[Path]:
        """The lessons, in teaching order. A name that starts with _ or . is set aside."""
        found = self.folder.glob("[!_.]*.ipynb")
        return sorted(path for path in found if not path.name.startswith("index."))

    @property
    def is_ours(self) -> bool:
        return self.folder == lessons.FOLDER

    def find(self, lesson: str) -> Path:
        """A lesson given as "burza", "4" or "04_burza"."""
        wanted = catalog.package(lesson.lower())
        found = [path for path in self.paths() if wanted in _names(path)]
        if len(found) > 1:
            raise InputError(f"{quote(lesson)} could be {found[0]} or {found[1]}; give the file")
        if not found:
            names = ", ".join(path.stem for path in self.paths())
            raise InputError(
                f"there is no lesson {quote(lesson)} among {self}; choose from {names}"
            )
        return found[0].resolve()

    def __str__(self) -> str:
        if self.is_ours and not lessons.IN_CHECKOUT:
            return "the installed lessons"
        return f"the lessons in {self.folder.resolve()}"


def _names(path: Path) -> set[str]:
    stem = catalog.package(path.stem.lower())
    number, _, name = stem.split(".")[0].partition("_")  # a newer edition is NAME.EDITION.ipynb
    return {stem, f"{number}_{name}", name, number, number.lstrip("0")} - {""}


def choose(folder: Path | None) -> Course:
    """The folder given; or else the one that `lab` would open, if it exists; or else ours."""
    if folder is None:
        return Course(nearby_lessons() or lessons.FOLDER)
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    if not Course(folder).paths():
        raise InputError(f"{folder} has no lessons: it should hold .ipynb files")
    return Course(folder)


def nearby_lessons() -> Path | None:
    return next((folder for folder in (Path(), COPIES) if _has_lessons(folder)), None)


def _has_lessons(folder: Path) -> bool:
    """Whether a notebook there is built on this library, as against any other notebook."""
    for path in Course(folder).paths():
        with suppress(OSError):
            if path.name in lessons.names() or b"editorial_lib" in path.read_bytes():
                return True
    return False
