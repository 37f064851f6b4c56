"""`editorials test`: every lesson runs as stored, and every worked solution passes its check."""

import ast
import textwrap
from pathlib import Path
from typing import Any

from editorial_lib.inputs import InputError
from editorial_lib.publish import lessons
from editorial_lib.publish.course import Course
from editorial_lib.publish.editions import name_of, tags
from editorial_lib.publish.privacy import retagged
from editorial_lib.publish.refresh import CellError, execute, refresh
from editorial_lib.publish.replay import replay
from editorial_lib.publish.worked import exercises

FAULTS_SHOWN = 3  # of a lesson: one broken cell may break all that follow


def check_course(course: Course, *, refreshing: bool = False) -> bool:
    """Print how each lesson fares, and return whether all passed."""
    if refreshing and course.folder == lessons.FOLDER and not lessons.IN_CHECKOUT:
        raise InputError("--refresh needs a folder of your own lessons, and none is here")
    print(f"{'Refreshing and testing' if refreshing else 'Testing'} {course}.", flush=True)
    failed = []
    for path in course.paths():
        try:
            faults, summary = _check_lesson(path, refreshing)
        except InputError as error:
            faults, summary = [f"as a whole: {error}"], ""
        for fault in faults[:FAULTS_SHOWN]:
            first, _, detail = fault.partition("\n")
            print(f"FAILED {path.name}, {first}\n{textwrap.indent(detail, '    ')}".rstrip())
        if len(faults) > FAULTS_SHOWN:
            print(f"FAILED {path.name}, and {len(faults) - FAULTS_SHOWN} more of its cells")
        failed += [path.name] * bool(faults)
        print("" if faults else f"passed {path.name}: {summary}\n", end="", flush=True)
    print(f"Failed: {', '.join(failed)}" if failed else "Every lesson passed.")
    return not failed


def _check_lesson(path: Path, refreshing: bool) -> tuple[list[str], str]:
    try:
        if refreshing:
            refresh(path)
    except CellError as error:
        return [f"{error}\nThe file is unchanged."], ""
    notebook = retagged(lessons.load(path))
    solved = sum(bool(each.code and each.checks) for each in exercises(notebook))
    summary = f"worked solutions checked: {solved}"
    for each in exercises(notebook):
        if each.checks and not each.code:
            cell = name_of(each.answer, notebook.cells.index(each.answer) + 1)
            summary += f"\n    {cell} has no worked solution in Python, so its check is untested"
    # A cell that is broken anyway would be blamed on the solutions too.
    return replay(path) or run_solved(notebook, path.parent), summary


def run_solved(notebook: Any, folder: Path = Path()) -> list[str]:
    """Run the lesson, in place, with its worked solutions typed in. A fault for each that fails."""
    solved = [each for each in exercises(notebook) if each.code]
    if not solved:
        return []
    names = []
    for each in solved:
        cell = name_of(each.solutions[0], notebook.cells.index(each.solutions[0]) + 1)
        title = each.task.source.strip("#\n ").partition("\n")[0] if each.task else "an exercise"
        names.append(f"{cell}, the solution to {title}")
        tests = [f"assert {ast.unparse(call.func)}.last == 'right'" for call in each.checks]
        each.answer.source = "\n".join([each.answer.source, each.solved, *tests])
        each.answer.outputs, each.answer.metadata = [], {"tags": ["answer"]}
    for cell in notebook.cells:
        if "solution" in tags(cell):  # it has been typed in, and need not run twice
            cell.source = ""
    try:
        execute(notebook, folder, allow_errors=True)
    except CellError as error:
        return [f"{error}, with the worked solutions typed in"]
    faults = [_fault(each.answer) for each in solved]
    return [f"{name}: {fault}" for name, fault in zip(names, faults, strict=True) if fault]


def _fault(cell: Any) -> str | None:
    error = next((output for output in cell.outputs if output.output_type == "error"), None)
    if error is None:
        return None
    if error.ename != "AssertionError" or error.evalue:
        return f"it raised {error.ename}: {error.evalue}"
    printed = "".join(output.get("text", "") for output in cell.outputs)
    verdict = printed.replace("Not attempted yet.\n", "") or "The answer is still blank."
    return f"its check does not accept it\n{verdict}"
