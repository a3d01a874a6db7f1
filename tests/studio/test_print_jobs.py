"""A print job, as the server settles it, and the command that does the same."""

import io
import os
import shlex
from pathlib import Path

import pytest
from PIL import Image

from pnp.studio.printing.print_job import PrintJob, command_of
from tests.economies import printing_only
from tests.helpers import ROOT, sizes, texts, write

CARDS = "title,rule,count\nHop,go ahead 2,2\n"
ONLY_CARDS = {"decks": ["snow-day"], "onlyCards": True}
JOBS = [
    (
        'paper = "letter"\nbacks = "fold"\ncard-thickness = 0.25\nwrap = [150, 200, 40]\n',
        {"board": "moose-short", "decks": ["standard", "-Ann's cards.csv"]},
    ),
    (
        'theme = "copier"\nsets = 2\nbooklet = true\n',
        {"board": "a b.yaml", "table": {"rules": "classic", "players": 3}},
    ),
    ('language = "fr"\nblanks = 2\n', {"decks": ["-Ann's cards.csv"], "onlyCards": True}),
]


def settled(studio, **job):
    return studio.ask("/api/print/job", {"job": job}).json


def test_the_command_writes_the_very_files_that_are_downloaded(studio, run):
    studio.use_a_worker("print")
    write("-Ann's cards.csv", CARDS)
    write("a b.yaml", "game: jungle\nsize: 30\nsnakes: {27: 4}\nladders: {3: 18}\n")
    for number, (settings, job) in enumerate(JOBS):
        write("pnp.toml", settings)
        view, folder = settled(studio, **job), Path(f"run-{number}")
        before = sorted(os.listdir())
        proof = studio.ask("/api/print/proof", {"job": view["job"]}).json["result"]
        names = {view["file"], *(part["name"] for part in proof["parts"] if part["sheets"] is not None)}
        fetched = {
            name: studio.ask("/api/print/pdf", {"job": view["job"], "file": name}).body for name in names
        }
        assert sorted(os.listdir()) == before
        said = run(shlex.split(view["command"])[1:]).output
        folder.mkdir()
        for path in [*Path().glob("*.pdf"), *Path().glob("out/*/*.pdf")]:
            path.rename(folder / path.name)
        if job.get("onlyCards"):  # the studio offers the backs too, as `pnp build` does
            assert fetched.pop("backs").startswith(b"%PDF")
        assert fetched == {path.stem: path.read_bytes() for path in folder.iterdir()}
        assert f"to {proof['facts'][0].split(' of ')[0]}." in said


@pytest.mark.parametrize(
    ("settings", "job", "written"),
    [
        (
            "shop = true",
            {"board": "jungle-little"},
            {"aids": "out/jungle/aids.pdf", "kit": "out/jungle/kit.pdf"},
        ),
        ("shop = true", ONLY_CARDS, {"cards": "cards.pdf", "backs": "cards-backs.pdf"}),
        ('backs = "short-edge"', ONLY_CARDS, {"cards": "cards.pdf"}),
    ],
)
def test_so_it_does_for_a_shop_and_with_a_flip(studio, run, settings, job, written):
    write("pnp.toml", settings)
    view = settled(studio, **job)
    run(shlex.split(view["command"])[1:])
    for name, path in written.items():
        assert (
            studio.ask("/api/print/pdf", {"job": view["job"], "file": name}).body == Path(path).read_bytes()
        )


def test_a_job_has_only_what_its_board_has_a_use_for(studio):
    table = {"rules": "classic", "finish": "bounce", "elephants": "3", "players": "9"}
    view = settled(studio, board="jungle-standard", decks=["campsite"], table=table)
    assert view["command"] == "pnp build --board jungle-standard --rules classic --finish bounce"
    assert settled(studio, board="moose-short", table=table)["command"] == "pnp build --board moose-short"
    assert settled(studio, decks=["campsite"])["decks"] == ["standard", "campsite"]
    write("many.csv", CARDS.replace(",2\n", ",40\n"))
    assert settled(studio, decks=["many.csv"])["decks"] == ["standard", "many.csv"]


