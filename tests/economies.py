"""Ways to leave out work whose result a test does not read."""

from contextlib import contextmanager
from dataclasses import replace
from weakref import WeakKeyDictionary

import pytest

from pnp.export.pdf import pdf
from pnp.kit import export
from pnp.playtest import search, timing
from pnp.press.paper import blank_like
from pnp.scene.shapes import Bitmap, Group, Patch, Use

_undrawn = WeakKeyDictionary()


@pytest.fixture
def rough_times(monkeypatch):
    """Every kit has its game timed, and a few games will do where the figure is not read."""
    monkeypatch.setattr(timing, "CLOSE", 0.8)
    monkeypatch.setattr(timing, "LITTLE_EFFORT", 0)


@pytest.fixture
def brief_playtests(monkeypatch):
    """Few games are watched move by move, or played at a report's other tables. As many as ever are timed."""
    monkeypatch.setattr("pnp.playtest.simulation.WATCHED_BUDGET", 2000)
    monkeypatch.setattr("pnp.design.report.CELL_BUDGET", 2000)


@pytest.fixture
def brief_searches(monkeypatch):
    """A board that is made to order is judged by a few games, so its time is not to be relied on."""
    budgets = {"GLANCE": 5000, "LOOK": 20_000, "FEWEST_GAMES": 10, "DOUBT": 0, "MOST_AT_A_LIMIT": 15}
    for name, value in budgets.items():
        monkeypatch.setattr(search, name, value)


@pytest.fixture
def brief_advice(monkeypatch):
    """Fewer games are played to say how long a long game is, and what would shorten it."""
    monkeypatch.setattr("pnp.inputs.time_checks.TO_SAY_HOW_LONG", 10_000)
    monkeypatch.setattr("pnp.inputs.long_games.RACING", 10_000)
    monkeypatch.setattr("pnp.inputs.long_games.TIMING", 5_000)


@pytest.fixture
def few_other_tables(monkeypatch):
    """A tuning also tells which other tables fit the board as it was, and here plays a game or two at each."""
    monkeypatch.setattr("pnp.design.tuning.TABLE_BUDGET", 1000)


@pytest.fixture
def coarse_exports(monkeypatch):
    """For a test of an export's files and words, since nearly all of its time goes on pixels."""
    monkeypatch.setattr("pnp.export.tabletop_simulator.MOST_PIXELS", 600)
    monkeypatch.setattr("pnp.export.tabletop_simulator.DIE_PIXELS", 150)
    monkeypatch.setattr("pnp.kit.services.uploads.DPI", 30)


@pytest.fixture
def coarse_pictures(monkeypatch, coarse_exports):
    """For a test that looks at no pixel of an export, a picture of faults or a comparison of pages."""
    monkeypatch.setattr("pnp.validation.fault_picture.PICTURE_PIXELS", 200)
    monkeypatch.setattr("pnp.export.page_diff.DPI", 25)


@contextmanager
def printing_only(*names):
    """A build lays out the whole kit as ever, but each of its other files gets one blank page."""
    document_pdf = export.document_pdf

    def if_wanted(kit, name, pages):
        return document_pdf(kit, name, pages if name in names else [blank_like(pages[0])])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(export, "document_pdf", if_wanted)
        yield


@pytest.fixture
def words_only(monkeypatch):
    """PDFs are written without shapes and pictures, for a test that reads only their words, sizes and bookmarks."""

    def undrawn(pages, *how, **more):
        return pdf(map(_without_shapes, pages), *how, **more)

    monkeypatch.setattr("pnp.export.pdf.pdf", undrawn)
    monkeypatch.setattr("pnp.export.formats.without_hidden_pixels", list)
    monkeypatch.delattr("pypdfium2.PdfPage.render")  # so that a test that looks at such a page fails


def _without_shapes(scene):
    if scene not in _undrawn:
        _undrawn[scene] = replace(scene, items=tuple(_words_in(scene.items)))
    return _undrawn[scene]


def _words_in(items):
    for item in items:
        if isinstance(item, Use):
            if (scene := _without_shapes(item.scene)).items:
                yield Use(scene, item.matrix)
        elif isinstance(item, Group) and not item.reads:
            if inside := tuple(_words_in(item.items)):
                yield item._replace(items=inside)
        elif not isinstance(item, Patch | Bitmap):
            yield item
