"""Blank cards that simulated children have filled in."""

import struct
import zlib
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image
from PIL.PngImagePlugin import putchunk

import pnp
from benchmarks import simulated_photos as simulated
from pnp.scanning.card.choices import rule_of, rules_among
from tests.helpers import write
from tests.scanning.photos import blank_cards, cards_photo, snap


def rules_in(scan):
    return [card.rule for card in scan.cards]


def save_black_png(name, side):
    """At one bit a pixel throughout, where Pillow would first fill a byte for each."""
    with open(name, "wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n")
        putchunk(file, b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
        putchunk(file, b"IDAT", zlib.compress(bytes((1 + side // 8) * side), 1))
        putchunk(file, b"IEND")


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "options",
    [
        {"language": "de", "theme": "copier", "is_photocopy": True},
        {"language": "fr", "paper": "letter", "card_size": "bridge"},
        {"language": "es", "card_size": "tarot"},
        {"card_size": "mini", "is_sideways": True},
        {"theme": "space"},
    ],
    ids=lambda options: "-".join(map(str, options.values())),
)
def test_a_blank_of_any_size_paper_and_language_is_read_with_no_options(options):
    rules = cards_photo(**options)
    scan = pnp.scan("photo.jpg", out="class")
    assert (sorted(rules_in(scan)), scan.findings) == (sorted(rules), [])


@pytest.mark.parametrize("how", ["ring", "tick", "cross", "colour"])
def test_a_choice_may_be_marked_in_four_ways_and_a_move_may_go_with_a_turn(how):
    paper = blank_cards(blanks=1)
    for word in ("Back", "4", "Miss a turn"):
        simulated.mark(paper, paper.find(word)[0], how, (simulated.PENCIL, 0.45, 0.35))
    assert rules_in(pnp.scan(snap(paper), out="class")) == ["Go back 4 spaces. Miss your next turn."]


def test_loose_cards_are_found_any_way_up_and_untouched_ones_are_skipped():
    paper = blank_cards(3, blanks=6)
    cards = simulated.fill_in_cards(paper, untouched=0.4, torn=0)
    paper.pixels = simulated.cut_out(paper, cards)
    scan, touched = pnp.scan(snap(paper), out="class"), [card.rule for card in cards if card.is_touched]
    assert sorted(rules_in(scan)) == sorted(touched) and scan.untouched == 6 - len(touched) > 0


def test_two_numbers_ringed_is_a_doubt_with_its_cut_out_and_no_rule():
    paper = blank_cards(blanks=1)
    for word in ("Ahead", "2", "5"):
        simulated.mark(paper, paper.find(word)[0], "ring", (simulated.BLACK, 0.5, 0))
    scan = pnp.scan(snap(paper), out="class")
    (found,), (doubt,) = scan.findings, scan.doubts
    assert (rules_in(scan), found.code, found.file) == ([None], "scan-doubtful", "photo.jpg")
    assert "Ahead, 2 and 5" in found.message and str(doubt.cut_out) in found.hint and doubt.cut_out.is_file()
    assert doubt.may_mean == ["Go ahead 2 spaces.", "Go ahead 5 spaces."]


@pytest.mark.parametrize(
    "choices", [[], ["ahead"], ["3"], ["ahead", "back", "3"], ["miss", "again"], ["2", "miss"]]
)
def test_choices_that_make_no_one_rule_make_none(choices):
    assert rule_of(choices) is None and len(list(rules_among(choices))) > 1


def test_a_face_has_the_childs_colours_on_white_and_no_thumb_table_or_time():
    paper = blank_cards(blanks=1)
    x, y = paper.find("Ahead")[0][:2]
    paper.draw([paper.oval(x + 13, y - 33, 8, 8)], (40, 90, 200), 1, 0, is_filled=True)
    paper.draw([[(x - 5, y - 20), (x + 30, y - 20)]], simulated.PENCIL, 0.45, 0.35)
    simulated.thumb(paper, x - 10, y - 51)
    exif, photo = Image.Exif(), Image.open(snap(paper))
    exif[0x0132], exif[0x010F] = "2026:05:04 10:11:12", "Phonemaker"
    photo.save("photo.jpg", exif=exif, quality=95)
    (card,) = pnp.scan("photo.jpg", out="class").cards
    face = np.asarray(Image.open(card.face)).astype(int)
    red, _, blue = face.reshape(-1, 3).T
    assert (blue > red + 90).mean() > 0.04 and (red > blue + 25).mean() < 0.001
    assert (face.min(axis=2) > 245).mean() > 0.85
    assert (face.max(axis=2) < 200).sum(axis=1)[len(face) * 6 // 10 :].max() > face.shape[1] / 3  # the pencil
    assert not any(word in data for data in files_in("class").values() for word in (b"2026", b"Phonemaker"))


def test_a_card_photographed_twice_is_one_card_and_a_second_run_only_adds(run):
    paper = blank_cards()
    rules = [card.rule for card in simulated.fill_in_cards(paper, untouched=0, torn=0)]
    snap(paper, "photos/a.jpg"), snap(paper, "photos/b.jpg")
    first = pnp.scan("photos", out="class")
    assert (rules_in(first), first.repeated) == (rules, 3)
    table = "face;count;rule\r\n" + "".join(f"cards/card-00{n}.jpg;2;back {n}\r\n" for n in (1, 2, 3))
    write("class/cards.csv", table.encode())
    before, more = files_in("class"), cards_photo("photos/c.jpg", seed=2)
    assert "Added 3 cards" in run("scan photos -o class").stdout
    after = files_in("class")
    added = "".join(f"cards/card-00{n}.jpg;;{rule}\r\n" for n, rule in enumerate(more, 4))
    assert after.pop(Path("class/cards.csv")) == before.pop(Path("class/cards.csv")) + added.encode()
    assert before.items() < after.items()


def test_a_pdf_that_was_shrunk_to_fit_is_read_page_by_page():
    papers = blank_cards(1), blank_cards(2)
    rules = [card.rule for paper in papers for card in simulated.fill_in_cards(paper, untouched=0, torn=0)]
    first, second = (Image.fromarray(cv2.resize(paper.pixels, None, fx=0.7, fy=0.7)) for paper in papers)
    first.save("scan.pdf", save_all=True, append_images=[second.rotate(180)], resolution=200)
    assert rules_in(pnp.scan("scan.pdf", out="class")) == rules


def test_bad_photos_are_findings_that_lose_none_of_the_others(run):
    cards_photo("photos/good.jpg")
    write("photos/cut.jpg", Path("photos/good.jpg").read_bytes()[:9000])
    write("photos/fake.pdf", b"%PDF-1.4 and no more")
    save_black_png("photos/huge.png", 20000)
    Image.new("RGB", (3, 2), "brown").save("photos/table.png")
    scan = pnp.scan("photos", "gone.jpg", out="class")
    assert {Path(found.file).name: found.code for found in scan.findings} == {
        "cut.jpg": "bad-file",
        "fake.pdf": "bad-file",
        "huge.png": "too-large",
        "table.png": "nothing-found",
        "gone.jpg": "bad-file",
    }
    assert len(scan.cards) == pnp.load("class/cards.csv").size == 3
    run("scan photos/table.png --as card -o none", status=1)
    assert not Path("none").exists()


def test_cards_on_plain_paper_are_cut_out_and_have_no_rule():
    paper, pieces = blank_cards(), []
    for color in simulated.OTHERS[:2]:
        paper.pixels = np.full((700, 500, 3), 255, np.uint8)
        simulated.doodle(paper, 30, 40, 40, [color])
        pieces.append(paper.pixels)
    paper.pixels = simulated.on_a_table(pieces, paper.chance, 2)
    scan = pnp.scan(snap(paper), out="class", kind="card")
    assert rules_in(scan) == [None, None]
    for card in scan.cards:
        face = np.asarray(Image.open(card.face))
        rim = np.concatenate([face[0], face[-1], face[:, 0], face[:, -1]])
        assert rim.min() > 225 and face.min() < 150
