"""The one visual style: a fixed-width picture, its colours, and graphs drawn on it."""

from editorial_lib.drawing.box import Box, Point
from editorial_lib.drawing.graphs import draw_edges, draw_paths, draw_vertices, fit, tree_layout
from editorial_lib.drawing.picture import Picture
