"""IDZToICE for the command line and the judge. Instances and answers are tuples of lines."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from editorial_lib.idz_to_ice import cases, referee, shrinking
from editorial_lib.idz_to_ice.language import parse_ice, parse_idz, spell
from editorial_lib.idz_to_ice.mistakes import MISTAKES
from editorial_lib.idz_to_ice.shrinking import Lines
from editorial_lib.idz_to_ice.solver import transform
from editorial_lib.record import Problem

if TYPE_CHECKING:
    from editorial_lib.drawing import Picture


def _write(lines: Lines) -> str:
    return "\n".join(lines) + "\n"


def _accept(answer: Any) -> Lines:
    return tuple(spell(parse_ice(answer)))


def _draw(source: Lines, target: Lines | None) -> Picture:
    from editorial_lib.idz_to_ice import figures

    return figures.report(source, target)


PROBLEM: Problem[Lines, Lines] = Problem(
    solve=lambda source: tuple(transform(source)),
    read=lambda text: tuple(spell(parse_idz(text))),
    write=_write,
    read_answer=_accept,
    write_answer=_write,
    arguments=lambda source: (list(source),),
    write_arguments=lambda source: repr(list(source)),
    accept=_accept,
    time_limit=2,
    many_answers=True,
    cases=cases.cases,
    fault=lambda source, target: referee.fault(parse_idz(source), parse_ice(target)),
    draw=_draw,
    mistakes=MISTAKES,
    size=shrinking.size,
    tiny=cases.tiny,
    smaller=shrinking.smaller,
)
