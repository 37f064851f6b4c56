"""What can be checked about a picture without eyes."""

import io
from itertools import combinations

from matplotlib.text import Text
from PIL import Image

from editorial_lib.drawing import theme

# What a reader may have set for their own plots.
THEIR_SETTINGS = {
    "axes.grid": True,
    "figure.constrained_layout.use": True,
    "font.weight": "bold",
    "hatch.linewidth": 4,
    "lines.markeredgewidth": 4,
    "lines.markersize": 20,
    "patch.linewidth": 4,
    "path.sketch": (1, 100, 2),
}


def _texts(picture):
    """Each visible text, with its size in points and its extent in inches."""
    yield from ((label.text, label.size, label.extent) for label in picture.lettering.labels)
    ticks = {
        text
        for axes in picture.axes
        for axis in (axes.xaxis, axes.yaxis)
        for text in axis.findobj(Text)
    }
    for text in picture.findobj(Text):
        if text not in ticks and text.get_visible() and text.get_text():
            extent = Text.get_window_extent(text).transformed(picture.dpi_scale_trans.inverted())
            yield text.get_text(), text.get_fontsize(), extent


def assert_on_white_paper(png):
    assert Image.open(io.BytesIO(png)).crop((0, 0, 1, 1)).convert("L").getpixel((0, 0)) == 255


def assert_legible(picture):
    """It is described, and no text is tiny, off the page, or on top of other text."""
    assert len(picture.description) >= 20, "the picture has no description"
    assert_on_white_paper(picture.png())
    texts = list(_texts(picture))
    for text, size, extent in texts:
        assert size >= theme.SMALL, f"{text!r} is too small"
        assert picture.bbox_inches.contains(*extent.p0), f"{text!r} leaves the page"
        assert picture.bbox_inches.contains(*extent.p1), f"{text!r} leaves the page"
    for (first, _, one), (second, _, other) in combinations(texts, 2):
        assert not one.fully_overlaps(other), f"{first!r} overlaps {second!r}"
