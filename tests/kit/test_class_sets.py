"""Several sets in one kit: how many sheets they take, their marks, and each table's page of rules."""

import json
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pnp
from pnp.games.components import Book
from pnp.games.parts import Part
from pnp.inputs.inputs import Wanted
from pnp.kit.build import one_kit
from pnp.kit.impose import documents, sheets_of
from pnp.kit.sections import _book_contents, section_of
from pnp.kit.table_rules import table_rules
from pnp.options import MOST_SETS
from pnp.press.board.seams import words_on
from pnp.press.free_spots import overlap
from pnp.press.paper import PAPERS, Paper
from pnp.press.pieces.pack import room_on
from pnp.press.pieces.pack_blocks import pack_blocks
from pnp.press.set_marks import set_mark
from pnp.scene.geometry import IDENTITY, Box, applied, combined
from pnp.scene.outlines import bounds, flattened
from pnp.scene.shapes import Group, Scene, Text, Use
from pnp.theme.pure_black import as_printed
from pnp.written.effects import EFFECTS, Spaces
from tests.economies import printing_only
from tests.helpers import TINY_DECK, TINY_JUNGLE, TINY_TRAIL, job, leaves, texts, tiny, write

OWN_DECK = [{"title": f"Our card {n}", "spaces": n % 5 - 1 or 4, "author": "Class 4"} for n in range(30)]
EVERY_EFFECT = [
    {"title": f"Card {n}", "effect": effect.name, "spaces": "" if effect.spaces is Spaces.NONE else 2}
    for n, effect in enumerate(EFFECTS)
]
RULES = {5: {"rule": "miss a turn"}, 7: {"rule": "take another turn"}}
CLASSIC = {"size": 36, "jumps": {3: 16, 27: 9}, "rules": "classic", "finish": "bounce", "labels": RULES}
GAMES = {
    "moose": ("moose-standard", ["standard"], {}),
    "own deck": ("moose-standard", [OWN_DECK], {}),
    "jungle": ("jungle-treetops", [], {}),
    "classic": ("jungle-classic", [], {"rules": "classic"}),
}
pytestmark = pytest.mark.usefixtures("rough_times")


def kit_of(board, decks=(), **options):
    return one_kit(job(**options), Wanted((), [board], decks))


def sheets(kit):
    return sheets_of(kit, "kit", documents(kit)["kit"])


def rules_for_tables(kit):
    """Without the rest of their section, which is the whole rulebook."""
    (book,) = (each for each in kit.components if isinstance(each, Book))
    return table_rules(kit, book, _book_contents(kit, book, kit.paper))


def box_of(use, matrix=IDENTITY):
    placed = combined(use.matrix, matrix)
    return bounds(applied(placed, x, y) for x in (0, use.scene.width) for y in (0, use.scene.height))


def marks(items, matrix=IDENTITY):
    """Each one's number and box."""
    for item in items:
        if isinstance(item, Group) and item.tag == "set":
            number = "".join(leaf.text for leaf, *_ in leaves(item.items) if isinstance(leaf, Text))
            yield int(number), box_of(item.items[0], matrix)
        elif isinstance(item, Group):
            yield from marks(item.items, combined(item.matrix, matrix))
        elif isinstance(item, Use):
            yield from marks(item.scene.items, combined(item.matrix, matrix))


def numbers(page):
    return [number for number, _ in marks(page.items)]


def hidden_words(page):
    """A mark's own number lies wholly within it, and no other word may touch it."""
    words = words_on(page)
    return [box for _, box in marks(page.items) if sum(overlap(box, word) > 0.01 for word in words) != 1]


def said(page):
    return " ".join(" ".join(leaf.text for leaf, *_ in leaves(page.items) if isinstance(leaf, Text)).split())


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", GAMES)
def test_six_sets_take_under_70_percent_of_six_kits(name, paper):
    board, decks, options = GAMES[name]
    one, six = (kit_of(board, decks, paper=paper, sets=sets, **options) for sets in (1, 6))
    pages = documents(six)["kit"]
    assert sheets_of(six, "kit", pages) < 0.7 * 6 * sheets(one)
    assert six.scale == one.scale
    assert f"These 6 sets come to {len(pages)} sheets" in said(pages[0])
    assert numbers(pages[0]) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("name", ["moose", "jungle", "classic"])
def test_every_set_has_all_of_a_single_kits_pieces_and_each_has_its_mark(name):
    board, decks, options = GAMES[name]
    one, three = (section_of(kit_of(board, decks, sets=sets, **options), Part.PIECES) for sets in (1, 3))
    alone, pieces = (
        [item.scene for page in section.pages for item in page.items if isinstance(item, Use)]
        for section in (one, three)
    )
    assert Counter(tuple(numbers(piece)) for piece in pieces) == {(n,): len(alone) for n in (1, 2, 3)}
    assert not any(map(hidden_words, pieces))


