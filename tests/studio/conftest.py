import os
from collections import defaultdict
from pathlib import Path

import pytest
from flask import request

from pnp.inputs.sources import shipped_files
from pnp.options import Options
from pnp.scene.shapes import Scene
from pnp.studio.rendering.gallery import jpeg
from pnp.studio.routes import pictures, start
from pnp.studio.server import studio_server
from tests.helpers import write
from tests.studio.driving import BLANK, BoardTab, Served, Visit, on_the_last_port


@pytest.fixture(scope="session")
def shipped_entries():
    return {}


@pytest.fixture
def shared_shelf(monkeypatch, pytestconfig, shipped_entries):
    """Nearly every screen asks what ships, which each new server would read again."""
    listed = start._listed

    def recall(project, name, stamp):
        options = project.loaded().job.options
        if name not in shipped_files() or options not in (Options(), Options(theme="low-ink")):
            return listed(project, name, stamp)
        if (name, options.theme) not in shipped_entries:
            shipped_entries[name, options.theme] = listed(project, name, stamp)
        return shipped_entries[name, options.theme] | {"stamp": stamp}

    if not pytestconfig.getoption("--share-nothing"):
        monkeypatch.setattr(start, "_listed", recall)


@pytest.fixture
def blank_tiles(monkeypatch):
    """A page asks for a card's picture after each edit. Only an enlarged one, or a test's own, is drawn."""

    def picture(scene, width):
        is_tile = request.endpoint == "gallery.hung" and "width" in request.args and width < 1000
        return jpeg(Scene(scene.width, scene.height, ()) if is_tile else scene, width)

    if not os.environ.get("PNP_SCREENSHOTS"):
        monkeypatch.setattr(pictures, "jpeg", picture)


@pytest.fixture
def studio():
    """Of the test's own folder."""
    with Served(on_the_last_port(studio_server)) as served:
        yield served


@pytest.fixture(scope="session")
def spare_contexts():
    """They are kept by their options, with blank tabs, since a tab opens the studio far quicker the second time.

    What the studio stores in a browser is for one folder, so no test meets another's.
    """
    return defaultdict(list)


@pytest.fixture
def visit(browser, spare_contexts, rough_times, shared_shelf, blank_tiles):
    """Opens a tab, with a browser's own options. Any script error, or request to elsewhere, fails the test."""
    visits, borrowed = [], []

    def borrow(options):
        spare = spare_contexts[repr(sorted(options.items()))]
        context = spare.pop() if spare else browser.new_context(reduced_motion="reduce", **options)
        borrowed.append((spare, context))
        return context

    def visit(url, place="", *, beside=None, width=1360, height=900, color_scheme="light", **options):
        context = beside.page.context if beside else borrow(options)
        page = next((page for page in context.pages if page.url == BLANK), None) or context.new_page()
        page.bring_to_front()
        if page.viewport_size != (size := {"width": width, "height": height}):
            page.set_viewport_size(size)
        page.emulate_media(color_scheme=color_scheme)
        visits.append(Visit(page, url + place))
        return visits[-1]

    yield visit
    for number, each in enumerate(visits):
        if (folder := os.environ.get("PNP_SCREENSHOTS")) and each.page.url != BLANK:
            name = os.environ["PYTEST_CURRENT_TEST"].split("::")[1].split()[0]
            each.page.screenshot(path=Path(folder, f"{name}-{number}.png"))
        each.leave()
    for spare, context in reversed(borrowed):
        spare.append(context)
    assert [fault for each in visits for fault in each.faults] == []


@pytest.fixture
def low_ink():
    """Its boards have few shapes to send and to paint."""
    write("pnp.toml", 'theme = "low-ink"')


@pytest.fixture
def edit_board(studio, visit, low_ink):
    return lambda name="b.yaml", **options: BoardTab(visit(studio.url, f"#/board?name={name}", **options))
