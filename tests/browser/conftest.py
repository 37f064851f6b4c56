import pytest
from playwright.sync_api import expect

from tests.browser import driving

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with driving.chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    page = driving.new_page(browser)
    yield page
    page.evaluate("window.jupyterapp?.serviceManager.sessions.shutdownAll()")
    page.context.close()


@pytest.fixture(scope="session")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="session")
def lab(scratch):
    with driving.lab_server(scratch) as lab:
        yield lab


@pytest.fixture
def run(page, lab, scratch):
    """Runs cells in a new notebook, and returns its explorers."""

    def run(*cells, page=page):
        driving.run_cells(page, lab, scratch / "lessons", *cells)
        return driving.explorers(page)

    return run