@pytest.mark.parametrize(
    ("board", "options"),
    [
        ("moose-standard", {}),
        ("moose-lakeside", {"board_size": 600}),
        ("jungle-treetops", {"paper": "letter"}),
        ("jungle-little", {"poster": True}),
    ],
)
def test_each_sheet_of_a_board_shows_its_mark_clear_of_words(board, options):
    kit = kit_of(board, sets=2, **options)
    pages = section_of(kit, Part.BOARD).pages
    assert len(pages) == 2 * kit.tiling.count
    for index, page in enumerate(pages):
        clip = getattr(page.items[0], "clip", None)  # a poster has none
        window = bounds(flattened(clip)) if clip else Box(0, 0, page.width, page.height)
        shown = [(n, box) for n, box in marks(page.items) if overlap(box, window) > 0.99 * box.width**2]
        assert {number for number, _ in shown} == {1 + index // kit.tiling.count}
        assert not set(hidden_words(page)) & {box for _, box in shown}


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"card_size": "mini", "theme": "stamps.yaml"},
        {"card_size": "tarot", "bleed": 3},
        {"card_size": "bridge", "language": "de"},
        {"theme": "stamps.yaml"},
        {"theme": "space"},
    ],
    ids=str,
)
def test_cards_run_on_across_sheets_and_no_mark_hides_a_word(options):
    write("stamps.yaml", "cards: {numbers: true, mark: star}")
    kit = kit_of(TINY_TRAIL, sets=3, blanks=1, board_size="fit", **options)
    *full, last = map(numbers, pages := section_of(kit, Part.CARDS).pages)
    assert [n for page in (*full, last) for n in page] == [
        n for n in (1, 2, 3) for _ in range(kit.inputs.deck.size)
    ]
    assert {len(page) for page in full} == {len(full[0])}
    assert not any(map(hidden_words, pages))


def test_the_measure_sees_a_hidden_word():
    (page,) = section_of(kit_of("moose-short", [OWN_DECK[:4]], sets=2), Part.CARDS).pages
    assert len(hidden_words(Scene(page.width, page.height, page.items * 2))) == 16


def test_two_sided_sets_have_unmarked_backs_and_nothing_behind_the_rest():
    kit = kit_of("moose-short", [OWN_DECK], sets=2, backs="long-edge", booklet=True)
    files = documents(kit)
    fronts, backs = files["cards"][::2], files["cards"][1::2]
    assert [len(numbers(page)) for page in fronts] == [9] * 6 + [6]
    assert [said(page).count("MAYHEM") for page in backs] == [9] * 6 + [6]
    assert not any(map(numbers, files["kit"][1::2]))
    assert sum(bool(page.items) for page in files["kit"][1::2]) == len(backs)
    assert sheets(kit) == len(files["kit"]) / 2
    assert f"come to {sheets(kit)} sheets" in said(files["kit"][0])


@pytest.mark.parametrize("theme", ["color", "low-ink", "copier"])
def test_marks_differ_without_their_numbers(theme):
    look = job(theme=theme).look
    badges = [mark.items[1] for mark in as_printed((set_mark(look, n + 1) for n in range(MOST_SETS)), look)]
    assert len({badge.outline for badge in badges[:10]}) == 10
    assert len(set(badges)) == (20 if theme == "copier" else MOST_SETS)


@pytest.mark.parametrize(
    ("look", "paper"),
    [
        ({"language": "en"}, "a4"),
        ({"language": "de"}, "letter"),
        ({"language": "es"}, "a4"),
        ({"language": "fr"}, "letter"),
        ({"theme": "space"}, "letter"),
    ],
    ids=str,
)
def test_each_table_gets_one_page_of_rules_in_readable_type(look, paper):
    trail = {"length": 40, "crossings": [12], "go_backs": {20: 9}, "labels": RULES}
    jungle = {"size": 36, "jumps": {3: 28, 12: 9}, "labels": RULES}
    for board, decks in ((trail, ["standard", EVERY_EFFECT]), (jungle, []), (CLASSIC, [])):
        pages = rules_for_tables(kit_of(board, decks, sets=2, paper=paper, **look))
        assert list(map(numbers, pages)) == [[1], [2]]
        assert not hidden_words(pages[0])
        sizes = Counter()
        for leaf, matrix, _ in leaves(pages[0].items):
            if isinstance(leaf, Text):
                sizes[leaf.size * matrix[0]] += len(leaf.text)
        assert sizes.most_common(1)[0][0] >= 8


def test_a_tables_rules_follow_the_board_and_the_deck():
    def rules(board, decks=()):
        return said(rules_for_tables(kit_of(board, decks, sets=2))[0])

    classic = rules(CLASSIC | {"title": "The *Great* Climb"})
    assert all(words in classic for words in ("The *Great* Climb", "you bounce", "Miss a turn", "square 36"))
    no_mice = rules({"size": 30, "jumps": {3: 16, 27: 9}, "elephants": 2, "mice": 0})
    assert "takes 2 elephants" in no_mice
    assert "Chaos" not in no_mice
    assert "Swaps" in rules("moose-short", [EVERY_EFFECT])
    assert "Swaps" not in rules("moose-short", [OWN_DECK])


