"""Finding a picture, and cropping a photo."""

import base64
import re
import zlib
from pathlib import Path
from urllib.parse import quote

import numpy as np
import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect

from tests.helpers import images, tiny, write
from tests.illustration.printed_art import saved
from tests.pictures.test_photos import HEIC

PINK, CYAN = (255, 0, 255), (0, 255, 255)  # which nothing of pnp's own is


def wide_photo(path):
    """Its left half is cyan, and its right half pink."""
    image = Image.new("RGB", (1800, 600), CYAN)
    image.paste(PINK, (900, 0, 1800, 600))
    return write(path, saved(image))


def share_of(color, image):
    return (np.abs(np.asarray(image.convert("RGB"), int) - color).max(axis=2) < 30).mean()


def crop(studio, name, frame):
    return studio.ask("/api/pictures/crop?for=d.csv", {"name": name, "frame": frame})


def about(studio, name):
    return studio.ask("/api/pictures/about?for=d.csv", {"name": name}).json


def tiny_print():
    """Look and print, with a kit that is quick to lay out."""
    _, board, _, deck = tiny("moose").split()
    return f"#/print?board={board}&deck={deck}"


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def frame_in(path):
    return [int(edge) for edge in re.search(r"-crop-([\d-]+)\.", Path(path).read_text())[1].split("-")]


def test_a_copy_is_upright_and_has_the_frames_pixels_and_nothing_else(studio):
    noise = Image.fromarray(np.random.default_rng(1).integers(0, 256, (40, 60, 4), np.uint8))
    for orientation in range(1, 9):
        exif = Image.Exif()
        exif.update({0x0112: orientation, 0x010F: "Secret Camera"})
        original = saved(noise, exif=exif)
        upright = ImageOps.exif_transpose(Image.open(name := write(f"a{orientation}.png", original)))
        assert about(studio, str(name))["photo"]["size"] == list(upright.size)
        with Image.open(crop(studio, str(name), [3, 5, 20, 38]).json["name"]) as copy:
            assert (copy.tobytes(), copy.info) == (upright.crop((3, 5, 20, 38)).tobytes(), {})
        assert Path(name).read_bytes() == original


def test_a_phones_photos_are_cropped_to_plain_jpegs(studio):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Secret Camera"})
    write("a.jpg", saved(Image.open(wide_photo("a.png")), "JPEG", exif=exif, comment="Secret", xmp=b"Secret"))
    name = crop(studio, "a.jpg", [0, 920, 600, 1800]).json["name"]
    with Image.open(name) as copy:
        assert (copy.format, copy.size, share_of(PINK, copy)) == ("JPEG", (600, 880), 1)
        assert [marker for marker, _ in copy.applist] == ["APP0"]
    write("b.HEIC", zlib.decompress(base64.b64decode(HEIC)))
    with Image.open(crop(studio, "b.HEIC", [26, 2, 46, 30]).json["name"]) as copy:
        assert copy.size == (20, 28)
        assert share_of((217, 42, 52), copy) > 0.9


def test_a_copy_leads_back_to_its_original_and_a_bad_frame_is_refused(studio):
    wide_photo("a.png")
    name = crop(studio, "a.png", [10, 20, 500, 400]).json["name"]
    assert crop(studio, "a.png", [10, 20, 500, 400]).json["name"] == name
    assert about(studio, name)["photo"] == {
        "name": "a.png",
        "size": [1800, 600],
        "frame": [10, 20, 500, 400],
        "shapes": [],
    }
    for frame in ([0, 0, 1801, 600], [5, 5, 5, 9], [-1, 0, 9, 9], [0.5, 0, 9, 9], None):
        assert 400 <= crop(studio, "a.png", frame).status < 500
    for other in ("frog", "../a.png", "gone.png"):
        assert 400 <= crop(studio, other, [0, 0, 9, 9]).status < 500
    Path("a.png").unlink()
    assert about(studio, name)["photo"]["size"] == [490, 380]
    assert [str(path) for path in Path().glob("*.png")] == [name]


