"""Jupyter's dialect of Markdown, and code, as HTML: the same on a page and on a slide."""

from bs4 import BeautifulSoup, Comment
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp", "image/bmp")
RICHEST_FIRST = ("text/html", "text/markdown", "text/latex", *PICTURES)  # as JupyterLab ranks


class _Renderer(IPythonRenderer):
    def _embed_image_or_attachment(self, src: str) -> str:
        return src  # nbconvert misses those in <img>, and raises if one has gone


def fragment(html: str) -> BeautifulSoup:
    """Parsing a piece alone closes what it leaves open, so that it cannot swallow the next."""
    return BeautifulSoup(f"{html}\n", "html.parser")


def markdown(text: str) -> BeautifulSoup:
    """Links to attachments are left as they are."""
    renderer = _Renderer(escape=False, exclude_anchor_links=True)
    html = fragment(MarkdownWithMath(renderer).render(text))
    comments = html.find_all(string=lambda string: isinstance(string, Comment))
    for unseen in [*comments, *html.select("script, style")]:  # JupyterLab drops these too
        unseen.extract()
    for block in html.select("pre > code"):
        block.unwrap()
    return html


def highlighted(source: str) -> str:
    return highlight(source, get_lexer_by_name("python"), HtmlFormatter())
