"""What must hold for every problem in the catalogue."""

import subprocess
import sys
from random import Random

import networkx as nx
import pytest

from editorial_lib import catalog
from editorial_lib.judge import Verdict, judge
from tests.pictures import assert_legible
from tests.problems import mistakes

MISTAKES = [(name, mistake) for name in catalog.NAMES for mistake in mistakes(name)]
every_problem = pytest.mark.parametrize("name", catalog.NAMES)


@every_problem
def test_solving_loads_no_drawing_or_notebook_code(name):
    script = f"import sys, editorial_lib.catalog as c; c.load({name!r}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"matplotlib", "ipywidgets", "IPython"} & set(loaded)


@every_problem
def test_the_cases_repeat_and_survive_the_text_formats(name):
    problem = catalog.load(name)
    cases = list(problem.cases(Random(5)))
    texts = [problem.write(case.instance) for case in cases]
    assert texts == [problem.write(case.instance) for case in problem.cases(Random(5))]
    assert {case.group for case in cases} == {"example", "small", "trap", "random", "contest-size"}
    for case, text in zip(cases, texts, strict=True):
        printed = problem.write_answer(problem.expected(problem.read(text)))
        assert problem.is_right(
            case.instance, problem.printed(printed, problem.expected(case.instance))
        )


@every_problem
def test_a_pasted_call_has_the_very_arguments_that_were_judged(name):
    def in_order(argument):  # a bug may depend on the order of vertices and neighbours
        is_graph = isinstance(argument, nx.Graph)
        return list(nx.to_dict_of_lists(argument).items()) if is_graph else argument

    problem = catalog.load(name)
    for instance in [*problem.tiny(), *(case.instance for case in problem.cases(Random(1)))]:
        pasted = eval(f"[{problem.source(instance)}]")
        assert [*map(in_order, pasted)] == [*map(in_order, problem.arguments(instance))]


@every_problem
def test_the_tiny_inputs_come_in_order_of_size(name):
    problem = catalog.load(name)
    sizes = [problem.size(instance) for instance in problem.tiny()]
    assert sizes
    assert sizes == sorted(sizes)


@pytest.mark.parametrize(("name", "mistake"), MISTAKES)
def test_every_tempting_mistake_is_caught_and_drawn(name, mistake):
    problem = catalog.load(name)
    report = judge(name, mistakes(name)[mistake], seed=11, contest_size=False)
    assert report.verdict is Verdict.WRONG
    assert_legible(problem.draw(report.instance, report.failure.answer))
