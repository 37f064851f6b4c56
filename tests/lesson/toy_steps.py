"""A solver in three steps: the sum of the squares of a number's digits."""

from editorial_lib.judge import Problem
from editorial_lib.lesson import Steps


def digits(n):
    return [int(digit) for digit in str(n)]


def squares(n):
    return [digit**2 for digit in digits(n)]


def total(n):
    return sum(squares(n))


STEPS = Steps()
first, second, third = (
    STEPS.add(Problem(solve, lambda rng: range(30))) for solve in (digits, squares, total)
)
