"""A small course with everything that JupyterLab can put in a notebook, and awkward names."""

import base64
import io

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell
from PIL import Image


def picture(kind, colour):
    Image.new("RGB", (120, 40), colour).save(file := io.BytesIO(), kind)
    return file.getvalue()


def shown(data, metadata=None, source="draw()", tags=()):
    output = new_output("display_data", data, metadata=metadata or {})
    return new_code_cell(source, outputs=[output], metadata={"tags": list(tags)})


PNG = base64.b64encode(picture("png", "teal")).decode()
JPEG = base64.encodebytes(picture("jpeg", "orange")).decode()
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60"><circle r="50"/></svg>'
LINKED = {"pictures/a b.png": picture("png", "navy"), "pictures/c.svg": SVG.encode()}

_RICH = [
    new_markdown_cell("# Sets &lt;b&gt; & $x^2$\n\nSee [the proof](#1.-Why-it's-so?)."),
    new_markdown_cell(
        '![pasted](attachment:my%20é.png) <img src="attachment:my é.png" alt="resized" width=50>',
        attachments={"my é.png": {"image/png": PNG}},
    ),
    new_markdown_cell('![linked](pictures/a%20b.png) <img src="./pictures/c.svg" alt="by tag">'),
    shown({"image/png": PNG}, {"image/png": {"alt": 'a "teal" bar'}}),
    shown({"image/jpeg": JPEG, "text/plain": "an orange bar"}),
    new_markdown_cell("## Outputs\n\n</div></article> <details><summary>Left open"),
    shown({"image/svg+xml": SVG, "text/plain": "<IPython.core.display.SVG object>"}),
    shown({"text/html": rf"<table><tr><td>In HTML \(y\)<td>{'wide' * 40}</table>"}),
    shown({"text/latex": r"$\displaystyle \sum_{i<n} i$", "text/plain": "<IPython.Math>"}),
    shown({"text/markdown": "**In Markdown**", "text/plain": "<IPython.Markdown>"}),
    shown({"application/json": {"in": "JSON"}, "text/plain": "<IPython.JSON>"}),
    shown({"application/javascript": "1", "text/plain": "<IPython.Javascript>"}),
    new_code_cell("1", outputs=[new_output("stream", text="10%\r\x1b[1m<i>done</i>\x1b[0m\n")]),
    new_code_cell("1 / 0", outputs=[new_output("error", ename="Oops", evalue="by zero")]),
    new_raw_cell("<u>raw</u>"),
    new_markdown_cell("| In a table |\n|---|\n| $a_1 * b_1 * c$ |"),
    new_markdown_cell("<details><summary>Fold</summary>\n\n### Folded *away*\n\n</details>"),
    new_markdown_cell("Filler.\n\n" * 60 + "## 1. Why it's `so`?\n\n" + "Filler.\n\n" * 60),
    new_markdown_cell(r"The sum $\sum_k k$ of a quokka."),
]
LESSONS = {
    "rich": new_notebook(cells=_RICH),
    "Leçon #2, 50%": new_notebook(cells=[new_markdown_cell("[Back](rich.ipynb#1.-Why-it's-so?)")]),
    "search": new_notebook(cells=[new_markdown_cell("# Binary search")]),
}
INDEX = new_notebook(cells=[new_markdown_cell("# A course\n\n[Go](Leçon%20%232,%2050%25.ipynb)")])
