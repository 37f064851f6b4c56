"""An exercise that asks for the whole solver does not take the library's."""

from importlib import import_module

import pytest

from editorial_lib import burza, caterpillar, idz_to_ice
from editorial_lib.burza import plain_wins
from editorial_lib.judge import judge


def imports_late(piles, colors, m):
    from editorial_lib.rainbow_nim.tables import count_plain

    return count_plain(piles, colors, m)


@pytest.mark.parametrize(
    ("package", "exercise", "answer", "called"),
    [
        ("burza", "whole_solver", lambda tree, k: burza.daniel_wins(tree, k), "daniel_wins"),
        ("burza", "whole_solver", plain_wins, "plain_wins"),
        ("rainbow_nim", "whole_solver", imports_late, "count_plain"),
        ("caterpillar", "whole_solver", lambda graph: caterpillar.count(graph), "count"),
        ("caterpillar", "complete_formula", lambda n: caterpillar.count(["N"]), "count"),
        ("idz_to_ice", "write_the_compiler", lambda p: idz_to_ice.transform(p), "transform"),
    ],
)
def test_calling_the_library_is_refused_by_name(package, exercise, answer, called):
    mark = getattr(import_module(f"editorial_lib.{package}.exercises"), exercise).mark(answer)
    assert mark.outcome == "wrong"
    assert f"calls {called}," in mark.reason


def test_the_judge_itself_allows_it():
    assert judge("burza", burza.daniel_wins, contest_size=False).passed
