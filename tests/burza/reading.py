"""Read an explorer's panel as the reader does."""

import html
import re

import networkx as nx

from editorial_lib import burza


def pasted_tree(explorer):
    """The value of the As Python text, with the names that an exercise's cell imports."""
    source = re.search("<code.*?>(.*)</code>", explorer._status.value)[1]
    return eval(html.unescape(source), {"nx": nx, "burza": burza})
