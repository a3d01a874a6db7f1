"""The quick kit, large print, and the work that a full kit takes."""

import math
import re
from pathlib import Path

import pytest
from PIL import Image

import pnp
from pnp.games.components import Aid
from pnp.games.moose.art.pieces import die_face
from pnp.games.moose.art.symbols import effect_symbol
from pnp.inputs.inputs import Wanted
from pnp.kit.build import one_kit
from pnp.kit.impose import documents
from pnp.press.work import straight_cuts
from pnp.scene.geometry import Box
from pnp.scene.shapes import Patch, Text
from pnp.written.effects import MOVE
from tests.helpers import TINY_DECK, TINY_JUNGLE, TINY_TRAIL, job, leaves, texts, write

EXPANSIONS = ["standard", "forest-fair", "wild-weather", "moose-facts"]
pytestmark = pytest.mark.usefixtures("rough_times")


def kit_of(game=None, board=None, decks=(), **options):
    return one_kit(job(**options), Wanted([game] if game else [], [board] if board else [], decks))


def lettering(scene):
    """Each run of text, with the size at which it prints."""
    return [
        (item.text, item.size * math.hypot(*matrix[:2]))
        for item, matrix, _ in leaves(scene.items)
        if isinstance(item, Text) and item.text.strip()
    ]


def smallest_rule(kit):
    sizes = []
    for card in kit.inputs.deck.cards:
        rules = " ".join(" ".join(rule.line for rule in kit.press.design(card).rules).split())
        runs = [
            (" ".join(text.split()), size)
            for text, size in lettering(kit.press.frames.of(kit.press.design(card)).scene)
        ]
        own = [size for text, size in runs if len(text) > 3 and text in rules and not text.isupper()]
        assert own or not rules
        sizes += own
    return min(sizes)


@pytest.mark.parametrize(
    ("paper", "language"), [("a4", "en"), ("letter", "de"), ("letter", "fr"), ("letter", "es")]
)
@pytest.mark.parametrize(
    ("game", "rules", "sheets"), [("moose", None, 5), ("jungle", None, 3), ("jungle", "classic", 2)]
)
def test_a_quick_kit_is_a_few_sheets_with_nothing_to_fold_or_glue(game, rules, sheets, paper, language):
    stored = {"backs": "fold", "booklet": True, "poster": True, "bleed": 3}
    kit = kit_of(game, quick=True, rules=rules, paper=paper, language=language, theme="low-ink", **stored)
    files = documents(kit)
    assert len(files["kit"]) == sheets and len(files["rulebook"]) == len(files["board"]) == 1
    assert {tuple(sorted((page.width, page.height))) for page in files["kit"]} == {kit.paper[:2]}
    assert not any(tag == "marks" for page in files["kit"] for *_, tag in leaves(page.items))  # lines to fold
    assert not any(text == kit.words("sheets.glue") for page in files["kit"] for text, _ in lettering(page))
    if kit.game.cards:
        assert kit.inputs.deck.size == 48 and smallest_rule(kit) >= 9


@pytest.mark.usefixtures("words_only")
def test_a_quick_kit_says_what_it_needs_and_replaces_the_full_kits_files(run):
    write("b.json", str(TINY_TRAIL).replace("'", '"'))
    write("d.csv", "title,spaces\nMud,-1\n")
    run("build --board b.json --deck d.csv --theme low-ink --board-size fit")
    assert "comes to 3 sheets" in run("build --board b.json --deck d.csv --quick").stdout
    assert "2 ordinary dice" in " ".join(texts("out/moose/kit.pdf")[0].split())
    assert not Path("out/moose/box.pdf").exists() and not Path("out/moose/pieces.pdf").exists()


def test_each_set_of_a_quick_kit_has_its_rules_board_and_counters_marked():
    files = documents(kit_of(board=TINY_JUNGLE | {"rules": "classic"}, quick=True, sets=3))
    assert len(files["kit"]) == 6
    for number, page in enumerate(files["rulebook"], 1):
        marks = [item.text for item, _, tag in leaves(page.items) if tag == "set" and isinstance(item, Text)]
        assert marks == [str(number)] * 3  # the page and two counters


def test_homemade_things_that_need_more_sheets_get_them_and_it_is_said():
    wordy = {"title": "Saga", "rule": "back 2", "text": "It was a dark and stormy night. " * 12}
    Image.new("RGB", (600, 600), "red").save("face.png")
    paths = pnp.build(
        board=TINY_TRAIL, decks=[wordy | {"count": 30}, {"face": "face.png", "rule": "ahead 3"}], quick=True
    )
    (found,) = (found for found in paths.findings if found.code == "more-sheets")
    assert "6 sheets" in found.message and "4 for the cards" in found.message
    huge = kit_of(board={"game": "jungle", "size": 400, "rules": "classic"}, quick=True, theme="low-ink")
    assert huge.tiling.count > 1 and huge.art.space * huge.scale >= 15


def test_a_size_that_was_asked_for_is_kept_and_a_rule_is_never_set_smaller():
    assert kit_of(
        board=TINY_TRAIL, decks=[TINY_DECK], large_print=True, card_size="poker"
    ).options.card_size == (63.5, 88.9)
    assert "text-overflow" in {
        found.code for found in pnp.validate("standard", large_print=True, card_size="mini")
    }


