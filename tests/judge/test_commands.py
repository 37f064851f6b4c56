import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import time

import psutil
import pytest

from editorial_lib.inputs import InputError
from editorial_lib.judge import Verdict, child, judge
from tests.judge.toy import TOY

HANG = [sys.executable, "-Sc", "import time; time.sleep(60)"]
unix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix's signals and file modes")


def program(body):
    return [sys.executable, "-Sc", f"import sys\nterms = [*map(int, input().split())]\n{body}"]


def test_a_right_program_passes_whatever_it_logs():
    assert judge(
        TOY, program("print('debug', file=sys.stderr); print('', sum(terms), '\\r')")
    ).passed


def test_a_wrong_program_gets_its_input_as_text():
    report = judge(TOY, program("print(sum(set(terms)))"))
    assert "Shrunk to this input: 1 1\nExpected: 2\nReceived: 1" in str(report)


@pytest.mark.parametrize(
    ("body", "verdict", "words"),
    [
        ("print('Answer:', sum(terms))", Verdict.WRONG, "It printed:\n    Answer: 0"),
        ("", Verdict.WRONG, "printed nothing"),
        ("sys.stdout.buffer.write(b'\\xff\\x1b[2J')", Verdict.WRONG, "    \ufffd?[2J"),
        ("print(sum(terms)); sys.exit('my own words')", Verdict.CRASH, "my own words"),
        ("while True: print('x' * 9999)", Verdict.FLOOD, "printed more than"),
        ("while True: print('x' * 9999, file=sys.stderr)", Verdict.FLOOD, "printed more than"),
    ],
)
def test_each_way_to_fail_is_named(body, verdict, words):
    report = judge(TOY, program(body))
    assert report.verdict is verdict
    assert words in str(report)


def test_slowness_at_contest_size_is_reported_on_that_input():
    report = judge(TOY, program("while len(terms) > 99: pass\nprint(sum(terms))"), time_limit=2)
    assert (report.verdict, report.group, len(report.instance)) == ("Too slow", "contest-size", 500)


def test_a_memory_hog_is_stopped(monkeypatch):
    monkeypatch.setattr(child, "MAX_MEMORY", 2**26)
    report = judge(TOY, program("import time; hoard = b'x' * 2**27; time.sleep(60)"))
    assert report.verdict is Verdict.CRASH
    assert "memory" in str(report)


def test_even_a_detached_grandchild_is_ended(tmp_path):
    log = tmp_path / "pids"
    body = f"""
import subprocess
sleeper = [sys.executable, "-Sc", "import time; time.sleep(60)"]
print(subprocess.Popen(sleeper, start_new_session=True).pid, file=open({str(log)!r}, "a"))
print(sum(terms))"""
    assert judge(TOY, program(body)).passed
    pids = [int(pid) for pid in log.read_text().split()]
    assert len(pids) == 10
    assert not [p for p in psutil.process_iter() if p.pid in pids and p.status() != "zombie"]


def test_a_wrong_programs_log_is_shown():
    report = judge(TOY, program("print('got', terms, file=sys.stderr); print(sum(set(terms)))"))
    assert str(report).endswith("It printed:\n    got [1, 1]")


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("g++"), reason="needs Linux's g++")
def test_large_local_arrays_fit_on_the_stack(tmp_path):
    (tmp_path / "sum.cpp").write_text("""#include <iostream>
        int main() {
            volatile long long first[1 << 16][16] = {}, second[1 << 16][16] = {};
            for (long long term; std::cin >> term;) first[0][0] = first[0][0] + term;
            std::cout << first[0][0] + second[0][0];
        }""")
    subprocess.run(["g++", "sum.cpp"], cwd=tmp_path, check=True)
    assert judge(TOY, [tmp_path / "a.out"]).passed


@unix
@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["a.out", "fast"], "type: ./a.out fast"),
        (["s.py"], "as in: python s.py"),
        (["./s.py"], "as in: python ./s.py"),
        (["s.cpp"], "g++ -O2 s.cpp -o solution"),
        (["./plain"], "chmod +x ./plain"),
        (["python s.py"], "separate words"),
        (["python", "t.py"], "there is no file 't.py'"),
        (["python3", "-u", "s"], "there is no file 's'"),
        (["g++", "s.cpp"], "run g++ yourself first"),
        (["./crlf"], r"its first line, '#!/bin/sh\r', names no program"),
        (["./b.out"], "no such program"),
    ],
)
def test_a_mistyped_command_is_told_what_to_type(words, advice, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a.out", "s.py", "s.cpp", "plain"):
        (tmp_path / name).touch(0o755 if name == "a.out" else 0o644)
    (tmp_path / "crlf").write_bytes(b"#!/bin/sh\r\n")
    (tmp_path / "crlf").chmod(0o755)
    with pytest.raises(InputError) as refusal:
        judge(TOY, words)
    assert advice in str(refusal.value)


@pytest.mark.skipif(sys.prefix == sys.base_prefix, reason="needs a virtual environment")
@pytest.mark.parametrize("path", [sysconfig.get_path("scripts"), ""])
def test_a_bare_python_is_the_environments(path, monkeypatch):
    monkeypatch.setenv("PATH", path)
    code = f"import sys; print(sum(map(int, input().split())) + (sys.prefix != {sys.prefix!r}))"
    assert judge(TOY, ["python", "-c", code]).passed


@pytest.mark.parametrize(
    ("method", "error"),
    [("environ", OSError()), ("environ", SystemError()), ("kill", psutil.AccessDenied())],
)
def test_the_child_is_ended_even_if_psutil_is_refused(method, error, tmp_path, monkeypatch):
    def refuse(_):
        raise error

    running = child.Child(HANG, tmp_path, "", {})
    with subprocess.Popen(HANG) as stranger:
        monkeypatch.setattr(psutil.Process, method, refuse)
        try:
            running.end()
            assert (running.process.poll() is None, stranger.poll() is None) == (False, True)
        finally:
            stranger.kill()


@unix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_program_does_not_outlive_a_signalled_judge(name):
    number = signal.Signals[name]
    command = [sys.executable, "-m", "editorial_lib", "check", "burza", "--", *HANG]
    with psutil.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # even under nohup
        start_new_session=True,
    ) as checker:
        while not checker.children():
            assert checker.poll() is None
            time.sleep(0.05)
        checker.send_signal(number)
        said = checker.communicate()[0]
    assert checker.returncode == 128 + number
    assert said.startswith("Stopped before a verdict") if name == "SIGINT" else said == ""
    with pytest.raises(ProcessLookupError):
        os.killpg(checker.pid, 0)
