"""Start JupyterLab or Voila, on the loopback address and behind a token."""

import os
import runpy
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path

from editorial_lib.publish.extra import require_lecturer_extra

TERMINALS = "editorial_lib.publish.terminals.EnvironmentFirst"


def lab_command(folder: Path, theirs: Sequence[str], front_page: str = "index.ipynb") -> list[str]:
    ours = {
        "--ServerApp.ip=127.0.0.1": {"ip"},
        f"--ServerApp.root_dir={folder.resolve()}": {"root_dir", "notebook-dir"},
        f"--LabApp.default_url=/lab/tree/{front_page}": {"default_url"},
        f"--TerminalsExtensionApp.terminal_manager_class={TERMINALS}": {"terminal_manager_class"},
    }
    return ["jupyterlab", *_unless_given(ours, theirs), *theirs]


def present_command(notebook: Path, theirs: Sequence[str]) -> list[str]:
    require_lecturer_extra("voila", "jupyter_server_mathjax", "sphinx_revealjs")
    ours = {
        "--Voila.ip=127.0.0.1": {"ip"},
        "--Voila.auto_token=True": {"token", "auto_token"},  # Voila alone would ask for none
    }
    return ["editorial_lib.publish.projector", str(notebook), *_unless_given(ours, theirs), *theirs]


def _unless_given(ours: Mapping[str, set[str]], theirs: Sequence[str]) -> list[str]:
    """Jupyter refuses an option that is given twice, so ours give way."""
    given = {word.split("=")[0].lstrip("-").split(".")[-1] for word in theirs if word[:2] == "--"}
    return [option for option, spellings in ours.items() if not spellings & given]


def own_programs() -> str:
    """Where this environment keeps `python` and `editorials`, as a piece of a PATH."""
    folders = [str(Path(sys.executable).parent), sysconfig.get_path("scripts")]
    return os.pathsep.join(dict.fromkeys(folders))


def run(command: list[str]) -> int:
    """Become `python -m COMMAND`, so that Ctrl-C reaches the server on every system."""
    # Kernels and terminals inherit this, and the environment may not have been activated.
    os.environ["PATH"] = os.pathsep.join([own_programs(), *os.get_exec_path()])
    sys.argv = command
    runpy.run_module(command[0], run_name="__main__")
    return 0
