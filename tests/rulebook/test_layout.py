"""Pages as a designer would lay them out, on any paper and in a language of longer words."""

import re
from functools import cache
from typing import NamedTuple

import pytest
import yaml

import pnp
from pnp import shipped
from pnp.games.components import Book
from pnp.games.parts import Part
from pnp.inputs.inputs import Inputs
from pnp.inputs.sources import Shipped
from pnp.kit.kit import draw
from pnp.kit.sections import section_of
from pnp.language.catalogue import TYPED, catalogue
from pnp.rulebook.contents import Contents
from pnp.rulebook.pages import set_pages, text_area
from pnp.scene.geometry import PT, Box, applied
from pnp.scene.outlines import bounds, flattened, rect
from pnp.scene.shapes import Group, Patch, Scene, Text
from tests.helpers import found_at, images, job, leaves, texts, write

pytestmark = pytest.mark.usefixtures("rough_times")

BOOKS = {
    "moose": ("moose-standard", "standard", {}),
    "wild weather": ("moose-lakeside", "wild-weather", {}),
    "jungle": ("jungle-standard", None, {}),
    "classic": ("jungle-classic", None, {"rules": "classic"}),
}


class Placed(NamedTuple):
    kind: str
    box: Box  # round its text and shapes
    text: str
    size: float  # of its largest type, as printed


def kit_of(name, **options):
    board, deck, more = BOOKS[name]
    language = options.pop("language", "en")
    shop = job(language=language, **more, **options)
    return draw(pnp.load(board, **more), Inputs(shop, [Shipped(deck)] if deck else []))


def strips_on(page):
    found = []
    for strip in (item for item in page.items if isinstance(item, Group) and item.tag):
        corners, runs = [], []
        for shape, matrix, _ in leaves([strip]):
            if isinstance(shape, Text):
                width = sum(shape.font.advances[letter] for letter in shape.text) * shape.size * PT
                corners += [applied(matrix, shape.x, shape.y), applied(matrix, shape.x + width, shape.y)]
                runs.append((shape.text, shape.size * abs(matrix[0])))
            elif (
                strip.tag in ("example", "text")
                and not corners
                and isinstance(shape, Patch)
                and shape.outline
            ):
                corners += [applied(matrix, *point) for point in flattened(shape.outline, 1)]
            elif strip.tag in ("spot", "figure") and isinstance(shape, Patch) and shape.outline:
                corners += [applied(matrix, *shape.outline[0][1])]
        text = " ".join(" ".join(text for text, _ in runs).split())
        if corners:
            found.append(Placed(strip.tag, bounds(corners), text, max((s for _, s in runs), default=0)))
    return found


def laid_out(kit):
    return [strips_on(page) for page in section_of(kit, Part.RULEBOOK).pages[1:]], text_area(kit.paper)


@cache
def book(name, paper):
    return laid_out(kit_of(name, paper=paper))


def assert_well_set(pages, area):
    for page in pages:
        assert max(strip.box.bottom for strip in page) > area.bottom - 0.1 * area.height, "a gap at the foot"
        for strip, after in zip(page, [*page[1:], None]):
            if strip.kind == "heading":
                assert after and after.box.y > strip.box.y, f"{strip.text} is stranded"
            if strip.kind in ("text", "heading", "example"):
                assert area.x - 0.1 <= strip.box.x and strip.box.right <= area.right + 0.1, strip.text
                assert strip.box.bottom <= area.bottom + 0.1, strip.text
        assert page[0].kind not in ("example", "figure"), "a picture is parted from its words"


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize("name", BOOKS)
def test_pages_are_full_and_nothing_is_stranded(name, paper):
    pages, area = book(name, paper)
    assert_well_set(pages, area)
    in_second_column = [s for page in pages for s in page if s.kind == "text" and s.box.x > area.centre[0]]
    assert bool(in_second_column) == (paper != "a5")
    assert paper == "a5" or 4 <= 1 + len(pages) <= 8
    assert paper == "a5" or pages[-1][0].text == "The game on one page"
    assert any(strip.kind == "spot" for page in pages for strip in page)


@pytest.mark.parametrize(
    ("name", "rule", "example"),
    [
        ("moose", "Every pawn stops", "stops the walk"),
        ("moose", "A FAST TRACK space", "which carries"),
        ("moose", "Lock antlers!", "are both on"),
        ("jungle", "Once a round", "Mouse 1 moves"),
        ("classic", "The first pawn", "would pass"),
    ],
)
def test_an_example_stands_beside_its_rule(name, rule, example):
    pages, _ = book(name, "a4")
    (page,) = (page for page in pages if any(strip.text.startswith(rule) for strip in page))
    (words,) = (strip.box for strip in page if strip.text.startswith(rule))
    (box,) = (strip.box for strip in page if strip.kind == "example" and example in strip.text)
    assert words.right < box.x and abs(words.y - box.y) < 6


@pytest.fixture(scope="module")
def longer_words(tmp_path_factory):
    """A folder that has them as the language xx."""

    def longer(match):
        return match[0] if match[0][0] == "{" else match[0] + "n" * round(len(match[0]) * 0.4)

    sections = {}
    for key, line in catalogue().lines.items():
        section, _, entry = key.partition(".")
        is_printed = section not in ("language", *TYPED)
        sections.setdefault(section, {})[entry] = (
            re.sub(r"\{\w+\}|[A-Za-z]+", longer, line) if is_printed else line
        )
    folder = tmp_path_factory.mktemp("longer")
    write(folder / "languages/xx.yaml", yaml.safe_dump(sections))
    return folder


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", BOOKS)
def test_words_that_are_two_fifths_longer_still_fit(name, paper, monkeypatch, longer_words):
    monkeypatch.setattr(shipped, "ROOTS", [*shipped.ROOTS, longer_words])
    pages, area = laid_out(kit_of(name, paper=paper, language="xx"))
    assert_well_set(pages, area)
    assert 1 + len(pages) <= 8 and pages[-1][0].kind == "heading"
    assert min(s.size for page in pages[:-1] for s in page if s.kind == "text") > 10.9


