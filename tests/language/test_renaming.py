import pytest

import pnp
from pnp.language.catalogue import catalogue
from pnp.language.renaming import Renaming
from tests.economies import printing_only
from tests.helpers import TINY_DECK, TINY_TRAIL, job, texts, write

pytestmark = pytest.mark.usefixtures("rough_times", "words_only")


@pytest.mark.parametrize(
    ("names", "line", "renamed"),
    [
        (
            {"crossing": "Space Station"},
            "A Moose Crossing, or crossings",
            "A Space Station, or Space Stations",
        ),
        ({"crossing": "airlock"}, "A **crossing** and a crossing", "An **airlock** and an airlock"),
        ({"elephant": "yak"}, "An elephant. ELEPHANTS!", "A yak. YAKS!"),
        ({"mice": "Gremlins"}, "A Chaos Mouse, and the mice’s nest", "A Gremlin, and the Gremlins’ nest"),
        ({"mouse": "Elf / Elves"}, "1 mouse, {mice} mice", "1 Elf, {mice} Elves"),
        ({"moose": "astronaut"}, "A moose and other moose", "An astronaut and other astronauts"),
        ({"fall": "Nebula"}, "Do not fall in Fall", "Do not fall in Nebula"),
        ({"trail": "orbit"}, "Trail, trailer, trails", "Orbit, trailer, orbits"),
        ({"snake": "ladder", "ladder": "snake"}, "snakes and ladders", "ladders and snakes"),
    ],
)
def test_a_word_is_renamed_in_all_its_forms(names, line, renamed):
    assert Renaming(catalogue(), names)(line) == renamed


def kit_text(game, wording, **options):
    with printing_only("kit"):
        pnp.build(game, theme=write("t.yaml", f"wording: {wording}"), **options)
    return " ".join(" ".join(texts(f"out/{game}/kit.pdf")).split())


def test_new_names_reach_the_board_the_cards_and_the_rulebooks_sentences():
    printed = kit_text("moose", "{meal: FUEL, crossing: Space Station, winter: Deep Space}")
    assert all(
        new in printed
        for new in ("22 FUEL cards", "nearest Space Station", "in Deep Space", "Space Station: Mayhem")
    )
    assert not any(old in printed.casefold() for old in ("crossing", "meal cards"))
    assert "Winter" not in printed


def test_the_mice_are_renamed_everywhere():
    printed = kit_text("jungle", "{mice: Gremlins}", board="jungle-little").casefold()
    assert "gremlin 1" in printed
    assert "mice" not in printed and "mouse" not in printed


def test_a_kind_of_card_renames_no_game():
    assert job(wording={"mayhem": "CHAOS"}).look.words("moose.logo") == "MOOSE MAYHEM"


def test_a_title_and_a_whole_line():
    wording = "{title: Rocket Race, moose_book.race_story: Fly home.}"
    printed = kit_text("moose", wording, board=TINY_TRAIL, decks=TINY_DECK)
    assert "Fly home." in printed and "Rocket Race" in printed
    assert "moose mayhem" not in printed.casefold()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("crosing: Dock", "did you mean crossing?"),
        ("crossing: '*Dock*'", "plain words"),
        ("crossing: ''", "a word or two"),
        ("book.time: Soon", "where the number or name belongs"),
    ],
)
def test_bad_wording_is_found_on_its_line(line, said, run):
    told = run(["validate", write("t.yaml", f"wording:\n  meal: FUEL\n  {line}\n")], 1).output
    assert "t.yaml:3:" in told and said in told


def test_a_themes_folder_is_checked_with_the_boards_in_it():
    write("party/theme.yaml", "base: color\npictures: {back: gone.png}\ncards: {numbers: true}\n")
    pnp.new("language", "party/nl.yaml")
    write("party/b.yaml", "size: 30\nladders: {2: 31}\n")
    assert sorted(found.file.replace("\\", "/") for found in pnp.validate("party")) == [
        "party/b.yaml",
        "party/theme.yaml",
    ]


def test_the_starter_themes_lines_undo_neither_a_language_nor_a_new_name():
    theme = pnp.new("theme", "t.yaml")
    assert job(theme=theme, language="de").look.words("cards.meal") == catalogue("de")("cards.meal")
    assert "Dock" in job(theme=theme, wording={"crossing": "Dock"}).look.words("cards.crossing_back")
