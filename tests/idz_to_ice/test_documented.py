"""Every name on the reference page, called as it is shown there."""

import pytest

from editorial_lib import idz_to_ice
from editorial_lib.idz_to_ice import brute_force, explorers
from editorial_lib.inputs import InputError, TooLargeError

COUNT = ["DEC A", "INC C", "ZERO A 3 0"]


def test_transform():
    assert idz_to_ice.transform(["INC C"])[:2] == ["INC C", "EQUAL C M 5 2"]
    assert idz_to_ice.run_ice(idz_to_ice.transform(program=COUNT), a=4).result == 4


def test_translate():
    translation = idz_to_ice.translate(program=COUNT)
    assert isinstance(translation, idz_to_ice.Translation)
    assert translation.source == idz_to_ice.parse_idz(program=COUNT)
    assert translation.source[-1] == ("ZERO", "A", 3, 0)
    assert translation.target == idz_to_ice.parse_ice(program=idz_to_ice.transform(COUNT))
    assert (translation.start, translation.partner["A"]) == ([0, 2, 3, 4], "K")


def test_runs():
    run = idz_to_ice.run_idz(program=COUNT, a=4, b=1, fuel=100_000)
    assert isinstance(run, idz_to_ice.Run)
    assert (run.outcome, run.steps, run.result, run.state.registers["B"]) == ("halted", 12, 4, 1)
    run = idz_to_ice.run_ice(program="EQUAL A A 0 0", a=0, b=0)
    assert (run.outcome, run.steps, run.result) == ("out of fuel", 1_000_000, None)
    assert idz_to_ice.run_idz(idz_to_ice.EXAMPLES["Up and down for ever"]).steps == 100_000


def test_lockstep():
    trace = idz_to_ice.lockstep(translation=idz_to_ice.translate(COUNT), a=4, b=0, limit=1000)
    assert isinstance(trace, idz_to_ice.Trace)
    assert trace.ending == "halted"


def test_recounting():
    assert idz_to_ice.run_ice(brute_force.transform_by_recounting(program=COUNT), a=4).result == 4


@pytest.mark.parametrize("name", ["pair", "addresses", "two_machines", "break_the_compiler"])
def test_explorers(name):
    assert getattr(explorers, name)(own=["DEC A", "INC A"]).text.value == "DEC A; INC A"


@pytest.mark.parametrize("name", ["transform", "translate", "run_idz", "run_ice"])
def test_bad_input_is_refused(name):
    with pytest.raises(InputError, match="line 2"):
        getattr(idz_to_ice, name)(["INC A", "JUMP 0"])


@pytest.mark.parametrize(
    ("call", "limit"),
    [
        (lambda: idz_to_ice.transform(["INC A"] * 20_001), "20,000"),
        (lambda: idz_to_ice.run_ice(["INC A"] * 50_001), "50,000"),
        (lambda: idz_to_ice.run_ice("", fuel=100_000_001), "100,000,000"),
        (lambda: idz_to_ice.lockstep(idz_to_ice.translate(COUNT), limit=10_001), "10,000"),
        (lambda: explorers.addresses(own=["INC A"] * 51), "50"),
        (lambda: explorers.pair(own=["INC A"] * 13), "12"),
        (lambda: explorers.pair(a=7), "6"),
    ],
)
def test_limits(call, limit):
    with pytest.raises(TooLargeError, match=f"limit (is|of) {limit}"):
        call()