def test_a_photo_is_cropped_by_mouse_then_by_keys_and_the_card_prints_the_crop(studio, visit, run):
    write("d.csv", "title,rule\nOur dog,go ahead 2\n")
    tab = visit(studio.url, "#/deck?name=d.csv")
    page = tab.page
    page.get_by_label("Picture of card 1").click()
    with page.expect_file_chooser() as chooser:
        tab.button("Use a photo").click()
    assert chooser.value.element.evaluate("(input) => input.isConnected")
    chooser.value.set_files(wide_photo("desktop/dog.png"))
    expect(tab.button("Fills the card")).to_have_attribute("aria-pressed", "true")
    tab.check_access()
    x, y = middle(page.get_by_label("The frame"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 600, y + 40, steps=3)
    page.mouse.up()
    tab.button("Use this crop").click()
    expect(page.get_by_label("Picture of card 1")).to_have_accessible_name(re.compile("-0-1800-600"))
    tab.saved()
    left, *_ = frame_in("d.csv")
    run("cards d.csv -o cards.pdf")
    sheet = images("cards.pdf")[0]
    assert share_of(CYAN, sheet) == 0
    assert share_of(PINK, sheet) * 210 * 297 > 2300  # square millimetres: a snapshot has under 2,000

    page.get_by_label("Picture of card 1").press("Enter")
    tab.button("Crop it").press("Enter")
    expect(page.get_by_label("The frame")).to_be_focused()
    for key in ("ArrowLeft", "Shift+ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_label("Picture of card 1")).to_have_accessible_name(re.compile("-582.png"))
    tab.saved()
    again = frame_in("d.csv")
    assert (again[0] + again[2]) / 2 == pytest.approx((left + 1800) / 2 - 18, abs=1)
    expect(page.get_by_label("Picture of card 1")).to_be_focused()


@pytest.mark.parametrize(("width", "height"), [(360, 600), (768, 1024)])
def test_a_dropped_portrait_is_cropped_by_touch(studio, visit, low_ink, width, height):
    tab = visit(studio.url, tiny_print(), width=width, height=height, has_touch=True, is_mobile=True)
    page, touch = tab.page, tab.page.context.new_cdp_session(tab.page)
    tab.fold("Names and photos").tap()
    tab.drop(tab.button("Picture of player 1"), wide_photo("desktop/ann.png"))
    tab.button("Crop it").tap()
    expect(page.locator(".crop-measure")).to_have_text("600 × 600 pixels")
    tab.check_access()
    x, y = middle(page.locator('[data-grip="se"]'))
    scale = page.locator(".crop-photo").bounding_box()["width"] / 1800
    for kind, way in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        point = {"x": x - 200 * scale * way, "y": y - 200 * scale * way}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(tab.button("Use this crop")).to_be_in_viewport(ratio=1)
    tab.button("Use this crop").tap()
    expect(tab.button("Picture of player 1")).to_have_accessible_name(re.compile("-crop-"))
    tab.saved()
    assert frame_in("my-theme.yaml") == pytest.approx([600, 0, 1000, 400], abs=3)


def test_several_photos_go_to_the_following_players_and_none_is_lost_unsaid(studio, visit, low_ink):
    tab = visit(studio.url, tiny_print())
    tab.fold("Names and photos").click()
    transfer = tab.page.evaluate_handle(
        """(bytes) => {
          const transfer = new DataTransfer();
          for (const name of "abc") transfer.items.add(new File([Uint8Array.from(bytes)], `${name}.png`));
          return transfer;
        }""",
        list(saved(Image.new("RGB", (300, 400), PINK))),
    )
    tab.button("Picture of player 5").dispatch_event("drop", {"dataTransfer": transfer})
    expect(tab.page.locator(".notice")).to_contain_text("Only 2 files fit here, so c.png was left out.")
    expect(tab.button("Picture of player 5: pictures/a.png")).to_be_visible()
    expect(tab.button("Picture of player 6: pictures/b.png")).to_be_visible()


@pytest.mark.parametrize(
    ("words", "first"),
    [("a rainbow unicorn", {"rainbow", "unicorn"}), ("Two rockets!", {"rocket"}), ("unicron", {"unicorn"})],
)
def test_a_phrase_finds_its_things(studio, words, first):
    assert first <= set(studio.ask(f"/api/pictures?like={quote(words)}").json["names"][:2])


def test_the_search_starts_from_the_row_and_a_near_name_can_be_pressed(studio, visit):
    write(
        "d.csv",
        "title,rule,art\nPizza night,go back 1,\nMagic,go back 1,a rainbow unicorn\nXqzzy,go back 1,\n",
    )
    tab = visit(studio.url, "#/deck?name=d.csv")
    for card, words, found in (
        (1, "Pizza night", "pizza"),
        (2, "a rainbow unicorn", "unicorn"),
        (3, "", "badger"),
    ):
        tab.page.get_by_label(f"Picture of card {card}").click()
        expect(tab.button(found, exact=True)).to_be_visible()
        expect(tab.page.get_by_label("Search the pictures")).to_have_value(words)
        tab.button("Close", exact=True).click()
    tab.page.locator(".verdict").click()
    tab.button('Use "unicorn"').click()
    expect(tab.page.get_by_label("Picture of card 2: unicorn")).to_be_visible()
    tab.saved()
    assert "Magic,go back 1,unicorn\n" in Path("d.csv").read_text()
