"""A lesson's closing list of its exercises, each with its latest verdict."""

from collections import Counter
from collections.abc import Mapping

from editorial_lib.lesson.exercise import Exercise

_WORDS = {
    "right": "✓ right",
    "wrong": "✗ wrong",
    "unfinished": "… unfinished",
    "blank": "· untried",
}
_UNCHECKED = "? not checked"


def show_standing(exercises: Mapping[str, Exercise | None]) -> None:
    """Print each title with its exercise's last verdict in this kernel. None stands for a proof.

    >>> even = Exercise(lambda answer: None)
    >>> even(2)
    Correct.
    >>> show_standing({"1. An even number": even, "2. Why it is even": None})
    ✓ right        1. An even number
    ? not checked  2. Why it is even (compare your answer with the solution)
    <BLANKLINE>
    Right: 1 of the 1 that can be checked.
    """
    for title, exercise in exercises.items():
        if exercise is None:
            print(f"{_UNCHECKED:15}{title} (compare your answer with the solution)")
        elif exercise.was_right and exercise.last != "right":
            print(f"{_WORDS[exercise.last]:15}{title} (an earlier answer was right)")
        else:
            print(f"{_WORDS[exercise.last]:15}{title}")
    outcomes = Counter(exercise.last for exercise in exercises.values() if exercise is not None)
    print(f"\nRight: {outcomes['right']} of the {outcomes.total()} that can be checked.")
