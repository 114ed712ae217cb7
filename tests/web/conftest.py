"""A server and a browser for each file of tests, and phones for each test."""

import pytest

from goblin_bluff.toolchain import system
from tests.support.servers import ServerProcess


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server") / "tables") as server:
        yield server


@pytest.fixture(scope="module")
def browser(needs):
    """Not for the whole session: while Playwright runs, no other test can start an event loop."""
    from playwright.sync_api import sync_playwright

    from tests.web.phone import launch

    needs(system.CHROMIUM)
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture
def phone(browser):
    """`phone(port)` makes one. The test fails if a page had an error or broke its policy."""
    from tests.web.phone import Phone

    made = []

    def make(*arguments, **traits):
        made.append(Phone(browser, *arguments, **traits))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [fault for each in made for fault in each.faults] == []
