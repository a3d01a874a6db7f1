"""The page's picture of a board, which is patched after each edit, against the board as it prints."""

import base64
import io
import json
import random

import numpy as np
import pytest
from PIL import Image

import pnp
from pnp.export.png import images
from pnp.inputs.inputs import Inputs
from pnp.studio.rendering.board_picture import REMEMBERED, BoardPainter
from tests.helpers import ROOT, draw_board, job, write

WIDTH = 800
POLICY = "default-src 'self'; img-src 'self' data: blob:"
ADD_PICTURE = """async width => {
  const { BoardPicture } = await import("/picture.js");
  const picture = new BoardPicture();
  picture.element.style.width = `${width}px`;
  document.body.append(picture.element);
  return picture;
}"""


class Picture:
    def __init__(self, page):
        self.handle = page.evaluate_handle(ADD_PICTURE, WIDTH)

    @property
    def shown(self):
        return self.handle.evaluate("picture => picture.shown")

    def show(self, update):
        self.handle.evaluate("(picture, update) => picture.show(JSON.parse(update))", json.dumps(update))
        return self

    def image(self):
        address = self.handle.evaluate("picture => picture.element.toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")


@pytest.fixture(scope="module")
def page(browser):
    def answer(route):
        if name := route.request.url.rpartition("/")[2]:
            route.fulfill(path=ROOT / "pnp/studio/page/board" / name)
        else:
            route.fulfill(
                content_type="text/html", body="<body>", headers={"Content-Security-Policy": POLICY}
            )

    with browser.new_page() as page:
        page.route("**/*", answer)
        page.goto("http://127.0.0.1/")
        yield page


def edits(name, count):
    """The scenes of a board whose jumps are moved, taken out and added."""
    board, look, chance = pnp.load(name), job().look, random.Random(2)
    for _ in range(count):
        yield draw_board(board, look).scene
        start, other, end = chance.choice(list(board.leads)), *chance.sample(range(2, board.size), 2)
        board = board.with_lead(start, None).with_lead(chance.choice([start, other]), end)


def difference(one, other):
    """The greatest, in any patch of 4 by 4 pixels, since two painters shade an edge differently."""
    return np.abs(np.asarray(one.reduce(4), dtype=int) - np.asarray(other.reduce(4))).max()


def printed(scene, width):
    return next(images([scene], 2 * width / scene.width * 25.4))


@pytest.mark.parametrize("name", ["jungle-treetops", "moose-standard"])
def test_after_many_edits_the_picture_is_that_of_the_last_board(page, name):
    painter, picture = BoardPainter(), Picture(page)
    for number, scene in enumerate(edits(name, 9)):
        update = painter.update(scene, picture.shown)
        if number % 4 != 2:  # some are never shown
            picture.show(update)
    whole = BoardPainter().update(scene, None)
    assert len(json.dumps(update)) < len(json.dumps(whole)) / 4
    assert difference(picture.image(), Picture(page).show(whole).image()) < 24


@pytest.mark.parametrize("theme", ["color", "low-ink"])
@pytest.mark.parametrize("board", ["game: jungle\nsquares: 30\nsnakes: {27: 9}", "game: moose\nlength: 30"])
def test_the_picture_is_the_board_as_it_prints(page, board, theme):
    Image.radial_gradient("L").convert("RGB").save("pet.jpg")
    write("board.yaml", board + "\ntitle: <b>Zoë & Иван</b>\nlabels: {5: {art: pet.jpg}, 8: Roar 🦁}")
    shop = job(theme=theme)
    scene = draw_board(Inputs(shop, ["board.yaml"]).boards[0], shop.look).scene
    image = Picture(page).show(BoardPainter().update(scene, None)).image()
    assert difference(image, printed(scene, WIDTH).resize(image.size, Image.Resampling.BOX)) < 64


def test_updates_that_were_asked_for_together_may_be_shown_in_turn(page):
    painter, picture = BoardPainter(), Picture(page)
    first, *later = edits("jungle-little", 4)
    picture.show(painter.update(first, None))
    for update in [painter.update(scene, picture.shown) for scene in later]:
        picture.show(update)
    assert (
        difference(picture.image(), Picture(page).show(BoardPainter().update(later[-1], None)).image()) < 24
    )


def test_an_enlarged_picture_is_painted_again_at_its_new_size(page):
    (scene,) = edits("jungle-little", 1)
    picture = Picture(page).show(BoardPainter().update(scene, None))
    picture.handle.evaluate("picture => { picture.element.style.width = '1200px' }")
    picture.handle.evaluate(
        "async ({ element }) => { while (element.width < 1200) await new Promise(requestAnimationFrame) }"
    )
    image = picture.image()
    assert difference(image, printed(scene, 1200).resize(image.size, Image.Resampling.BOX)) < 64


@pytest.mark.parametrize("shown", [None, "from another run", 7, ["a"], {"a": 1}])
def test_a_page_that_shows_something_unknown_is_sent_everything(shown):
    painter, (first, second) = BoardPainter(), edits("jungle-little", 2)
    painter.update(first, None)
    update = painter.update(second, shown)
    assert update["base"] is None
    assert len(update["parts"]) == len(BoardPainter().update(second, None)["parts"])


def test_a_painter_forgets_old_pictures():
    painter = BoardPainter()
    updates = [painter.update(scene, None) for scene in edits("jungle-treetops", REMEMBERED + 2)]
    assert len(painter._parts._known) <= len(updates[-1]["parts"])
    (scene,) = edits("jungle-little", 1)
    assert painter.update(scene, updates[0]["name"])["base"] is None
    assert painter.update(scene, updates[-1]["name"])["base"] == updates[-1]["name"]
