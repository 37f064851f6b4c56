"""Give a learner their own copies of the lessons. No file that exists is ever written to."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path
from typing import Any

from editorial_lib.inputs import InputError
from editorial_lib.publish import clone, course, editions, lessons, stamps, upgrade
from editorial_lib.publish.files import create_whole

UNFINISHED = ".editorials-copying"  # tells an interrupted first run from a course that was cut


@dataclass
class Copy:
    file: Path
    notebook: Any  # None if the file is damaged

    @property
    def record(self) -> dict[str, Any]:
        return dict(self.notebook.metadata.get(stamps.KEY, {}))

    @property
    def generation(self) -> int:
        """How many upgrades led to it. File times are no guide: opening a notebook saves it."""
        return int(self.record.get("generation", len(self.file.suffixes) - 1))

    @property
    def is_for_students(self) -> bool:
        if self.notebook is None:  # ours have slide metadata above their first words
            start = self.file.read_bytes() if self.file.is_file() else b""
            return b'"source"' in start and b'"slideshow"' not in start
        found = {tag for cell in self.notebook.cells for tag in editions.tags(cell)}
        return "exercise" in found and "solution" not in found


def default_folder() -> Path:
    return course.nearby_lessons() or (lessons.FOLDER if lessons.IN_CHECKOUT else course.COPIES)


def _open(file: Path) -> Copy:
    try:
        notebook = lessons.load(file)
    except (InputError, OSError):  # whatever state it is in, the other lessons should open
        return Copy(file, None)
    for number, cell in enumerate(notebook.cells):
        cell.setdefault("id", f"unnamed-{number}")
    for part in (notebook, *notebook.cells):
        if not isinstance(part.metadata.get(stamps.KEY, {}), dict):
            del part.metadata[stamps.KEY]
    return Copy(file, notebook)


def _copies(folder: Path, name: str) -> list[Copy]:
    """NAME.ipynb, and each NAME.EDITION.ipynb that was put beside it."""
    pattern = re.compile(rf"{Path(name).stem}(\.[0-9a-f]{{8}}(-\d+)?)?\.ipynb")
    return [_open(file) for file in sorted(folder.iterdir()) if pattern.fullmatch(file.name)]


def _latest(copies: list[Copy]) -> Copy | None:
    whole = (copy for copy in copies if copy.notebook is not None)
    return max(whole, key=lambda copy: copy.generation, default=None)


def front_page(folder: Path) -> str:
    """The name of the index that links to their latest copies, or "" for the folder itself."""
    index = _latest(_copies(folder, lessons.INDEX.name))
    return index.file.name if index else ""


def superseded(folder: Path) -> set[Path]:
    """The copies that have a later one beside them."""
    every = [_copies(folder, name) for name in lessons.names()]
    return {copy.file for copies in every for copy in copies if copy is not _latest(copies)}


def copy_lessons(
    folder: Path, *, fetch_newer: bool = False, add_missing: bool = False
) -> list[str]:
    """Bring `folder` up to date as far as is asked, and return what the learner should be told."""
    if clone.is_own(folder):
        advice = f"To carry your work in notebooks/ past a git pull, run: {_lab('--newer')}"
        return [advice] if clone.is_edited() else []
    folder.mkdir(parents=True, exist_ok=True)
    found = {name: _copies(folder, name) for name in lessons.names()}
    ours = {copy.file: copy for copy in chain(*found.values())}
    present = [ours.get(file) or _open(file) for file in course.Course(folder).paths()]
    students = any(copy.is_for_students for copy in present)
    command = _lab(str(folder))

    missing = [name for name, copies in found.items() if not copies]
    if students and add_missing:
        raise InputError(f"{folder} holds student notebooks, so give the lessons another folder")
    wanted = [] if students else missing if add_missing else _to_copy(folder, found, present)
    if missing and wanted == missing:
        (folder / UNFINISHED).touch()

    news = []
    for shipped in lessons.paths():
        if shipped.name in wanted:
            news.append(_copy(shipped, folder))
        elif found[shipped.name]:
            news += _attend(shipped, found[shipped.name], students, fetch_newer, command)
    left_out = [name for name in missing if name not in wanted]
    if not students:
        news += _attend_index(folder, fetch_newer=fetch_newer, complete=not left_out)
        if left_out:
            news.append(
                f"Not in this folder: {', '.join(left_out)}. For them, run: {command} --all"
            )
    (folder / UNFINISHED).unlink(missing_ok=True)
    return news


def _lab(argument: str) -> str:
    """A command that works in their shell, where `make lab` has activated nothing."""
    by_path = Path(sys.argv[0]).name == "editorials" and not shutil.which("editorials")
    return shlex.join([sys.argv[0] if by_path else "editorials", "lab", argument])


def _to_copy(folder: Path, found: dict[str, list[Copy]], present: list[Copy]) -> list[str]:
    """Which missing lessons to copy. One that was cut from a course stays out."""
    missing = [name for name, copies in found.items() if not copies]
    started = [name for name in found if name not in missing]
    if (folder / UNFINISHED).exists() or not (started or any(map(_is_a_lesson, present))):
        return missing
    # 0.1.0 copied them in order, and stopped at the one that it cut off.
    cut_off = started[-1] if started and not _latest(found[started[-1]]) else None
    return [
        name
        for name in missing
        if (cut_off and name > cut_off)
        or any(Path(name).stem in copy.file.stem for copy in present)  # renamed, to start afresh
    ]


def _is_a_lesson(copy: Copy) -> bool:
    return copy.notebook is not None and b"editorial_lib" in copy.file.read_bytes()


def _copy(shipped: Path, folder: Path) -> str:
    create_whole(folder / shipped.name, lessons.to_bytes(stamps.stamped(lessons.read(shipped))))
    return f"Copied {folder / shipped.name}"


def _attend(
    shipped: Path, copies: list[Copy], students: bool, fetch_newer: bool, command: str
) -> Iterator[str]:
    """Do what a lesson that they already have calls for."""
    latest, lesson = _latest(copies), lessons.read(shipped)
    outdated = latest is not None and not _is_current(latest, shipped, lesson)
    if students:
        lesson = editions.student_copy(lesson)
    for copy in copies:
        if copy.notebook is None:
            yield f"{copy.file} is damaged or cut off. It is left as it is."
    if latest is None:
        file = _put_beside(copies[0].file.with_name(shipped.name), stamps.stamped(lesson), 1)
        yield f"Open {file}, which is a whole copy of that lesson."
    elif outdated and fetch_newer:
        carried = upgrade.carry(latest.notebook, stamps.stamped(lesson))
        plain_name = latest.file.with_name(shipped.name)
        file = _put_beside(plain_name, carried.notebook, latest.generation + 1)
        yield f"Open {file} from now on. {_summary(carried, latest.file.name)}"
    elif outdated:
        yield (
            f"{latest.file} is from another edition, and may not run. To get the new one beside "
            f"it, with your answers carried over, run: {command} --newer"
        )
    elif latest.file.name != shipped.name:
        yield f"Open {latest.file}, your latest copy of that lesson."


def _summary(carried: upgrade.Carried, source: str) -> str:
    text = f"Cells carried into place from {source}: {carried.placed}."
    if carried.closing:
        text += f' In its closing section, "{upgrade.CLOSING}": {carried.closing}.'
    if carried.gone:
        text += f" Your code uses names that are gone: {', '.join(carried.gone)}."
    return text


def _is_current(copy: Copy, shipped: Path, lesson: Any) -> bool:
    """Whether the copy is of the installed edition. If it is not, its cells end up stamped."""
    edition = copy.record.get("edition")
    if edition == lessons.edition(lesson):
        return True
    if stamps.is_stamped(copy.notebook):
        return False
    now = [stamps.stamp_of(cell) for cell in lesson.cells]
    known = [now, *stamps.released(shipped.name), *clone.editions(shipped.name)]
    closest = stamps.closest(copy.notebook, filter(None, known))
    stamps.restore(copy.notebook, closest)
    if closest is now and edition:  # an edition unknown to us: its old text must not replace ours
        for cell in filter(stamps.changed, copy.notebook.cells):
            cell.metadata.get(stamps.KEY, {}).pop("text", None)
    return closest is now and not edition


def _put_beside(file: Path, notebook: Any, generation: int) -> Path:
    notebook.metadata[stamps.KEY]["generation"] = generation
    edition = lessons.edition(notebook)
    endings = chain([""], (f"-{number}" for number in count(2)))
    names = (file.with_suffix(f".{edition}{ending}.ipynb") for ending in endings)
    beside = next(name for name in names if not os.path.lexists(name))
    create_whole(beside, lessons.to_bytes(notebook))
    return beside


def _attend_index(folder: Path, *, fetch_newer: bool, complete: bool) -> Iterator[str]:
    """Keep an index whose links lead to their latest copies. A cut course keeps its own."""
    copies = _copies(folder, lessons.INDEX.name)
    if complete and not copies:
        yield _copy(lessons.INDEX, folder)
        copies = _copies(folder, lessons.INDEX.name)
    theirs, index = _latest(copies), lessons.read(lessons.INDEX)
    yield from (f"{c.file} is damaged or cut off." for c in copies if c.notebook is None)
    if not complete or (theirs and not fetch_newer):
        return
    latest = {name: _latest(_copies(folder, name)) for name in lessons.names()}
    links = {name: copy.file.name for name, copy in latest.items() if copy}
    links = {name: link for name, link in links.items() if link != name}
    current = theirs is not None and _is_current(theirs, lessons.INDEX, index)
    if theirs and current and theirs.record.get("links", {}) == links:
        return
    for output in (output for cell in index.cells for output in cell.get("outputs", ())):
        for name, link in links.items():
            if "text/markdown" in output.get("data", {}):
                text = output.data["text/markdown"]
                output.data["text/markdown"] = text.replace(f"({name})", f"({link})")
    index = stamps.stamped(index)
    index.metadata[stamps.KEY]["links"] = links
    if theirs:
        if not stamps.is_stamped(theirs.notebook):
            stamps.restore(theirs.notebook, [stamps.stamp_of(cell) for cell in index.cells])
        index = upgrade.carry(theirs.notebook, index).notebook
    file = _put_beside(folder / lessons.INDEX.name, index, theirs.generation + 1 if theirs else 1)
    yield f"{file} links to your latest copies."
