"""The stored lessons. nbval re-executes them as they are; here their solutions are run too."""

import base64
import copy
import re

import nbformat
import pytest

from editorial_lib import catalog
from editorial_lib.lesson.exercise import Exercise
from editorial_lib.outputs import LIVE_ONLY, WIDGET_VIEW
from editorial_lib.publish import editions, lessons
from editorial_lib.publish.editions import tags
from editorial_lib.publish.refresh import execute
from tests.baseline import picture_changes
from tests.pictures import THEIR_SETTINGS, assert_on_white_paper
from tests.problems import explorers, room, tempting_answers


@pytest.fixture(params=catalog.NAMES)
def name(request):
    return request.param


@pytest.fixture
def notebook(name):
    return lessons.read(lessons.path(name))


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def printed(cell):
    return "".join(output.get("text", "") for output in cell.outputs)


def exercises(notebook):
    """Each exercise's cells, by tag."""
    found = []
    for cell in notebook.cells:
        for tag in tags(cell) & {"exercise", "answer", "hint", "solution"}:
            found += [{}] * (tag == "exercise")
            assert tag not in found[-1]
            found[-1][tag] = cell
    return found


def checks(name):
    module = room(name, "exercises")
    return {key: value for key, value in vars(module).items() if isinstance(value, Exercise)}


def test_it_is_stored_executed_small_and_clean(name, notebook):
    nbformat.validate(notebook)
    text = lessons.path(name).read_text(encoding="utf-8")
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert len(text.encode()) < 1_500_000
    assert not re.search(
        rf"nbval[-_]|raises-exception|sys\.path|{re.escape(WIDGET_VIEW)}", text, re.I
    )
    assert all(output.get("name") != "stderr" for output in outputs(notebook))


def test_it_has_one_title_and_describes_its_pictures(notebook):
    prose = [
        re.sub(r"(?s)```.*?```", "", c.source) for c in notebook.cells if c.cell_type == "markdown"
    ]
    assert re.findall(r"(?m)^# (.+)", "\n".join(prose)) == [lessons.title(notebook)]
    pictures = [output for output in outputs(notebook) if "image/png" in output.get("data", {})]
    assert pictures
    for picture in pictures:
        assert len(picture.metadata["image/png"]["alt"]) >= 20
        assert_on_white_paper(base64.b64decode(picture.data["image/png"]))


def test_it_shows_every_explorer(name, notebook):
    stills = [output for output in outputs(notebook) if LIVE_ONLY in output.get("metadata", {})]
    assert len(stills) >= len(explorers(name)) > 0


def test_its_deck_is_timed_for_one_class(notebook):
    deck = editions.slides(notebook)
    assert all(slide.notes and slide.minutes for slide in deck)
    assert 0 < sum(slide.minutes for slide in deck) <= 50


def test_every_exercise_folds_a_hint_and_a_solution_and_starts_blank(notebook):
    for exercise in exercises(notebook):
        assert exercise["hint"].source.startswith("<details><summary>Hint</summary>")
        assert exercise["solution"].source.startswith("<details><summary>Solution</summary>")
        if "answer" in exercise:
            assert set(printed(exercise["answer"]).splitlines()) == {"Not attempted yet."}


def test_every_check_is_used_and_rejects_wrong_answers(name, notebook):
    answers = "\n".join(cell.source for cell in notebook.cells if "answer" in tags(cell))
    for key, check in checks(name).items():
        assert f"exercises.{key}(" in answers
        assert check.mark(...).outcome == "blank"
        for wrong in (
            tempting_answers(name)[key],
            "nonsense",
            -2.5,
            [None],
            {-1: None},
            object(),
            lambda *_: "nonsense",
        ):
            mark = check.mark(wrong)
            assert (mark.outcome, bool(mark.reason)) == ("wrong", True), (key, wrong)
            assert "`" not in mark.reason


def test_every_answer_cell_and_worked_solution_runs_without_the_lesson(notebook):
    expected = []
    for exercise in exercises(notebook):
        if "answer" in exercise:
            blank = exercise["answer"].source
            (solved,) = re.findall(r"(?s)```python\n(.*?)```", exercise["solution"].source)
            calls = re.compile(r"exercises\.\w+")
            assert calls.findall(solved) == calls.findall(blank)
            # What the task, the hint or the cell's comment suggests can be typed there too.
            advice = exercise["exercise"].source + exercise["hint"].source + blank
            suggested = sorted(set(re.findall(r"\b(nx|burza|trees|mistakes)\.\w", advice)))
            expected += [(f"{blank}\n_ = [{', '.join(suggested)}]", "Not attempted yet.")]
            expected += [(solved, "Correct.")]
    assert expected
    notebook.cells = [nbformat.v4.new_code_cell(f"%reset -f\n{code}") for code, _ in expected]
    execute(notebook)
    for cell, (_, opening) in zip(notebook.cells, expected, strict=True):
        assert printed(cell).startswith(opening), cell.source


def test_the_readers_matplotlib_settings_change_no_picture(notebook):
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    stored = copy.deepcopy(code)
    settings = f"import matplotlib.style as s; s.use(['dark_background', {THEIR_SETTINGS}])"
    notebook.cells.insert(0, nbformat.v4.new_code_cell(settings))
    execute(notebook)
    for before, after in zip(
        stored, [c for c in notebook.cells if c.cell_type == "code"][1:], strict=True
    ):
        assert picture_changes(before, after.outputs) == [], before.source
