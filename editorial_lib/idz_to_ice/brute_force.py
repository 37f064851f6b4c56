"""The obvious translation: keep every value as it is, and do DEC by counting up again from 0."""

from itertools import accumulate

from editorial_lib.idz_to_ice.problem import Text
from editorial_lib.idz_to_ice.text import parse_idz


def recount(x: str, here: int = 0) -> list[str]:
    """Ten ICE instructions that do DEC x. P and Q are scratch registers, and Y is always 0."""
    return [
        "CLEAR P",
        f"EQUAL {x} Y {here + 10} {here + 2}",  # 0 stays 0
        "INC P",  # count P up to the old value
        f"EQUAL P {x} {here + 4} {here + 2}",
        f"CLEAR {x}",
        "CLEAR Q",
        "INC Q",  # count Q up to it too, with x one behind
        f"EQUAL Q P {here + 10} {here + 8}",
        f"INC {x}",
        f"EQUAL Y Y {here + 6} {here + 6}",
    ]


def transform_by_recounting(program: Text) -> list[str]:
    """A translation with the right results, in which lowering the value v takes 6v + 2 steps.

    >>> transform_by_recounting("INC C")
    ['INC C', 'EQUAL C Z 4 2', 'INC Z', 'EQUAL C Z 4 2']
    """
    source = parse_idz(program)
    start = list(accumulate((10 if op == "DEC" else 1 for op, *_ in source), initial=0))
    lines: list[str] = []
    for instruction in source:
        match instruction:
            case "INC", x:
                lines.append(f"INC {x}")
            case "DEC", x:
                lines += recount(x, len(lines))
            case "ZERO", x, u, v:
                lines.append(f"EQUAL {x} Y {start[u]} {start[v]}")
    test = f"EQUAL C Z {len(lines) + 3} {len(lines) + 1}"
    return [*lines, test, "INC Z", test]
