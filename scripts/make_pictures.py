"""Take the manual's pictures from real pages and the running studio: python scripts/make_pictures.py"""

import io
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import Page, sync_playwright

import pnp

DOCS = Path(__file__).resolve().parent.parent / "docs"
HEIGHT, GAP, GROUND = 620, 14, "#e6e1d4"
PAGES = (("board", 0), ("cards", 1), ("rulebook", 0))
OUR_CARDS = """title,rule,text,art,author
Skate Park,forward 4,"Look, no hooves!",skateboard,Red table
Mud Bath,go back 2 and miss a turn,It seemed shallow.,moose tumble,Blue table
Pancake Day,everyone else goes back 1,They all stopped for a sniff.,pancakes,Green table
Snow Day,miss a go,No school for moose.,snowman,Blue table
Tailwind,roll again,Hold on to your antlers!,kite,Red table
Wrong Bus,swap places with the last player,This is not your stop.,bus,Green table
"""
OUR_BOARD = """name: Our Jungle
size: 6x6
elephants: 1
ladders: {3: 16, 12: 25, 21: 33}
snakes: {17: 5, 25: 12, 32: 20}
labels: {9: {text: Hop like a frog, art: frog}}
"""


def kit_pages(folder: Path) -> Iterator[Image.Image]:
    pnp.build("moose", out=folder, paper="a4", poster=True)
    for part, number in PAGES:
        with pypdfium2.PdfDocument(folder / "moose" / f"{part}.pdf") as document:
            yield document[number].render(2 * HEIGHT / document[number].get_height()).to_pil()


@contextmanager
def studio(folder: Path) -> Iterator[tuple[Page, str]]:
    command = [sys.executable, "-m", "pnp", "studio", "--no-open", str(folder)]
    with (
        sync_playwright() as playwright,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
    ):
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        try:
            assert server.stdout
            page = browser.new_page(viewport={"width": 1280, "height": 860})
            yield page, server.stdout.readline().strip()
        finally:
            server.terminate()


def screen(page: Page, address: str, sign_of_done: str) -> Image.Image:
    page.goto(address)
    page.wait_for_selector(sign_of_done)
    page.wait_for_timeout(8000)  # for the pictures and the playing time, which come in one by one
    return Image.open(io.BytesIO(page.screenshot()))


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    pictures = [each.resize((round(each.width * HEIGHT / each.height), HEIGHT)) for each in pictures]
    strip = Image.new("RGB", (sum(each.width + GAP for each in pictures) + GAP, HEIGHT + 2 * GAP), GROUND)
    x = GAP
    for picture in pictures:
        strip.paste(picture, (x, GAP))
        x += picture.width + GAP
    return strip


def save(picture: Image.Image, name: str) -> None:
    picture.convert("RGB").save(DOCS / name, quality=80, subsampling=0)


def main(folder: Path) -> None:
    ours = folder / "our-games"
    ours.mkdir()
    (ours / "our-cards.csv").write_text(OUR_CARDS, "utf-8")
    (ours / "our-jungle.yaml").write_text(OUR_BOARD, "utf-8")
    (ours / "pnp.toml").write_text('paper = "a4"\n', "utf-8")
    pnp.save("jungle-treetops", ours / "treetops.yaml")
    with studio(ours) as (page, address):
        drawing = screen(page, f"{address}#/board?name=treetops.yaml", "[data-square]")
        save(screen(page, f"{address}#/deck?name=our-cards.csv", "table"), "guides/class-cards.jpg")
        save(
            screen(page, f"{address}#/board?name=our-jungle.yaml", "[data-square]"), "guides/childs-board.jpg"
        )
        save(
            screen(page, f"{address}#/print?board=moose-standard", "[data-busy=false]"),
            "guides/print-a-copy.jpg",
        )
    save(side_by_side([*kit_pages(folder), drawing]), "pages.jpg")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
