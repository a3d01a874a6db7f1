import os
from pathlib import Path

import pytest

from pnp.studio.server import studio_server
from tests.studio.driving import BoardTab, Served, Visit


@pytest.fixture
def studio():
    """Of the test's own folder."""
    with Served(studio_server(0)) as served:
        yield served


@pytest.fixture
def visit(browser):
    """Opens a tab, with a browser's own options. Any script error, or request to elsewhere, fails the test."""
    contexts, visits = [], []

    def visit(url, place="", *, beside=None, width=1360, height=900, **options):
        if not beside:
            contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        visits.append(Visit(beside.page.context if beside else contexts[-1], url + place))
        return visits[-1]

    yield visit
    for number, each in enumerate(visits):
        if (folder := os.environ.get("PNP_SCREENSHOTS")) and not each.page.is_closed():
            name = os.environ["PYTEST_CURRENT_TEST"].split("::")[1].split()[0]
            each.page.screenshot(path=Path(folder, f"{name}-{number}.png"))
    for context in contexts:
        context.close()
    assert [fault for each in visits for fault in each.faults] == []


@pytest.fixture
def edit_board(studio, visit):
    return lambda name="b.yaml", **options: BoardTab(visit(studio.url, f"#/board?name={name}", **options))
