"""IDZToICE for the command line and the judge. Instances and answers are tuples of lines."""

from typing import Any

from editorial_lib.idz_to_ice import cases, referee, shrinking, solver
from editorial_lib.idz_to_ice.language import parse_ice, parse_idz, spell
from editorial_lib.idz_to_ice.shrinking import Lines
from editorial_lib.judge.problem import Problem, imported_when_called


def _write(lines: Lines) -> str:
    return "\n".join(lines) + "\n"


def _accept(answer: Any) -> Lines:
    return tuple(spell(parse_ice(answer)))


PROBLEM = Problem(
    solver.transform,
    cases.cases,
    time_limit=2,
    fault=lambda source, target: referee.fault(parse_idz(source), parse_ice(target)),
    draw=imported_when_called("editorial_lib.idz_to_ice.figures:report"),
    smaller=shrinking.smaller,
    tiny=cases.tiny,
    size=shrinking.size,
    arguments=lambda source: (list(source),),
    accept=_accept,
    write=_write,
    read=lambda text: tuple(spell(parse_idz(text))),
    write_answer=_write,
    read_answer=_accept,
)
