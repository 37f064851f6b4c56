"""A problem small enough to test the judge with: add up a list of numbers."""

from itertools import product

from editorial_lib.drawing import Picture
from editorial_lib.judge import Case, Problem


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


TOY = Problem(
    lambda numbers: sum(numbers),
    cases,
    time_limit=20,
    draw=lambda numbers, total: Picture(1, f"{numbers} do not add up to {total}"),
    smaller=smaller,
    tiny=lambda: (terms for n in range(3) for terms in sorted(product((0, 1), repeat=n), key=sum)),
    size=lambda numbers: (len(numbers), sum(numbers)),
    arguments=lambda numbers: (list(numbers),),
    write=lambda numbers: " ".join(map(str, numbers)) + "\n",
)
