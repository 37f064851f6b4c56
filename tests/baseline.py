"""Compare a cell's fresh pictures with those stored in the notebook, which are the baseline."""

import base64
import io

import numpy as np
from PIL import Image, ImageFilter

SHADE = 24  # of 255; the palette of 256 colours can move a pixel by less
SPECKS = 8  # pixels; one changed digit of the smallest type has more


def picture_changes(cell, fresh_outputs):
    """A sentence for each picture that differs visibly."""
    stored, fresh = _pictures(cell.outputs), _pictures(fresh_outputs)
    if len(stored) != len(fresh):
        return [f"The cell stores {len(stored)} pictures, but now draws {len(fresh)}."]
    changes = map(visible_change, stored, fresh)
    return [f"Picture {n} {change}." for n, change in enumerate(changes, start=1) if change]


def _pictures(outputs):
    found = (output.get("data", {}).get("image/png") for output in outputs)
    return [base64.b64decode(png) for png in found if png]


def visible_change(old_png, new_png):
    old, new = (Image.open(io.BytesIO(png)).convert("RGB") for png in (old_png, new_png))
    if old.size != new.size:
        return f"was {old.size} pixels, and is now {new.size}"
    if old == new:
        return None
    rows, columns = np.nonzero(_unexplained(old, new) | _unexplained(new, old))
    if len(rows) <= SPECKS:
        return None
    corners = f"({columns.min()}, {rows.min()}) and ({columns.max()}, {rows.max()})"
    return f"differs in {len(rows):,} pixels, between {corners}"


def _unexplained(image, other):
    """The pixels that no shift of `other` by one pixel, and no smoothing of it, accounts for."""
    low, high = (other.filter(kind(3)) for kind in (ImageFilter.MinFilter, ImageFilter.MaxFilter))
    pixels, low, high = (np.asarray(each, dtype=int) for each in (image, low, high))
    return ((pixels < low - SHADE) | (pixels > high + SHADE)).any(axis=2)