def test_a_name_outside_the_folder_is_refused(studio):
    for job in ({"board": "../b.yaml"}, {"board": "moose-short", "decks": [".hidden.csv"]}):
        for route in ("job", "proof", "prepare", "pdf"):
            assert studio.ask(f"/api/print/{route}", {"job": job, "file": "kit"}).status == 403
    assert studio.ask("/api/look/picture", {"theme": "../t.yaml", "game": "moose"}).status == 403


def test_what_ships_has_its_pictures(studio):
    studio.use_a_worker("thumbnails")
    answers = [studio.ask(f"/api/thumbnail?name={name}") for name in ("jungle-little", "campsite")]
    answers.append(studio.ask("/api/look/picture", {"theme": "copier", "game": "jungle"}))
    assert [Image.open(io.BytesIO(answer.body)).width for answer in answers] == [480, 480, 420]


def test_a_new_theme_never_takes_a_files_place(studio):
    write("my-theme.yaml", "# mine\n")
    assert studio.ask("/api/look/new", {"base": "space"}).json == {"name": "my-theme-2.yaml"}
    assert Path("my-theme.yaml").read_text() == "# mine\n"


@pytest.mark.parametrize(
    ("name", "quoted"), [("a&b's.csv", '"a&b\'s.csv"'), ("50% off.csv", '"50% off.csv"')]
)
def test_a_command_is_quoted_for_windows(name, quoted):
    job = PrintJob("moose-short", (name,), only_cards=True)
    assert command_of(job, platform="win32") == f"pnp cards {quoted} -o cards.pdf"


@pytest.mark.parametrize("theme", ["color", "space"])
@pytest.mark.usefixtures("words_only")
def test_cards_are_added_to_the_styles_own_deck(studio, run, theme):
    write("ours.csv", CARDS)
    write("pnp.toml", f'theme = "{theme}"\n')
    view = settled(studio, decks=["ours.csv"])
    assert view["command"].endswith("--deck usual --deck ours.csv")
    write("got.pdf", studio.ask("/api/print/pdf", {"job": view["job"], "file": "cards"}).body)
    with printing_only("cards"):
        run("build moose")
    usual, got = (" ".join(texts(file)).split() for file in ("out/moose/cards.pdf", "got.pdf"))
    assert "Hop" in got
    assert {word for word in usual if word.isalpha()} <= set(got)


def facts(studio, **job):
    return studio.ask("/api/print/proof", {"job": settled(studio, **job)["job"]}).json["result"]["facts"]


def test_an_edited_standard_deck_takes_its_place(studio, low_ink):
    write("copy.csv", (ROOT / "decks/standard.csv").read_text(encoding="utf-8").replace("Ready", "Steady"))
    assert facts(studio, decks=["copy.csv"])[1] == "54 cards: your copy takes the standard deck's place"
    both = {"board": "moose-short", "decks": ["standard", "copy.csv"]}
    assert studio.ask("/api/print/job", {"job": both, "ticked": "copy.csv"}).json["decks"] == ["copy.csv"]
    assert facts(studio, **both)[1].endswith("so most are in twice")


@pytest.mark.parametrize("backs", ["none", "long-edge"])
@pytest.mark.usefixtures("words_only")
def test_a_poster_is_no_sheet_of_the_paper(studio, run, backs):
    write("pnp.toml", f'theme = "low-ink"\nposter = true\npaper = "letter"\nbacks = "{backs}"')
    said, pages = run("build --board jungle-little").output, sizes("out/jungle/kit.pdf")
    wide, high = max(pages)
    sheets = sum(max(size) < 280 for size in pages) // (1 if backs == "none" else 2)
    assert f"comes to {sheets} sheets and 1 poster." in said
    expected = f"{sheets} sheets of Letter and 1 poster of {wide / 10:.0f} × {high / 10:.0f} cm"
    assert facts(studio, board="jungle-little")[0] == expected


@pytest.mark.usefixtures("words_only")
def test_nor_is_a_class_sets_poster(run, low_ink):
    run("build --board jungle-little --poster --sets 2")
    sheets = sum(max(size) < 300 for size in sizes("out/jungle/kit.pdf"))
    assert f"come to {sheets} sheets" in texts("out/jungle/kit.pdf")[0]


def test_only_a_font_is_taken_in_as_one(studio):
    for name in ("a.ttf", "a.py"):
        assert "no font" in studio.ask(f"/api/fonts?name={name}", b"import os").json["problem"]["message"]
    assert os.listdir() == []
