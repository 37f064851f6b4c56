"""The exported folder, opened from file:// with the network blocked."""

import pytest

from editorial_lib.publish import lessons
from tests.browser.driving import RAW_TEX, open_export

pytestmark = pytest.mark.browser
STEMS = [path.stem for path in lessons.paths()]
PAGES = ["index"] + [f"{folder}{stem}" for folder in ("", "handouts/", "keys/") for stem in STEMS]


def assert_whole(page):
    assert page.locator("body").evaluate(RAW_TEX) == []
    assert page.evaluate("[...document.images].every(image => image.naturalWidth && image.alt)")
    assert page.troubles == []


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_whole_and_fits_a_phone(page, site, name):
    page.set_viewport_size({"width": 375, "height": 700})
    open_export(page, site / f"{name}.html")
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert_whole(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
