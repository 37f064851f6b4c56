from contextlib import suppress
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from editorial_lib import catalog
from editorial_lib.burza import explorers as burza
from editorial_lib.caterpillar import explorers as caterpillar
from editorial_lib.idz_to_ice import explorers as idz_to_ice
from editorial_lib.inputs import InputError, pasted
from editorial_lib.rainbow_nim import explorers as rainbow_nim


@pytest.mark.parametrize(
    "text",
    [
        "[1, 2], 3",
        "\ufeff  ([1, 2],\r\n   3)  # a comment",
        "f([1, 2], b=3)",
        "<lambda>(range(1, 3), np.int64(3))",
        "b=3, a=[1] + [2]",
        "# mine\na = np.array([1, 2], dtype=int)\nb = 3",
        "answer = [[1, 2], 3]",
    ],
)
def test_values_are_found_however_they_are_wrapped(text):
    assert pasted.is_code(text)
    assert pasted.read(text, ["a", "b"]) == [[1, 2], 3]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[1,\n2 3]", "line 2: cannot read this as Python"),
        ("f(tree, 1)", "write out the value of 'tree'"),
        ("sorted([2, 1])", "pasted code is not run"),
        ("[print(1)]", "pasted code is not run"),
        ("f([1], c=2)", "a value named 'c'; the names are a, b"),
        ("[1] * 1000000000", "the limit is 10,000"),
        ("[" * 1000, "cannot read this as Python"),
    ],
    ids=lambda text: text[:20],
)
def test_anything_else_is_explained(text, cause):
    with pytest.raises(InputError, match=cause):
        pasted.read(text, ["a", "b"])


@pytest.mark.parametrize("name", catalog.NAMES)
def test_the_call_in_a_judges_report_reads_back(name):
    problem = catalog.load(name)
    for instance in islice(problem.tiny(), 60):
        arguments = problem.source(instance)
        for text in (arguments, f"my_solution({arguments})"):
            read = problem.read(text)
            assert problem.size(read) == problem.size(instance)
            assert problem.expected(read) == problem.expected(instance)


_VALUES = st.recursive(
    st.sampled_from([0, 1, 2, 3, -1, 2.5, None, True, "", "a", "NY", "1-2", "INC A", b"1", ...]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.tuples(inner, inner)
        | st.dictionaries(st.sampled_from([0, 1, "k", "m", "tree"]), inner, max_size=2)
    ),
    max_leaves=8,
)


@pytest.mark.parametrize("name", catalog.NAMES)
@settings(max_examples=200)
@given(st.lists(_VALUES, max_size=3))
def test_any_values_are_read_or_refused(name, values):
    problem = catalog.load(name)
    with suppress(InputError):
        problem.expected(problem.read(repr(values).replace("Ellipsis", "...")))


@pytest.mark.parametrize(
    ("explore", "box", "typed", "python"),
    [
        (idz_to_ice.pair, "", "DEC A; INC A", "['DEC A', 'INC A']"),
        (idz_to_ice.addresses, "", "INC C", "my_transform(['INC C'])"),
        (rainbow_nim.nimber_map, "", "5", "[5]"),
        (rainbow_nim.lower_the_nimber, "", "6 13", "own=[6, 13]"),
        (rainbow_nim.play, "", "{3, 5}, {red, red}, 2", '[3, 5], ["red", "red"], 2'),
        (caterpillar.peel_a_tree, "", "0-1-2", "nx.Graph({0: [1], 1: [0, 2], 2: [1]})"),
        (caterpillar.open_a_state, "Set S", "0 1 2", "[0, 1, 2]"),
        (burza.be_daniel, "", "2 1 1 2", "my_daniel_wins(nx.Graph([(1, 2)]), 1)"),
        (burza.cover_leaves, "Order of depths", "2, 1", "(2, 1)"),
    ],
)
def test_an_explorers_box_takes_python(explore, box, typed, python):
    explorer = explore()
    control = explorer.controls[box] if box else explorer.text
    opening, control.value = explorer.description, python
    from_python = (explorer.complaint, explorer.description)
    control.value = typed
    assert from_python == ("", explorer.description) != ("", opening)
