"""Who knows one problem's package knows the others."""

import ast
import inspect
from pathlib import Path

import pytest

from editorial_lib import catalog
from tests.problems import room

pytestmark = pytest.mark.parametrize("name", catalog.NAMES)
ROOMS = [
    "problem",
    "plain",
    "solver",
    "kernel",
    "brute_force",
    "mistakes",
    "text",
    "contest",
    "cases",
    "shrinking",
    "exercises",
    "states",
    "explorers",
    "figures.parts",
    "figures.verdict",
]
GUARDS = {"InputError", "TooLargeError", "require_at_most", "whole_number", "progress"}


def test_it_has_every_room(name):
    assert all(room(name, module).__doc__ for module in ROOMS)


def test_the_taught_algorithm_has_no_guards(name):
    nodes = list(ast.walk(ast.parse(inspect.getsource(room(name, "plain")))))
    assert not any(isinstance(node, ast.Raise) for node in nodes)
    assert GUARDS.isdisjoint(node.id for node in nodes if isinstance(node, ast.Name))


def test_it_imports_no_other_problem(name):
    others = [f"editorial_lib.{catalog.package(other)}" for other in catalog.NAMES if other != name]
    for file in Path(room(name, "problem").__file__).parent.glob("**/*.py"):
        assert not [other for other in others if other in file.read_text(encoding="utf-8")]
