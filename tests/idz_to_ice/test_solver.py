import subprocess
import sys
from itertools import islice, product
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from editorial_lib.idz_to_ice import (
    EXAMPLES,
    lockstep,
    parse_ice,
    parse_idz,
    run_ice,
    run_idz,
    transform,
    translate,
    variations,
)
from editorial_lib.idz_to_ice.brute_force import recount, transform_by_recounting
from editorial_lib.idz_to_ice.cases import every_program, random_program
from editorial_lib.idz_to_ice.problem import ICE, IDZ
from editorial_lib.idz_to_ice.rules import initial, states
from editorial_lib.idz_to_ice.text import spell
from editorial_lib.idz_to_ice.translation import PARTNER
from editorial_lib.inputs import InputError, TooLargeError
from tests.idz_to_ice.strategies import inputs, programs

HALVE = EXAMPLES["Halve A"]


def literal_run(program, a, b, fuel):
    return list(islice(states(program, initial(a, b)), fuel + 1))


@pytest.mark.parametrize(
    ("language", "parse", "run"), [(IDZ, parse_idz, run_idz), (ICE, parse_ice, run_ice)]
)
@given(data=st.data(), a=inputs, b=inputs, fuel=st.integers(0, 40))
def test_the_interpreter_plays_the_literal_rules(language, parse, run, data, a, b, fuel):
    lines = data.draw(programs(language))
    literal, quick = literal_run(parse(lines), a, b, fuel), run(lines, a, b, fuel)
    assert (quick.steps, quick.state) == (len(literal) - 1, literal[-1])
    assert (quick.outcome == "halted") == (literal[-1].address == len(lines))


@pytest.mark.parametrize(
    ("name", "function"),
    {
        "Halve A": lambda a, b: (a + 1) // 2,
        "Add A and B": lambda a, b: a + b,
        "Subtract B from A": lambda a, b: max(a - b, 0),
        "Multiply A by B": lambda a, b: a * b,
        "Is A odd?": lambda a, b: a % 2,
        "Up and down for ever": lambda a, b: None,
    }.items(),
)
def test_each_example_and_its_translation_do_what_the_name_says(name, function):
    for a, b in product(range(6), repeat=2):
        assert run_idz(EXAMPLES[name], a, b, 2000).result == function(a, b)
        assert run_ice(transform(EXAMPLES[name]), a, b, 2000).result == function(a, b)


def assert_translated(lines, a, b):
    """Both theorems, with the exact count of steps, against the literal rules."""
    source = parse_idz(lines)
    run = literal_run(source, a, b, 60)
    if run[-1].address < len(source):
        assert run_ice(transform(lines), a, b, fuel=60).outcome == "out of fuel"
        return
    T, c = len(run) - 1, run[-1].registers["C"]
    d = sum(source[i][0] == "DEC" and r[source[i][1]] > 0 for i, r in run[:-1])
    target = run_ice(transform(lines), a, b, fuel=4 * T + 1)
    assert (target.result, target.steps) == (c, T + d + 3 * c + 1)
    assert run_ice(spell(variations.padded(lines).target), a, b, fuel=5 * T + 1).result == c
    assert run_ice(transform_by_recounting(lines), a, b).result == c


def test_every_short_program_is_translated():
    for program, a in product([*every_program(1, "AC"), *every_program(2, "AC")], (0, 2)):
        assert_translated(spell(program), a, 0)


@given(programs(registers=IDZ.registers, longest=50) | programs(), inputs, inputs)
def test_random_programs_are_translated(lines, a, b):
    assert_translated(lines, a, b)
    assert variations.broken(lines) == translate(lines)
    for translation in (translate(lines), variations.padded(lines)):
        assert lockstep(translation, a, b, limit=60).ending != "broken"


def test_the_bound_on_steps_is_met():
    assert all(run_ice(transform(["INC C"] * T)).steps == 4 * T + 1 for T in range(1, 51))


def test_padding_with_a_partner_is_not_harmless():
    lines = "INC B; ZERO A 3 2; INC C"
    target = [line.replace("INC Y", "INC K") for line in spell(variations.padded(lines).target)]
    assert (run_idz(lines).result, run_ice(target).result) == (0, 1)


def test_recounting_costs_what_the_lesson_says():
    for v in range(1, 30):
        run = run_ice(recount("A"), v)
        assert (run.steps, run.state.registers["A"]) == (6 * v + 2, v - 1)


def test_long_programs_and_long_runs():
    lines = spell(random_program(Random(0), 5000))
    assert len(transform(lines)) == 5004 + sum(line.startswith("DEC") for line in lines)
    assert run_ice(transform(["INC C", "INC C", "DEC C", "DEC A"] * 5000), 3).result == 5000
    assert run_ice(transform(HALVE), 300_000, fuel=2_000_000).result == 150_000
    assert run_idz("INC A", 2**70).state.registers["A"] == 2**70 + 1


def test_numpy_integers_are_integers():
    assert run_idz("INC A", np.int8(127), fuel=np.int64(1)).state.registers["A"] == 128


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"a": -1}, "the input A must be at least 0"),
        ({"b": 2.5}, "the input B must be a whole number"),
        ({"fuel": -1}, "the fuel must be at least 0"),
        ({"fuel": 10**9}, "the limit is 100,000,000"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        run_idz(HALVE, **arguments)


def test_a_trace_ends_where_both_interpreters_do():
    trace = lockstep(translate(HALVE), 5)
    last, source, target = trace.frames[-1], run_idz(HALVE, 5), run_ice(transform(HALVE), 5)
    assert trace.ending == "halted"
    assert (last.source, last.source_steps) == (source.state, source.steps)
    assert (last.target, last.target_steps) == (target.state, target.steps)
    assert [f.target.registers["Z"] for f in trace.frames if f.copying] == [0, 1, 2, 3]


def test_a_trace_is_bounded():
    endless = translate(EXAMPLES["Up and down for ever"])
    trace = lockstep(endless, limit=25)
    assert (trace.ending, len(trace.frames)) == ("out of fuel", 26)
    with pytest.raises(TooLargeError, match="the limit is 10,000"):
        lockstep(endless, limit=10**9)


def test_a_trace_notices_a_dirty_output():
    trace = lockstep(translate("DEC A", {**PARTNER, "A": "Z"}), a=1)
    assert (trace.ending, trace.frames[-1].fault) == ("broken", "Z is 1 before the copy loop")


def test_importing_the_solver_loads_nothing_that_draws():
    code = "import sys, editorial_lib.idz_to_ice.contest; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "ipywidgets", "IPython"} & set(loaded)
