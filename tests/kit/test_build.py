import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pypdf
import pytest
from PIL import Image

import pnp
from pnp.export.png import images as rendered
from pnp.inputs.inputs import Inputs
from tests.helpers import (
    ROOT,
    draw_board,
    found_at,
    images,
    ink_margin,
    job,
    sizes,
    stored,
    texts,
    tiny,
    write,
)

PARTS = {"moose": ["board", "cards", "pieces", "rulebook"], "jungle": ["board", "pieces", "rulebook"]}


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_both_kits(paper, size, run):
    run(f"build --paper {paper}")
    printed = {}
    for game, parts in PARTS.items():
        folder, kit = Path("out", game), f"out/{game}/kit.pdf"
        assert {path.stem for path in folder.iterdir()} == {
            *parts,
            "kit",
            "box",
            *["backs"] * (game == "moose"),
        }
        for path in folder.iterdir():
            assert set(sizes(path)) == {size}
            fonts = stored(path, "/Font", "/Image")  # an image would have no descriptor
            assert fonts and all("/FontFile2" in font.get("/FontDescriptor", ()) for font in fonts)
            assert pypdf.PdfReader(path).root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
        guide, *rest = texts(kit)
        printed[game] = {part: texts(folder / f"{part}.pdf") for part in parts}
        assert rest == [page for pages in printed[game].values() for page in pages]
        assert all(words in guide for words in ("2–5 Board", "Playing tonight?", "100 mm", "made with pnp"))
        assert all(ink_margin(page, 100) > 6.35 - 0.3 for page in images(kit, 100))
        assert not any("OpenMoji" in page for page in (guide, *rest, *texts(folder / "box.pdf")))
        assert Path(kit).stat().st_size < 2_000_000
        titles = [entry.title for entry in pypdf.PdfReader(kit).outline if not isinstance(entry, list)]
        assert titles == ["Printing and assembly", *map(str.capitalize, parts)]
    assert " ".join(printed["moose"]["cards"]).count("Make Your Own Mayhem!") == 6
    assert texts("out/moose/backs.pdf")[0].count("MOOSE") == 9


def test_the_same_input_gives_the_same_bytes_in_any_process(run):
    """This process has a random hash seed, and has drawn much else. The other has neither."""
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    for line in ("build -o {}", "board moose-lakeside --poster -o {}/b.svg"):
        command = [sys.executable, "-m", "pnp", *line.format(1).split()]
        subprocess.run(command, env=environment, check=True, capture_output=True)
        run(line.format(2))
    one, two = (
        {path.relative_to(name): path.read_bytes() for path in Path(name).rglob("*.*")} for name in "12"
    )
    assert len(one) == 13 and one == two


def test_nothing_is_rendered_from_a_file_with_errors(run):
    result = run(
        f"build moose jungle --board {write('b.yaml', 'size: 30' + chr(10) + 'jumps: {5: 9, 9: 5}')}", 1
    )
    assert "b.yaml:2:15: error[jump-loop]" in result.stderr
    assert not Path("out").exists()


@pytest.mark.usefixtures("words_only")
def test_the_game_follows_from_the_files(run):
    run("build --deck campsite --deck snow-day --quick")
    assert os.listdir("out") == ["moose"]
    assert "not for jungle" in run("build jungle --board moose-short", 2).stderr
    assert "a deck, not a board" in run("build --board standard", 1).stderr


@pytest.mark.parametrize("edge", ["long-edge", "short-edge"])
@pytest.mark.parametrize("booklet", ["", "--booklet"])
@pytest.mark.usefixtures("words_only")
def test_in_a_duplex_kit_every_part_starts_a_sheet_and_nothing_is_behind_tiles_or_pieces(edge, booklet, run):
    run(f"build {tiny('moose')} --blanks 9 --backs {edge} {booklet} --theme low-ink")
    reader, pages = pypdf.PdfReader("out/moose/kit.pdf"), texts("out/moose/kit.pdf")
    starts = {
        e.title: reader.get_destination_page_number(e) for e in reader.outline if not isinstance(e, list)
    }
    assert all(start % 2 == 0 for start in starts.values()) and len(pages) % 2 == 0
    glued = [*range(0, starts["Cards"], 2), *range(starts["Pieces"], starts["Rulebook"], 2)]
    assert all(pages[front] and not pages[front + 1] for front in glued)
    assert all("MOOSE" in pages[back] for back in range(starts["Cards"] + 1, starts["Pieces"], 2))
    assert f"{starts['Cards'] + 1}–{starts['Pieces']} Cards" in pages[0]
    assert set(sizes("out/moose/kit.pdf")) == {(210, 297)}
    if not booklet:  # the rulebook's second page must come out the right way up
        assert (found_at("out/moose/kit.pdf", "The race")[starts["Rulebook"] + 1][0][1] < 100) == (
            edge == "long-edge"
        )


def test_a_faulty_board_can_be_pictured(run):
    write("b.yaml", "size: 30\njumps: {5: 20, 20: 5, 7: 44, 16: 16}")
    run("validate b.yaml --picture p.pdf", 1)
    assert "5 → 20 → 5" in texts("p.pdf")[0] and "off-board" in texts("p.pdf")[0]
    board = np.asarray(images("p.pdf", 25.4)[0])[:523]
    assert (
        np.abs(board.astype(int) - (208, 2, 27)).sum(axis=2) < 30
    ).sum() > 600  # rings round three squares
    run(f"validate {write('m.yaml', 'map: Sooooo.oF')} --picture m.png", 1)
    with Image.open("m.png") as picture:
        assert picture.height == 2400


def reference_scene(name):
    shop = job(theme="low-ink" if name.endswith("low-ink") else "color")
    if name.startswith("card"):
        inputs = Inputs(shop, ["standard"])
        return inputs.press.frames.back if name == "card-back" else inputs.press.face(inputs.deck.cards[17])
    return draw_board(pnp.load(name), shop.look).scene


@pytest.mark.parametrize("name", ["jungle-classic", "moose-standard", "card", "card-low-ink", "card-back"])
def test_pages_look_as_they_did(name, request):
    scene, path = reference_scene(name), ROOT / "tests" / "reference" / f"{name}.png"
    image = next(rendered([scene], 720 / scene.height * 25.4)).reduce(3)
    if request.config.getoption("--renew-references"):
        image.save(path, optimize=True)
    with Image.open(path) as reference:
        difference = np.abs(np.asarray(image, dtype=int) - np.asarray(reference)).max(axis=2)
    assert (difference > 40).mean() < 0.003, "if the change is meant: pytest -k look_as --renew-references"
