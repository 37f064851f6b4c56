"""A lesson's exercises as their tags give them: the blank, its checks and the worked solution."""

import ast
import builtins
import re
import textwrap
from dataclasses import dataclass, field
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

from editorial_lib.publish.editions import tags

_NOT_CHECKS = {*dir(builtins), "display", "pprint"}


@dataclass
class Worked:
    task: Any  # the `exercise` cell above the answer, or None
    answer: Any
    solutions: list[Any] = field(default_factory=list)

    @property
    def code(self) -> str:
        """The solution's code cells and `python` blocks, or "" if the answer is not code."""
        if self.answer.cell_type != "code":
            return ""
        return "\n".join(block for cell in self.solutions for block in _blocks(cell))

    @property
    def checks(self) -> list[ast.Call]:
        """The answer cell's calls that are handed its answer, whether blank or filled in."""
        if self.answer.cell_type != "code":
            return []
        statements = parse(self.answer.source).body
        gaps = [each for each in statements if _has_gap(each)]
        blanks = {name for each in gaps or statements for name in _targets(each)}
        solving = {ast.unparse(call.func) for call in _calls(parse(self.code).body)}

        def is_check(call: ast.Call) -> bool:
            name = ast.unparse(call.func)
            handed = any(getattr(node, "id", "") in blanks for node in ast.walk(call.args[0]))
            known = not gaps and (name in solving or name.startswith("exercises."))
            return _has_gap(call) or (name not in blanks and (handed or known))

        return list(filter(is_check, _calls(statements)))

    @property
    def solved(self) -> str:
        """The solution's code, followed by any check that it does not call itself."""
        called = {ast.unparse(call.func) for call in _calls(parse(self.code).body)}
        rest = [ast.unparse(call) for call in self.checks if ast.unparse(call.func) not in called]
        return "\n".join([self.code, *rest]) if self.code else ""


def exercises(notebook: Any) -> list[Worked]:
    """One for each answer cell. Its solutions come after it, and before the next task or answer."""
    found: list[Worked] = []
    task = None
    for cell in notebook.cells:
        if "exercise" in tags(cell):
            task = cell
        if "answer" in tags(cell):
            found.append(Worked(task, cell))
        elif "solution" in tags(cell) and found and found[-1].task is task:
            found[-1].solutions.append(cell)
    return found


def parse(code: str) -> ast.Module:
    """A cell's code, magics and all. A syntax error is left for the kernel to report."""
    try:
        return ast.parse(TransformerManager().transform_cell(code))
    except SyntaxError:
        return ast.parse("")


def _blocks(cell: Any) -> list[str]:
    if cell.cell_type == "code":
        return [cell.source]
    blocks = re.findall(r"(?ims)^ *``` *(?:i?python3?|py) *\n(.*?)^ *```", cell.source)
    return [textwrap.dedent(block).rstrip() for block in blocks]


def _calls(statements: list[ast.stmt]) -> list[ast.Call]:
    values = [each.value for each in statements if isinstance(each, ast.Expr)]
    calls = [value for value in values if isinstance(value, ast.Call) and len(value.args) == 1]
    return [call for call in calls if ast.unparse(call.func) not in _NOT_CHECKS]


def _has_gap(code: ast.AST) -> bool:
    nodes = ast.walk(code)
    return any(isinstance(n, ast.Pass) or getattr(n, "value", None) is ... for n in nodes)


def _targets(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}
