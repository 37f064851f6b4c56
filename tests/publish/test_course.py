"""Which folder of lessons a command takes."""

import json
import shutil

import pytest

from editorial_lib.inputs import InputError
from editorial_lib.publish import course, lessons


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("folder", [".", "editorial-lessons"])
@pytest.mark.parametrize("file", ["04_burza.ipynb", "week 1.ipynb"])
def test_lessons_nearby_are_preferred_to_ours(tmp_path, folder, file):
    (tmp_path / folder).mkdir(exist_ok=True)
    shutil.copy(lessons.path("burza"), tmp_path / folder / file)
    assert [path.resolve() for path in course.choose(None).paths()] == [tmp_path / folder / file]


def test_other_notebooks_are_taken_only_when_asked_for(tmp_path):
    for file in ("taxes.ipynb", "_draft.ipynb", "index.ipynb"):
        (tmp_path / file).write_text("{}")
    assert course.choose(None).is_ours
    assert course.choose(tmp_path).paths() == [tmp_path / "taxes.ipynb"]


def test_two_editions_of_a_lesson_are_not_chosen_between(tmp_path):
    for file in ("04_burza.ipynb", "04_burza.1f2e3d4c.ipynb"):
        (tmp_path / file).touch()
    with pytest.raises(InputError, match="could be"):
        course.choose(None).find("4")


@pytest.mark.parametrize(("folder", "cause"), [("missing", "no such folder"), (".", "no lessons")])
def test_a_folder_without_lessons_is_refused(tmp_path, folder, cause):
    with pytest.raises(InputError, match=cause):
        course.choose(tmp_path / folder)


def test_a_notebook_that_another_editor_added_to_is_not_damaged(tmp_path):
    notebook = json.loads(lessons.INDEX.read_bytes())
    notebook["cells"][0]["editor"] = "theirs"
    (tmp_path / "a.ipynb").write_text(json.dumps(notebook), encoding="utf-8-sig")
    assert lessons.title(lessons.load(tmp_path / "a.ipynb")) == "Editorials, retold"
