"""Show the library's real source in a lesson, so that the page cannot drift from the code."""

import inspect
import re
import textwrap
from typing import Any

from IPython.display import display


def listing(definition: Any) -> str:
    """The source of a function or class, without its guard or the rest of its docstring."""
    source = re.sub(r"\A@guarded\(.*\n", "", textwrap.dedent(inspect.getsource(definition)))
    return re.sub(r'"""(.*?)"""', _first_paragraph, source, flags=re.DOTALL).rstrip()


def _first_paragraph(docstring: re.Match[str]) -> str:
    return '"""' + docstring[1].split("\n\n")[0] + '"""'


def show_source(*definitions: Any) -> None:
    """Display the definitions as highlighted code."""
    code = "\n\n\n".join(map(listing, definitions))
    display({"text/markdown": f"```python\n{code}\n```", "text/plain": code}, raw=True)
