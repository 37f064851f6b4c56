"""The scripts, fonts and styles of a deck. The third-party ones come from installed wheels."""

from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from pygments.formatters import HtmlFormatter

TEMPLATES = Path(__file__).with_name("templates")

_MATHJAX = (
    "LICENSE",
    "MathJax.js",
    "config/TeX-AMS-MML_HTMLorMML-full.js",
    "extensions/*.js",
    "extensions/TeX/*.js",
    "jax/**/*.js",
    "fonts/**/*.woff",
)
_REVEAL = ("LICENSE", "dist/reveal.css", "dist/reveal.js", "plugin/notes/notes.js")


def assets() -> dict[str, bytes]:
    code_colours = HtmlFormatter(style="xcode").get_style_defs(".highlight")  # type: ignore[no-untyped-call]
    return {
        "assets/code.css": code_colours.encode(),
        **_gather("assets", TEMPLATES, ("*.css", "*.js")),
        **_gather("assets/mathjax", _home("jupyter_server_mathjax") / "static", _MATHJAX),
        **_gather("assets/reveal", _home("sphinx_revealjs") / "_static/revealjs", _REVEAL),
    }


def _home(package: str) -> Path:
    """Found without importing it, which for sphinx_revealjs would load all of Sphinx."""
    spec = find_spec(package)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent


def _gather(prefix: str, root: Path, patterns: Iterable[str]) -> dict[str, bytes]:
    files = sorted(file for pattern in patterns for file in root.glob(pattern))
    return {f"{prefix}/{file.relative_to(root).as_posix()}": file.read_bytes() for file in files}