@pytest.mark.parametrize("name", ["moose", "jungle", "classic"])
def test_the_set_up_picture_points_to_where_the_pieces_go(name):
    kit = kit_of(name)
    (rules,) = (component for component in kit.components if isinstance(component, Book))
    picture = rules.contents(text_area(kit.paper), [("2", "players", "")]).figures["set_up"]
    pointers = [item for item in picture.items if isinstance(item, Group) and item.tag == "pointer"]
    assert len(pointers) == (1 if name == "classic" else 2)


@pytest.mark.parametrize("game", ["moose", "jungle"])
@pytest.mark.usefixtures("words_only")
def test_a_booklet_has_no_blank_page(game, run):
    run(f"rulebook {game} --booklet -o r.pdf")
    sides = texts("r.pdf")
    assert len(sides) == {"moose": 6, "jungle": 8}[game]
    assert all(re.search(rf"(Mayhem|Edition) {n}\b", " ".join(sides)) for n in range(2, 2 * len(sides) + 1))


def test_the_spaces_in_an_example_show_their_numbers(run):
    write("mine/moose-rulebook.md.j2", "![](crossing)")
    run("rulebook moose --templates mine -o r.pdf")
    (page,), (((x, y),),) = images("r.pdf", 254), found_at("r.pdf", "12")
    darkest, lightest = (
        page.convert("L").crop((x * 10 - 20, y * 10 - 15, x * 10 + 20, y * 10 + 15)).getextrema()
    )
    assert lightest - darkest > 150


def test_a_short_rule_has_a_picture_beside_it():
    pages, area = book("moose", "a4")
    (page,) = (page for page in pages if any(strip.text.startswith("Get to FINISH") for strip in page))
    (words,) = (strip.box for strip in page if strip.text.startswith("Get to FINISH"))
    assert any(s.kind == "spot" and s.box.x > area.centre[0] and abs(s.box.y - words.y) < 12 for s in page)


def test_two_columns_are_read_one_after_the_other(run):
    paragraphs = [f"Paragraph {number} " + "goes on and on " * 9 + "to its end." for number in range(30)]
    write("mine/jungle-rulebook.md.j2", "::: columns\n" + "\n\n".join(paragraphs) + "\n:::\n\nAcross.")
    run("rulebook jungle --templates mine -o r.pdf")
    pages = [re.sub(r" Snakes and Ladders.*", "", page) for page in texts("r.pdf")]
    assert len(pages) == 2 and " ".join(pages) == " ".join([*paragraphs, "Across."])


@pytest.mark.usefixtures("words_only")
def test_a_title_cannot_start_columns_or_mark_a_ruling(run):
    write("d.csv", "title,spaces\n::: columns,1\n![](ruling),2\na&#10;b,3\n(Oh!),4")
    run("rulebook moose --deck d.csv -o r.pdf")
    words = " ".join(texts("r.pdf"))
    assert all(f"{title} Go ahead" in words for title in ("::: columns", "![](ruling)", "a&#10;b", "(Oh!)"))
    assert "**" not in words


@pytest.mark.parametrize("lines", range(24, 40, 3))
def test_a_heading_and_its_few_words_stay_with_their_figure(lines):
    write("mine/t.md.j2", "A line.\n\n" * lines + "## Wins\n\nThe key.\n\n![](chart)\n\n" + "More.\n\n" * 25)
    shop, chart = (
        job(templates="mine", paper="a4"),
        Scene(170, 48, (Patch(rect(Box(0, 0, 170, 48)), "#000000"),)),
    )
    pages = set_pages(
        "t.md.j2", Contents({}, {"chart": chart}), look=shop.look, paper=shop.paper, templates=shop.templates
    )
    kinds = [{strip.kind for strip in strips_on(page)} for page in pages]
    assert len(pages) > 1 and any({"heading", "figure"} <= on_page for on_page in kinds)


@pytest.mark.parametrize("name", ["moose", "jungle"])
def test_house_rulings_are_marks_that_are_explained_once(name):
    pages = section_of(kit_of(name), Part.RULEBOOK).pages
    shapes = [(shape, tag) for page in pages for shape, _, tag in leaves(page.items)]
    words = " ".join(shape.text for shape, _ in shapes if isinstance(shape, Text))
    assert sum(tag == "ruling" for _, tag in shapes) >= 10
    assert len(re.findall("ruling", words)) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_last_step_of_a_turn_stays_under_the_others(paper):
    pages, area = book("jungle", paper)
    step = next(strip for page in pages for strip in page if "move the mice. Each" in strip.text)
    assert step.box.x < area.centre[0]


def test_a_classic_kit_for_five_says_so_once():
    write("b.yaml", "game: jungle\nsize: 30\nrules: classic\nplayers: 5\nladders: {3: 20}\n")
    pages, _ = laid_out(draw(pnp.load("b.yaml"), Inputs(job(), [])))
    assert " ".join(strip.text for strip in pages[0]).count("for 5 players") == 1
