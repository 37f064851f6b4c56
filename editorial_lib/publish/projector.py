"""Prepare a lesson for Voila on a projector."""

from typing import Any

from nbconvert.preprocessors import Preprocessor
from nbformat.v4 import new_markdown_cell

from editorial_lib.publish.editions import without

STYLE = """<style>
body { --jp-content-font-size1: 22px; --jp-code-font-size: 17px; --jp-widgets-font-size: 17px; }
.explorer { --jp-widgets-font-size: 22px; --jp-widgets-inline-height: 40px; }
.explorer textarea, .explorer code { font-size: 19px; }
#rendered_cells .jp-Cell:not(:has(.explorer)) { max-width: 1100px; margin: auto; }
.jp-RenderedImage img { width: 1000px; }
</style>"""


class ForProjector(Preprocessor):
    """Large type, and no answer cells, since Voila has nowhere to type code."""

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        shown = without(nb, "answer")
        shown.cells.insert(0, new_markdown_cell(STYLE))
        return shown, resources
