"""In a clone, learners write in notebooks/ itself, which git must be free to replace."""

import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from editorial_lib.inputs import InputError
from editorial_lib.publish import course, lessons, stamps
from editorial_lib.publish.files import create_whole


def _git(*arguments: str) -> bytes:
    """What git says in the clone, or nothing if this is no clone."""
    top = lessons.FOLDER.parent
    if lessons.IN_CHECKOUT and (top / ".git").exists():
        with suppress(OSError, subprocess.CalledProcessError):
            return subprocess.check_output(["git", *arguments], cwd=top, stderr=subprocess.DEVNULL)
    return b""


def editions(name: str) -> Iterator[list[stamps.Stamp]]:
    """Each committed version of a lesson, newest first."""
    path = f"{lessons.FOLDER.name}/{name}"
    # Upstream's, where there is one: in a commit of their own, their answers would pass for ours.
    tip = "@{upstream}" if _git("rev-parse", "@{upstream}") else "HEAD"
    for commit in _git("log", "--format=%H", tip, "--", path).decode().split():
        with suppress(ValueError, KeyError):
            cells = json.loads(_git("show", f"{commit}:{path}"))["cells"]
            yield [stamps.stamp_of(cell) for cell in cells]


def is_edited() -> bool:
    return bool(_git("diff", "--name-only", "HEAD", "--", lessons.FOLDER.name))


def set_aside() -> list[str]:
    """Copy notebooks/ to where `lab` looks first, and return the steps that are left."""
    top = lessons.FOLDER.parent
    folder = top / course.COPIES
    if _git("ls-files", "--unmerged"):
        raise InputError('git has left conflicts in the clone; see "Upgrading" in docs/install.md')
    files = {
        folder / file.relative_to(lessons.FOLDER): file.read_bytes()
        for file in sorted(lessons.FOLDER.rglob("*"))
        if file.is_file() and not {".ipynb_checkpoints", "__pycache__"} & set(file.parts)
    }
    for file, content in files.items():
        if os.path.lexists(file) and file.read_bytes() != content:
            raise InputError(f"{file} holds other work; rename {folder}, and run this again")
    for file, content in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        create_whole(file, content)
    return [
        f"Copied your work in {lessons.FOLDER} to {folder}. Now run, in {top}:",
        f"    git checkout HEAD -- {lessons.FOLDER.name}",
        "    git pull",
        "    make lab",
        "That opens your copies, and says how to carry your answers into any newer lesson.",
    ]


def is_own(folder: Path) -> bool:
    return folder.resolve() == lessons.FOLDER.resolve()
