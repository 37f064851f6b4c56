import shutil

import nbformat
import pytest

from editorial_lib.publish import course, lessons, servers
from editorial_lib.publish.copies import copy_lessons


def edit(file, text):
    notebook = nbformat.read(file, as_version=4)
    notebook.cells[1].source = text
    nbformat.write(notebook, file)
    return file.read_bytes()


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    """Call it to ship a new edition of the first lesson."""
    monkeypatch.setattr(lessons, "FOLDER", shutil.copytree(lessons.FOLDER, tmp_path / "shipped"))
    return lambda text: edit(lessons.paths()[0], text)


def test_a_second_run_keeps_work_and_restores_only_what_is_missing(tmp_path):
    assert len(copy_lessons(tmp_path)) == len(lessons.paths()) + 1
    mine = tmp_path / lessons.paths()[0].name
    work = edit(mine, "my work")
    (tmp_path / "index.ipynb").unlink()
    assert copy_lessons(tmp_path, fetch_newer=True) == [f"Copied {tmp_path / 'index.ipynb'}"]
    assert mine.read_bytes() == work


def test_an_upgrade_is_announced_and_arrives_beside_the_learners_copy(tmp_path, upgrade):
    folder = tmp_path / "mine"
    copy_lessons(folder)
    mine = folder / lessons.paths()[0].name
    work = edit(mine, "my work")
    upgrade("second edition")
    (news,) = copy_lessons(folder)
    assert "--newer" in news

    copy_lessons(folder, fetch_newer=True)
    (second,) = folder.glob(f"{mine.stem}.*.ipynb")
    assert "second edition" in second.read_text(encoding="utf-8")
    more_work = edit(second, "more work")
    assert copy_lessons(folder) == []

    upgrade("third edition")
    copy_lessons(folder, fetch_newer=True)
    assert len(list(folder.glob(f"{mine.stem}.*.ipynb"))) == 2
    assert (mine.read_bytes(), second.read_bytes()) == (work, more_work)


def test_a_damaged_copy_is_left_alone(tmp_path):
    (tmp_path / "index.ipynb").write_text("{half a file")
    copy_lessons(tmp_path, fetch_newer=True)
    assert (tmp_path / "index.ipynb").read_text() == "{half a file"


@pytest.mark.parametrize("spelling", ["2", "02", "rainbow-nim", "rainbow_nim", "02_rainbow_nim"])
def test_a_lesson_has_several_names(spelling):
    assert course.choose(None).find(spelling).name == "02_rainbow_nim.ipynb"


def test_the_users_server_options_replace_ours(tmp_path):
    assert "--ServerApp.ip=127.0.0.1" in servers.lab_command(tmp_path, ["--port", "9000"])
    command = servers.lab_command(tmp_path, ["--ip", "::1"])
    assert command[-2:] == ["--ip", "::1"]
    assert "--ServerApp.ip=127.0.0.1" not in command
