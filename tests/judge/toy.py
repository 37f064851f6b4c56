"""A problem small enough to test the judge with: add up a list of numbers."""

from itertools import product

from editorial_lib.drawing import Picture
from editorial_lib.inputs import InputError, whole_number
from editorial_lib.inputs.text import words
from editorial_lib.record import Case, Problem


def cases(rng):
    yield Case("example", (1, 2))
    for _ in range(8):
        yield Case("random", tuple(rng.randint(0, 99) for _ in range(12)))
    yield Case("contest-size", (7,) * 500)


def smaller(numbers):
    for i, number in enumerate(numbers):
        yield numbers[:i] + numbers[i + 1 :]
        for less in (number // 2, number - 1) if number else ():
            yield (*numbers[:i], less, *numbers[i + 1 :])


def read_answer(text):
    if len(found := words(text)) != 1:
        raise InputError("expected one number")
    return found[0].number("the sum")


def fault(numbers, total):
    return None if total == sum(numbers) else f"Expected {sum(numbers)}, received {total}."


TOY = Problem(
    solve=sum,
    read=lambda text: tuple(word.number("a term") for word in words(text)),
    write=lambda numbers: " ".join(map(str, numbers)) + "\n",
    read_answer=read_answer,
    write_answer=lambda total: f"{total}\n",
    arguments=lambda numbers: (list(numbers),),
    write_arguments=lambda numbers: str(list(numbers)),
    accept=lambda value: whole_number(value, "the sum"),
    time_limit=20,
    cases=cases,
    fault=fault,
    draw=lambda numbers, total: Picture(1, f"{numbers} do not add up to {total}"),
    mistakes={},
    size=lambda numbers: (len(numbers), sum(numbers)),
    tiny=lambda: (terms for n in range(3) for terms in sorted(product((0, 1), repeat=n), key=sum)),
    smaller=smaller,
)
