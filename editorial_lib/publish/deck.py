"""A lesson as a reveal.js deck: the exported one, and the page that `present` brings to life."""

import re
from collections.abc import Collection, Mapping
from html import unescape
from typing import Any
from urllib.parse import unquote

import jinja2
from bs4 import BeautifulSoup
from nbconvert.filters import strip_ansi

from editorial_lib.outputs import LIVE_ONLY, WIDGET_VIEW
from editorial_lib.publish.assets import TEMPLATES, assets
from editorial_lib.publish.editions import tags
from editorial_lib.publish.lessons import title
from editorial_lib.publish.rendering import PICTURES, RICHEST_FIRST, highlighted, markdown
from editorial_lib.publish.slides import Slide, slides


def deck_files(lessons: Mapping[str, Any], linked: Mapping[str, bytes]) -> dict[str, bytes]:
    """A folder that holds STEM.html for each notebook, and all that those pages need."""
    pages = {
        f"{stem}.html": _link_decks(page(notebook, stem), lessons).encode()
        for stem, notebook in lessons.items()
    }
    return {**linked, **assets(), **pages}


def page(
    notebook: Any, stem: str, *, voila: Mapping[str, Any] | None = None, all_code: bool = False
) -> str:
    """With `voila`, the settings of Voila's script, widgets are live instead of still."""
    jinja = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATES), autoescape=True)
    jinja.filters |= {
        "markdown": _markdown,
        "code": highlighted,
        "plain": strip_ansi,
        "form": _form,
    }
    jinja.filters["whole"] = _whole
    jinja.tests["discussed_on"] = lambda cell, slide: all_code or _shows_code(cell, slide)
    jinja.globals |= {"LIVE_ONLY": LIVE_ONLY, "WIDGET_VIEW": WIDGET_VIEW, "voila": voila}
    template = jinja.get_template("deck.html.j2")
    return template.render(title=title(notebook) or stem, slides=slides(notebook))


def _link_decks(html: str, stems: Collection[str]) -> str:
    """A link to another lesson leads to its deck."""

    def relink(link: re.Match[str]) -> str:
        return f'href="{link[1]}.html"' if unquote(unescape(link[1])) in stems else link[0]

    return re.sub(r'href="(?:\./)?([^"/]+)\.ipynb(?:#[^"]*)?"', relink, html)


def _markdown(text: str, attachments: Mapping[str, Mapping[str, str]] | None = None) -> str:
    """With its pasted pictures. One that has gone must not stop a class."""

    def embed(link: re.Match[str]) -> str:
        forms = (attachments or {}).get(unquote(unescape(link[1])), {})
        return next((f'src="data:{kind};base64,{data}"' for kind, data in forms.items()), 'src=""')

    return re.sub(r"""src=["']attachment:(.*?)["'](?=[\s/>])""", embed, str(markdown(text)))


def _whole(html: str) -> str:
    """Balance the tags, or one stray </div> would spill a speaker's note onto the screen."""
    return str(BeautifulSoup(f"<div>{html}</div>", "html.parser"))


def _form(output: Any) -> str:
    """The media type in which to show an output, or "" if it has none that we know."""
    forms = (*RICHEST_FIRST, "text/plain")
    return next((form for form in forms if form in output.get("data", {})), "")


def _shows_code(cell: Any, slide: Slide) -> bool:
    """Code that just draws is left out, unless the slide's text speaks of a name that it sets."""
    drawn = {*PICTURES, "text/markdown", WIDGET_VIEW}
    if "show-code" in tags(cell) or all(drawn.isdisjoint(o.get("data", ())) for o in cell.outputs):
        return True
    text = " ".join(c.source for step in slide.steps for c in step if c.cell_type == "markdown")
    spoken = set(re.findall(r"`(\w+)[^`]*`", text))
    defines = re.search(r"(?m)^(?:def|class) ", cell.source)
    return bool(defines or spoken & set(re.findall(r"(?m)^(\w+) *=", cell.source)))