@given(
    st.lists(st.tuples(st.integers(8, 190), st.integers(8, 250), st.integers(1, 30)), min_size=1, max_size=4)
)
def test_packed_pieces_are_all_there_on_the_paper_and_apart(kinds):
    paper, pieces = Paper(*PAPERS["letter"]), [Scene(w, h) for w, h, copies in kinds for _ in range(copies)]
    pages = [
        [i for i in page.items if isinstance(i, Use)] for page in pack_blocks(job().look, pieces, paper).pages
    ]
    assert Counter(use.scene for page in pages for use in page) == Counter(pieces)
    for boxes in ([box_of(use) for use in page] for page in pages):
        assert all(overlap(box, room_on(paper)) == pytest.approx(box.width * box.height) for box in boxes)
        assert all(overlap(one, other) < 1e-6 for one, other in combinations(boxes, 2))


def test_one_set_is_the_usual_kit_and_many_are_hardly_a_larger_file():
    given = {"board": TINY_TRAIL, "decks": TINY_DECK}
    usual, one, many = (
        {path.name: path.read_bytes() for path in pnp.build(out=f"out{n}", **given, **options)}
        for n, options in enumerate(({}, {"sets": 1}, {"sets": MOST_SETS}))
    )
    assert one == usual
    assert many["rulebook.pdf"] == usual["rulebook.pdf"]
    assert len(many["kit.pdf"]) < 2 * len(usual["kit.pdf"])


@pytest.mark.parametrize(
    ("line", "file", "count"),
    [
        ("build moose", "out/moose/kit.pdf", 18),
        ("build moose --backs long-edge", "out/moose/kit.pdf", 15),
        ("build moose --booklet", "out/moose/cards.pdf", 6),
        ("cards standard --sets 2 --backs short-edge -o x.pdf", "x.pdf", 12),
        ("board jungle-treetops --sets 3 -o x.pdf", "x.pdf", 12),
        ("pieces moose --sets 6 -o x.pdf", "x.pdf", 5),
        ("rulebook moose --sets 3 -o x.pdf", "x.pdf", 6 + 3),
    ],
)
@pytest.mark.usefixtures("words_only")
def test_commands_count_sheets(run, line, file, count):
    with printing_only():
        assert json.loads(run(f"{line} --json").stdout)["sheets"][str(Path(file))] == count


def test_a_booklet_in_a_one_sided_kit_counts_half():
    kit = kit_of("jungle-little", booklet=True)
    files = documents(kit)
    assert sheets(kit) == len(files["kit"]) - len(files["rulebook"]) / 2


def test_sets_are_a_setting_that_exports_ignore(run, coarse_exports):
    write("pnp.toml", 'sets = 2\ntheme = "low-ink"\nrules = "classic"')
    printed = run(f"build {tiny('jungle')}").stdout
    assert f"The 2 sets of jungle come to {len(texts('out/jungle/kit.pdf'))} sheets." in printed
    options = {"board": TINY_JUNGLE, "rules": "classic", "theme": "low-ink", "out": "to"}
    one, two = ([f.read_bytes() for f in pnp.export_to("game-crafter", sets=n, **options)] for n in (1, 2))
    assert one == two


@pytest.mark.parametrize("command", ["validate big.csv", "build --deck big.csv", "cards big.csv -o x.pdf"])
def test_too_many_cards_are_refused_with_the_most_that_would_do(run, command):
    write("big.csv", "title,spaces,count\nOn,2,200\nBack,-1,100\n")
    assert (
        "12,000 cards, over the limit of 10,000: --sets 33 is the most"
        in run(f"{command} --sets 40", 2).output
    )
    assert "1 to 40" in run(f"{command} --sets 41", 2).output


@pytest.mark.parametrize("theme", ["color", "numbered.yaml"])
@pytest.mark.usefixtures("words_only")
def test_blanks_that_were_asked_for_print_beside_chosen_cards(run, theme):
    write("numbered.yaml", "cards: {numbers: true}")
    assert "3 cards" in run(f"cards standard --only Death --blanks 2 --theme {theme} -o x.pdf").stdout
    assert texts("x.pdf")[0].count("Make Your Own") == 2


def test_rules_that_would_be_too_small_run_on_to_numbered_pages():
    kit = kit_of({"size": 36, "jumps": {3: 28, 12: 9}}, [], sets=2, paper="a5")
    pages = section_of(kit, Part.RULEBOOK).for_tables
    assert list(map(numbers, pages)) == [[1], [1], [2], [2]]
    assert "1/2" in said(pages[0]) and "2/2" in said(pages[1]) and "one page" not in said(pages[0])
    sizes = Counter()
    for leaf, matrix, _ in leaves(pages[0].items):
        if isinstance(leaf, Text):
            sizes[leaf.size * matrix[0]] += len(leaf.text)
    assert sizes.most_common(1)[0][0] >= 9
