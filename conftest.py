"""nbval compares only text. This makes it compare each cell's pictures with the stored ones too."""

import pytest
from nbval.plugin import IPyNbCell

from tests.baseline import picture_changes


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    result = yield
    if isinstance(item, IPyNbCell) and (changes := picture_changes(item.cell, item.test_outputs)):
        item.raise_cell_error("A picture differs from the stored one", "\n".join(changes))
    return result
