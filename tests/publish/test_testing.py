"""`editorials test`, run as a lecturer's CI runs it."""

import os
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_notebook, new_output

from editorial_lib.publish.refresh import CellError, refresh
from editorial_lib.publish.testing import run_solved
from tests.publish.own_lesson import code, own_lesson, text

NAME = "leçon [1].ipynb"


@pytest.fixture
def course(tmp_path):
    """Under a project whose pytest configuration would stop any run."""
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = --no-such-option\n")
    (folder := tmp_path / "my course").mkdir()
    for place in (tmp_path, folder):
        (place / "conftest.py").write_text("raise SystemExit(7)\n")
    return folder


def editorials_test(folder, *options):
    command = [sys.executable, "-m", "editorial_lib", "test", folder, *options]
    variables = os.environ | {"PYTEST_ADDOPTS": "--no-such-option", "PYTHONUTF8": "1"}
    done = subprocess.run(command, env=variables, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout


def stored(source, printed):
    cell = code(source)
    cell.execution_count, cell.outputs = 1, [new_output("stream", text=printed)]
    return cell


def test_refresh_stores_new_outputs_keeps_the_rest_and_then_it_passes(course):
    (course / "beside.txt").write_text("new")
    lesson = own_lesson()
    lesson.cells += [code("import ipywidgets\nipywidgets.interact(lambda x: print(x), x=3)")]
    lesson.cells += [stored("print(open('beside.txt').read())", "old\n"), code("object()")]
    nbformat.write(lesson, course / NAME)
    status, said = editorials_test(course, "--refresh")
    assert (status, str(course) in said) == (0, True), said
    assert f"passed {NAME}: worked solutions checked: 2\n" in said
    after = nbformat.read(course / NAME, as_version=4)
    assert after.cells[-2].outputs[0].text == "new\n"
    assert after.metadata == lesson.metadata
    for old, new in zip(lesson.cells, after.cells, strict=True):
        assert (old.id, old.source, old.metadata) == (new.id, new.source, new.metadata)
    assert {file.name for file in course.iterdir()} == {NAME, "beside.txt", "conftest.py"}


def test_each_fault_is_named_by_its_file_and_cell(course):
    cells = [text("# Stale"), stored("print(2 + 2)", "5\n"), text("Then:"), code("1 / 0")]
    nbformat.write(new_notebook(cells=cells), course / "a.ipynb")
    (course / "b.ipynb").write_text('{"cells": [')
    lesson = own_lesson()
    lesson.cells[9].source = lesson.cells[9].source.replace("42", "41")
    lesson.cells[13].source = "def twice(n):\n    return n + n"
    nbformat.write(lesson, course / NAME)
    status, said = editorials_test(course)
    assert status == 1
    faults = [line for line in said.splitlines() if line.startswith("FAILED ")]
    expected = [
        ("a.ipynb, cell 2 (", "print(2 + 2)", "--refresh"),
        ("a.ipynb, cell 4 (", "ZeroDivisionError"),
        ("b.ipynb", "damaged"),
        (f"{NAME}, cell 10 (", "Six sevens", "does not accept"),
        (f"{NAME}, cell 14 (", "Twice", "does not accept"),
    ]
    for fault, parts in zip(faults, expected, strict=True):
        assert all(part in fault for part in parts), fault
    assert "Not yet: multiply again." in said


def test_a_refresh_that_fails_changes_nothing(course):
    nbformat.write(new_notebook(cells=[code("print(1)"), code("1 / 0")]), course / NAME)
    before = (course / NAME).read_bytes()
    with pytest.raises(CellError, match=r"cell 2 .*ZeroDivisionError"):
        refresh(course / NAME)
    assert (course / NAME).read_bytes() == before


def test_a_refresh_does_not_undo_a_save_made_while_it_ran(course):
    saves = code(f"import pathlib; pathlib.Path({NAME!r}).write_text('saved')")
    nbformat.write(new_notebook(cells=[saves]), course / NAME)
    with pytest.raises(ValueError, match="saved while it ran"):
        refresh(course / NAME)
    assert (course / NAME).read_text() == "saved"


@pytest.mark.parametrize("typed", ["answer = 42\nsevens(answer)", "sevens(42)"])
def test_a_wrong_solution_fails_though_its_answer_cell_is_filled_in_rightly(typed):
    check = "from editorial_lib.lesson import *\nsevens = Exercise(lambda n: require(n == 42, ''))"
    cells = [code(check), code(typed), text("```python\nanswer = 41\nsevens(answer)\n```")]
    cells[1].metadata["tags"], cells[2].metadata["tags"] = ["answer"], ["solution"]
    (fault,) = run_solved(new_notebook(cells=cells))
    assert "does not accept it" in fault
