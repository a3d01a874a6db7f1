"""A made-up language with no ASCII letter in it, whose words are 40% longer than English ones."""

import math
import re
from itertools import combinations
from pathlib import Path
from string import ascii_lowercase

import pytest
import yaml

import pnp
from pnp.design import report
from pnp.design.playtesting import trial_of
from pnp.inputs.inputs import Wanted
from pnp.kit.blank_form import form_pages
from pnp.kit.box.pages import box_pages
from pnp.kit.build import one_kit
from pnp.kit.impose import documents
from pnp.language.catalogue import TYPED
from pnp.machine.disk import Disk
from pnp.press.calibration import calibration_pages
from pnp.scene.geometry import IDENTITY, PT, Box, applied, combined
from pnp.scene.outlines import bounds
from pnp.scene.shapes import Group, Text, Use
from pnp.written.effects import EFFECTS, Spaces
from tests.helpers import job, texts, write

pytestmark = pytest.mark.usefixtures("rough_times")

ALIKE = "áþçðéîõñíïüìæñóþõïçîúýæýÿè"  # about as wide as the letters that they stand for
LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), ALIKE + ALIKE.replace("ÿ", "ý").upper())
SETTINGS = (
    "decimal",
    "percent",
    "code",
    "plural_forms",
    "plural_rule",
    "plural_ending",
    "plural_after",
    "before_a_vowel",
)
THUMBNAIL = 0.6  # a scene that is shown smaller than this is a picture of a part, and not for reading
SMALLEST = 5.0  # points


def lengthened(line):
    def word(found):
        letters = found[1] and found[1].translate(LETTERS)
        return letters + letters[: round(0.4 * len(letters))].lower() if letters else found[0]

    longer = re.sub(r"\{\w+\}|([a-zA-Z]+)", word, line)
    return longer.upper() if line.isupper() else longer


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    file = pnp.new("language", tmp_path_factory.mktemp("language") / "xx.yaml")
    sections = yaml.load(file.read_text("utf-8"), yaml.BaseLoader)
    other = {
        name: {
            key: line if name == "language" and key in SETTINGS else lengthened(line)
            for key, line in lines.items()
        }
        for name, lines in sections.items()
        if name not in TYPED
    }
    return write(str(file), yaml.safe_dump(other, allow_unicode=True))


EVERY_EFFECT = [
    {"title": "Ø", "effect": effect.name, "spaces": "" if effect.spaces is Spaces.NONE else 2, "author": "Ø"}
    for effect in EFFECTS
]
RULES = {5: {"rule": "miss a turn"}, 7: {"rule": "take another turn"}}
NAMES = {
    "Letter",
    "Lilita",
    "One",
    "Fira",
    "Sans",
    "quick",
}  # of a paper, fonts and an option, which no language changes
KITS = {
    "moose": ("moose-standard", ["standard"]),
    "homemade trail": (
        {"length": 40, "crossings": [12], "go_backs": {20: 9}, "labels": RULES},
        ["campsite", "wild-weather", EVERY_EFFECT],
    ),
    "jungle": ("jungle-treetops", []),
    "one elephant": ({"size": 30, "jumps": {3: 16, 27: 9}, "elephants": 1, "mice": 1, "labels": RULES}, []),
    "classic": ({"size": 36, "jumps": {3: 16, 27: 9}, "rules": "classic", "finish": "bounce"}, []),
}


def lettering(items, room, matrix=IDENTITY):
    """Each text that is meant to be read: its words, its size, its box, and the box of what it is printed on."""

    def placed(box, by):
        return bounds(applied(by, x, y) for x in (box.x, box.right) for y in (box.y, box.bottom))

    for item in items:
        if isinstance(item, Text) and item.text.strip():
            em = item.size * PT
            box = Box(item.x, item.y - 0.6 * em, em * sum(item.font.advances[c] for c in item.text), 0.6 * em)
            yield item.text, item.size * math.hypot(*matrix[:2]), placed(box, matrix), room
        elif isinstance(item, Group) and item.tag != "tile":  # the board is measured whole
            inner = combined(item.matrix, matrix)
            if math.hypot(*inner[:2]) >= THUMBNAIL:
                yield from lettering(item.items, room, inner)
        elif isinstance(item, Use) and math.hypot(*(inner := combined(item.matrix, matrix))[:2]) >= THUMBNAIL:
            yield from lettering(
                item.scene.items, placed(Box(0, 0, item.scene.width, item.scene.height), inner), inner
            )


def overflows(page):
    found = list(lettering(page.items, Box(0, 0, page.width, page.height)))
    for text, size, box, room in found:
        if (
            box.x < room.x - 0.3
            or box.right > room.right + 0.3
            or box.y < room.y - 0.3
            or box.bottom > room.bottom + 0.3
        ):
            yield f"off its edge: {text}"
        if size < SMALLEST:
            yield f"{size:.1f} pt: {text}"
    for (one, _, a, _), (other, _, b, _) in combinations(found, 2):
        if (
            min(a.right, b.right) - max(a.x, b.x) > 0.3
            and min(a.bottom, b.bottom) - max(a.y, b.y) > 0.3
            and one != other
        ):
            yield f"on each other: {one} / {other}"


@pytest.mark.parametrize("name", KITS)
def test_no_english_is_left_and_nothing_overflows(name, pseudo):
    board, decks = KITS[name]
    shop = job(paper="letter", backs="long-edge", blanks=1 if decks else 0, language=pseudo)
    kit = one_kit(shop, Wanted((), [board], decks))
    files = documents(kit)
    pages = [kit.art.scene, *files["kit"], *box_pages(kit), *calibration_pages(shop.look, shop.paper, (0, 0))]
    printed = " ".join(text for page in pages for text, *_ in lettering(page.items, None))
    assert lengthened("Setting up") in printed
    assert set(re.findall(r"[a-zA-Z]{2,}", printed)) <= NAMES
    assert not "\n".join({fault for page in [*pages, *form_pages(kit)] for fault in overflows(page)})


@pytest.mark.parametrize("board", ["moose-short", "jungle-little"])
def test_nor_is_any_left_in_a_playtest_report(board, pseudo, brief_playtests):
    shop = job(language=pseudo)
    trial = trial_of(shop, board, [], variants=(), bot=None, games=9, seed=0, workers=map)
    (path,) = Disk().write(report.print_report(shop, trial, Path("r.pdf")).files)
    assert lengthened("Verdict") in texts(path)[0]
    assert re.findall(r"[a-zA-Z]{2,}", " ".join(texts(path))) == []


def test_the_measure_sees_an_overflow():
    from pnp.scene.shapes import Scene
    from pnp.theme.look import TextStyle

    look = job().look
    style = TextStyle(look.bold, 12)
    items = (
        *look.label("Too long for it", 10, 5, style),
        *look.label("Ox", 10, 5, style),
        *look.label("Squeezed", 10, 15, style, within=4),
    )
    assert {fault.split(":")[0][-2:] for fault in overflows(Scene(20, 20, items))} == {"ge", "er", "pt"}
