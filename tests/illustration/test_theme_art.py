import io
from pathlib import Path

import pytest
from PIL import Image

import pnp
from pnp.illustration import drawings
from pnp.scene.outlines import bounds, flattened, transformed
from pnp.scene.shapes import Bitmap, Patch
from tests.economies import printing_only
from tests.helpers import TINY_DECK, TINY_TRAIL, job, leaves

PINK = "#ff00aa"
DOT = f'<circle cx="30" cy="30" r="10" fill="{PINK}"/>'


def svg(inside, root='viewBox="0 0 100 100"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {root}>\n{inside}\n</svg>"


def holding(link, more=""):
    return svg(f'<image href="{link}" width="50" height="50" {more}/>')


def png(size=(300, 300), figure=(100, 50, 200, 250)):
    image, file = Image.new("RGBA", size), io.BytesIO()
    image.paste(PINK, figure)
    image.save(file, "PNG")
    return file.getvalue()


def theme(files, more=""):
    for name, data in {"../theme.yaml": f"art: art\n{more}", **files}.items():
        Path("mine/art").mkdir(parents=True, exist_ok=True)
        (path := Path("mine/art", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return "mine"


def look_of(files, more=""):
    return job(theme=theme(files, more)).look


def patches(scene):
    return [
        item._replace(outline=transformed(item.outline, matrix))
        for item, matrix, *_ in leaves(scene.items)
        if isinstance(item, Patch)
    ]


def fills(scene):
    return {patch.fill for patch in patches(scene)}


def test_copies_of_drawings_print_as_the_drawings_do():
    written = pnp.new_art("moose/stand", "settings/meadow", "spruce", out="mine/art")
    assert Path("mine/art/moose/heads/happy.svg") in written
    ours, theirs = job().look, look_of({})
    assert len(theirs.own_drawings) == len(written) and not theirs.findings
    for name in theirs.own_drawings:
        assert patches(drawings.drawing(theirs, name)) == patches(drawings.drawing(ours, name))


def test_copying_spares_what_was_edited():
    theme({"moose/heads/happy.png": png(), "trail/fir.svg": svg(DOT)})
    assert pnp.new_art("moose/stand", out="mine/art") == [Path("mine/art/moose/stand.svg")]
    with pytest.raises(pnp.FileError, match="already exists"):
        pnp.new_art("trail", out="mine/art")
    with pytest.raises(pnp.OptionError, match="trail/spruce"):
        pnp.drawings("trail/spruse")


def test_a_replacement_shows_inside_other_drawings():
    look = look_of({"Moose/Heads/Afraid.SVG": svg(DOT)})
    assert PINK in fills(drawings.drawing(look, "moose/gallop", head="moose/heads/afraid"))
    assert PINK not in fills(drawings.drawing(job().look, "moose/gallop", head="moose/heads/afraid"))


def test_any_svg_stands_on_the_same_ground():
    scene, room = (
        drawings.drawing(look_of({"trail/fir.svg": svg(DOT)}), "trail/fir"),
        drawings.shipped_box("trail/fir"),
    )
    assert (scene.width, scene.height) == room[2:]
    expected = (0, room.height - room.width, room.width, room.width)
    assert tuple(bounds(flattened(patches(scene)[0].outline))) == pytest.approx(expected, abs=0.1)


def test_a_png_stands_on_its_feet_and_not_on_its_margin():
    scene = drawings.drawing(look_of({"moose/stand.png": png()}), "moose/stand")
    ((bitmap, matrix, *_),) = leaves(scene.items)
    assert matrix[5] + matrix[3] * bitmap.height * 250 / 300 == pytest.approx(scene.height, abs=1)


def test_the_themes_colours_outlast_an_editor():
    resaved = svg(
        '<defs><linearGradient id="fur"><stop style="stop-color:#96603a"/></linearGradient>'
        '<linearGradient id="linearGradient7" xlink:href="#fur"/></defs>'
        '<path d="m 0,0 h 9 v 9 z" style="opacity:1;fill:url(#linearGradient7);stroke:none;stroke-width:2px"/>'
        '<rect width="9" height="9" style="fill:red;display:none"/>'
    )
    look = look_of({"trail/fir.svg": resaved}, f'colors: {{fur: "{PINK}"}}')
    assert fills(drawings.drawing(look, "trail/fir")) == {PINK}


def test_they_also_paint_a_drawing_that_has_more_than_the_house_format():
    inside = '<rect width="100" height="100" fill="url(#fur)"/><text y="9">Hi</text>'
    inside += '<image href="../moose/stand.svg" x="50" width="50" height="50"/>'
    look = look_of(
        {"trail/fir.svg": svg(inside), "moose/heads/happy.png": png()}, f'colors: {{fur: "{PINK}"}}'
    )
    ((bitmap, *_),) = leaves(drawings.drawing(look, "trail/fir").items)
    assert isinstance(bitmap, Bitmap)
    image = Image.open(io.BytesIO(bitmap.data)).convert("RGB")
    assert image.getpixel((9, image.height - 9)) == pytest.approx((255, 0, 170), abs=4)


def test_a_head_may_hold_a_body():
    look = look_of({"moose/heads/afraid.svg": holding("../stand.svg")})
    assert fills(drawings.drawing(look, "moose/stand", head="moose/heads/afraid"))


def test_new_files_add_names_for_cards():
    deck = [{"title": "Lift Off", "art": "space buggy", "scene": "Red Planet"}]
    assert [found.code for found in pnp.validate(deck)].count("missing-art") == 2
    mine = theme({"props/space_buggy.svg": svg(DOT), "settings/red-planet.png": png()})
    assert "missing-art" not in [found.code for found in pnp.validate(deck, theme=mine)]


@pytest.mark.parametrize("replacement", [svg(""), svg(DOT)], ids=["empty", "dot"])
@printing_only("kit", "backs", "box")  # kit.pdf has the pages of the other files
def test_kits_print_with_every_drawing_replaced(replacement, rough_times):
    mine = theme({f"{name}.svg": replacement for name in pnp.drawings()})
    pnp.build(out="out", theme=mine)
    assert Path("out/moose/kit.pdf").is_file() and Path("out/jungle/kit.pdf").is_file()
    assert fills(drawings.drawing(job(theme=mine).look, "stories/moose-sings")) <= {PINK}


MANY = "".join('<image href="{0}.svg" width="9" height="9"/>' for _ in range(50))


@pytest.mark.parametrize(
    ("data", "others", "line", "words"),
    [
        (svg("<g>"), {}, 3, "damaged"),
        (b"\x89PNG and no more", {}, None, "damaged"),
        (svg(" " * 2_200_000), {}, None, "over 2 MB"),
        (svg('<path d="M0 0h9v9" fill="url(#furr)"/>'), {}, 2, "did you mean fur?"),
        (svg('<path d="M0 0h9v9" style="stroke:fur-300-white"/>'), {}, 2, "no colour"),
        (holding("bush.svg", 'data-swap="leaf: grene"'), {}, 2, "no colour"),
        (svg(DOT, 'data-shadow="murk"'), {}, 1, "no colour"),
        (holding("../../theme.svg"), {}, 2, "outside"),
        (holding("spruse.svg"), {}, 2, "trail/spruce"),
        (holding("fir.svg"), {}, 2, "contain each other"),
        (
            holding("a.svg"),
            {"trail/z.svg": holding("fir.svg"), "trail/a.svg": holding("z.svg")},
            2,
            "each other",
        ),
        (svg('<g id="a" fill="fur"><use href="#a"/></g>'), {}, 2, "copy of itself"),
        (svg(MANY.format("x")), {"trail/x.svg": svg(MANY.format("spruce") * 3)}, None, "shapes"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_bad_drawing_is_a_finding_in_its_own_file(data, others, line, words):
    mine = theme({"trail/fir.svg": data, **others})
    (found,) = pnp.validate(TINY_TRAIL, TINY_DECK, theme=mine)
    assert (Path(found.file).parent, found.line, found.severity) == (Path("mine/art/trail"), line, "error")
    assert words in f"{found.message} {found.hint}"
    with pytest.raises(pnp.FileError) as failure:
        pnp.build(board=TINY_TRAIL, decks=TINY_DECK, out="out", theme=mine)
    assert failure.value.findings == (found,)


@pytest.mark.parametrize(("folder", "words"), [("nowhere", "no folder"), ("..", "outside")])
def test_a_bad_folder_is_a_finding_in_the_theme(folder, words):
    (found,) = pnp.validate("standard", theme=theme({"../theme.yaml": f"base: color\nart: {folder}"}))
    assert (Path(found.file).name, found.line) == ("theme.yaml", 2) and words in found.message


def test_a_theme_with_only_art_is_known_for_a_theme():
    (found,) = pnp.validate(Path(theme({"trail/fir.svg": "<svg"}), "theme.yaml"))
    assert Path(found.file).name == "fir.svg"


def test_a_link_may_not_leave_the_themes_folder():
    Path("other.svg").write_text(svg(DOT))
    mine = theme({"trail/fir.svg": svg(DOT)})
    Path("mine/art/trail/bush.svg").symlink_to(Path("other.svg").absolute())
    Path("mine/art/trail/again").symlink_to(Path("mine/art").absolute())
    (found,) = pnp.validate("standard", theme=mine)
    assert Path(found.file).name == "bush.svg" and "outside" in found.message


def test_a_file_that_replaces_nothing_is_told_of_and_kept():
    mine = theme(
        {"spruce.svg": svg(DOT), "notes.txt": "", "trail/fir.svg": holding("x.png"), "trail/x.png": png()}
    )
    (found,) = pnp.validate(TINY_TRAIL, TINY_DECK, theme=mine)
    assert (found.code, Path(found.file).name) == ("left-out", "spruce.svg") and "trail/spruce" in found.hint
    with pytest.raises(pnp.FileError, match="being read"):
        pnp.render("cards", decks=TINY_DECK, out="mine/art/spruce.svg", theme=mine)