def test_a_column_that_only_the_themes_layout_prints_is_said_to_be_left_out():
    pnp.new("theme", "t.yaml", layout=True)
    (front,) = Path().rglob("*.svg")
    front.write_text(front.read_text("utf-8").replace('"author"', '"cost"'), "utf-8")
    deck = write("d.csv", "title,spaces,cost\nMud,-1,3\n")
    assert any(
        "cost will not print" in found.message for found in pnp.validate(deck, theme="t.yaml", quick=True)
    )


@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
def test_in_large_print_every_cards_rule_is_16_points(language):
    kit = kit_of(board=TINY_TRAIL, decks=EXPANSIONS, large_print=True, language=language, theme="low-ink")
    assert kit.options.card_size == (88, 98) and smallest_rule(kit) >= 16


@pytest.mark.parametrize("board", [TINY_TRAIL, TINY_JUNGLE, TINY_JUNGLE | {"rules": "classic"}], ids=str)
def test_in_large_print_the_rulebook_and_the_aids_are_16_points(board):
    decks = [TINY_DECK] if board["game"] == "moose" else []
    kit = kit_of(board=board, decks=decks, large_print=True, language="de", paper="letter", theme="low-ink")
    files = documents(kit)
    aids = [each.face for each in kit.components if isinstance(each, Aid)]
    pictured = {text for scene in (kit.art.scene, *aids) for text, _ in lettering(scene)}
    small = {text for page in files["rulebook"][1:] for text, size in lettering(page) if size < 16}
    prose = [
        text
        for text in small - pictured
        if len(text.split()) > 4 and text != kit.title and "Sekunden" not in text
    ]
    about = " ".join(
        [
            kit.words.lines[f"book.{name}"]
            for name in ("time", "small_print", "shipped_type", "rulings_explained")
        ]
    )
    assert sum(size >= 16 for page in files["rulebook"] for _, size in lettering(page)) > 40
    assert [
        text for text in prose if not set(re.findall(r"\w{6,}", text)) & set(re.findall(r"\w+", about))
    ] == []
    for aid in aids:
        assert min(size for text, size in lettering(aid) if len(text) > 3) >= 16


@pytest.mark.parametrize("board", ["moose-short", "jungle-little"])
def test_in_large_print_the_boards_numbers_are_much_larger(board):
    usual, large = (
        dict(lettering(kit_of(board=board, large_print=wanted, theme="low-ink").art.scene))
        for wanted in (False, True)
    )
    gains = sorted(large[str(number)] / usual[str(number)] for number in range(7, 30))
    assert gains[0] >= 0.99 and gains[len(gains) // 2] > 1.6


@pytest.mark.parametrize("count", [1, 2, 5, 6, 9, 12])
def test_moves_and_dice_have_dots_to_count(count):
    look = job().look
    for scene in (
        effect_symbol(look, MOVE, count),
        effect_symbol(look, MOVE, -count),
        die_face(look, 0, count),
    ):
        assert sum(tag == "dots" for *_, tag in leaves(scene.items)) == count


@pytest.mark.parametrize("spaces", [3, -3])
def test_a_moves_sign_points_neither_left_nor_right(spaces):
    sign = next(
        item for item, *_ in leaves(effect_symbol(job().look, MOVE, spaces).items) if isinstance(item, Patch)
    )
    corners = {(round(point[0], 3), round(point[1], 3)) for _, point in sign.outline if point}
    assert corners == {(round(14 - x, 3), y) for x, y in corners}
    assert (min if spaces > 0 else max)(corners, key=lambda corner: corner[1])[0] == 7


def test_edges_that_are_in_line_take_one_cut():
    grid = [Box(10 * column, 20 * row, 10, 20) for column in range(3) for row in range(2)]
    assert (straight_cuts(grid), straight_cuts([*grid, Box(50, 0, 10, 20)]), straight_cuts([])) == (7, 11, 0)


@pytest.mark.usefixtures("words_only")
def test_the_first_page_counts_the_work_and_the_usual_pieces_come_first():
    pnp.build("jungle", theme="low-ink")
    guide, (first, *_) = " ".join(texts("out/jungle/kit.pdf")[0].split()), texts("out/jungle/pieces.pdf")
    # Four seams, then 12 elephants and 4 mice. In all, 50 such pieces, and three dice of 12 folds and 7 tabs.
    assert re.search(r"Just for tonight 5 \d+ 32 4 Everything 14 \d+ 136 25 ", guide) and "--quick" in guide
    usual = first[: first.index("Cut out the rest")]
    assert "Enough for 4 players" in usual and set(
        re.findall(r"(?m)\b\d\b", usual.split("mice", 1)[1])
    ) == set("1234")


@pytest.mark.parametrize(("kind", "least"), [("quick", 9), ("large_print", 16)])
@pytest.mark.parametrize(
    "card",
    [
        {"rule": "sing a song or go back 3"},
        {"text": "Can you name a song?", "rule": "If you get it right, go ahead 2"},
    ],
)
def test_a_dare_or_a_question_in_the_story_is_as_large_as_a_rule(kind, least, card):
    kit = kit_of(board=TINY_TRAIL, decks=[[{"title": "Concert"} | card]], **{kind: True})
    (page,) = documents(kit)["cards"]
    assert min(size for text, size in lettering(page) if "song" in text) >= least
