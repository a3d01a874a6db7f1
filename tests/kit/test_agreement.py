"""`validate` and `build` give one verdict, and nothing of the user's is lost on the way."""

import json
import os
import plistlib
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import pnp
from pnp.cli.main import cli
from pnp.machine.region import local_region
from tests.helpers import TINY_DECK, TINY_TRAIL, findings, images, sizes, texts, write

COMMAND = [sys.executable, "-m", "pnp"]
FILES = {
    "trail.yaml": "game: moose\nlength: 24\ngo_backs: {15: 3}\nplayers: 2",
    "slow.yaml": "size: 25\nsnakes: {24: 2, 22: 3}",
    "loop.yaml": "size: 20\njumps: {5: 9, 9: 5}",
    "cards.csv": "title,spaces,text\nMud,-1," + "word " * 40,
    "mud.csv": "title,spaces\nMud,-1",
    "death.csv": "title,effect\nOops,death",
    "alike.yaml": "colors: {mayhem: red, meal: red}",
    "broken/small-print.md.j2": "{{ sise }}",
    "broken/jungle-rulebook.md.j2": "![](nothing)",
}
OPTIONS = [
    "--theme nowhere.yaml",
    "--theme alike.yaml",
    "--font nowhere.ttf",
    "--templates broken",
    "--card-size 40x40",
    "--card-size 200x300",
    "--card-size mini",
    "--board-size 90",
    "--board-size 15000",
    "--paper 90x90",
    "--margin 2in --booklet",
    "--backs fold --bleed 3",
    "--elephants 7 --players 6",
    "--seconds-per-turn 900",
    "--blanks 10000",
]
pytestmark = pytest.mark.usefixtures("brief_advice")


def verdict(arguments):
    result = CliRunner().invoke(cli, [*arguments, "--json"], catch_exceptions=False)
    if result.exit_code == 2:
        return 2, result.stdout, result.stderr
    return result.exit_code, sorted(map(str, json.loads(result.stdout)["findings"]))


def agree(board, deck, flags):
    for name, text in FILES.items():
        write(name, text)
    built = verdict(["build", "--board", board, *(["--deck", deck] if deck else []), *flags.split()])
    assert verdict(["validate", board, *filter(None, [deck]), *flags.split()]) == built
    return built


@pytest.mark.parametrize("flags", OPTIONS)
@pytest.mark.usefixtures("words_only")
def test_under_each_option(flags):
    agree("trail.yaml", None if "--card-size" in flags else "mud.csv", flags)


@settings(max_examples=8)
@given(
    st.sampled_from(
        [("trail.yaml", "cards.csv"), ("trail.yaml", "death.csv"), ("slow.yaml", None), ("loop.yaml", None)]
    ),
    st.lists(st.sampled_from(OPTIONS[:-1]), max_size=2),
)
@pytest.mark.usefixtures("words_only")
def test_under_any_files_and_options(files, flags):
    agree(*files, " ".join(flags))


@pytest.mark.usefixtures("words_only")
def test_an_unwinnable_deck_is_an_error_on_a_trail_and_prints_alone(run):
    status, (found,) = agree("trail.yaml", "death.csv", "")
    assert status == 1 and "deck-unwinnable" in found and "--deck standard" in found
    assert "deck-unwinnable" in run("build --deck death.csv", 1).stderr
    run("validate death.csv"), run("cards death.csv -o c.pdf")
    assert (
        "hint"
        not in run("rulebook moose --board moose-short --deck standard --deck death.csv -o r.pdf").stderr
    )


def test_an_impossible_option_gets_one_answer(run):
    assert run("validate standard --card-size 200x300", 2).stdout == ""


def test_a_folder(run):
    for name in ("trail.yaml", "loop.yaml", "cards.csv", "alike.yaml"):
        write(f"ours/{name}", FILES[name])
    write("ours/notes.txt", "Buy glue"), write("ours/~$cards.xlsx", b"\0"), write("ours/photo.png", b"\0")
    assert [(Path(f.file).name, f.code) for f in pnp.validate("ours")] == [("loop.yaml", "jump-loop")]
    assert all(name in run("validate ours", 1).stdout for name in ("trail.yaml", "cards.csv"))


@pytest.mark.parametrize(
    "line",
    [
        "build --board {}",
        "board {} -o b.pdf",
        "pieces jungle --board {} -o p.pdf",
        "rulebook jungle --board {} -o r.pdf",
        "export jungle --to tabletop-simulator --board {}",
        "analyze {}",
        "simulate {} --games 5",
    ],
)
@pytest.mark.usefixtures("words_only")
def test_every_command_gives_its_findings_as_json(line, run, coarse_exports, brief_playtests):
    write("chain.yaml", "size: 20\njumps: {3: 9, 9: 15}\nplayers: 2\nrules: classic")
    write("pnp.toml", 'theme = "low-ink"')
    write("loop.yaml", FILES["loop.yaml"])
    for name, status, code in (("chain.yaml", 0, "jump-chain"), ("loop.yaml", 1, "jump-loop")):
        result = run(f"{line.format(name)} --json", status)
        assert ([found["code"] for found in json.loads(result.stdout)["findings"]], result.stderr) == (
            [code],
            "",
        )


@pytest.mark.parametrize(
    "line", ["cards campsite -o c.pdf", "new deck -o d.csv", "generate deck -o d.csv", "calibrate -o c.pdf"]
)
def test_json_names_the_files_written(line, run):
    assert json.loads(run(f"{line} --json").stdout) == {
        "format": 1,
        "files": [line.split()[-1]],
        "findings": [],
    } | ({"sheets": {"c.pdf": 1}} if line.endswith(".pdf") else {})


def test_a_card_with_bleed_may_fill_its_paper(run):
    run("cards campsite --paper 2.75x3.75in --bleed 1/8in --margin 0 -o c.pdf")
    assert set(sizes("c.pdf")) == {(69.85, 95.25)}
    assert images("c.pdf")[0].getpixel((0, 0)) != (255, 255, 255)


def test_a_dpi_that_equals_the_usual_one_counts(run):
    run("validate jungle-little --picture p.png --dpi 300 --theme low-ink")
    with Image.open("p.png") as picture:
        assert picture.width == round(384 / 25.4 * 300)


@pytest.mark.usefixtures("words_only")
def test_a_report_on_a_file_whose_name_no_font_has(run, brief_playtests):
    run(f"simulate {write('鹿.yaml', FILES['trail.yaml'])} --games 5 --report r.pdf")
    assert "Playtest: Moose Mayhem" in texts("r.pdf")[0]


@pytest.mark.usefixtures("words_only")
def test_two_cards_of_one_title_are_told_apart_and_the_rulebook_is_for_this_deck(run, brief_playtests):
    write("d.csv", "title,spaces\nWolf,4\nWolf,-2")
    effects = pnp.simulate("moose-short", decks="d.csv", games=5).effects
    assert {effect.name: effect.mean_move > 0 for effect in effects if effect.kind == "card"} == {
        "Wolf (MAYHEM: Go ahead 4 spaces.)": True,
        "Wolf (MAYHEM: Go back 2 spaces.)": False,
    }
    run("rulebook moose --deck d.csv -o ours.pdf"), run("rulebook moose -o usual.pdf")
    ours, usual = (" ".join(texts(name)) for name in ("ours.pdf", "usual.pdf"))
    for words in (
        "MEAL",
        "Rapid Recovery",
        "Death",
        "KEEP ribbon",
        "blank",
        "Survival",
        "spar card",
        "none behind you",
    ):
        assert (words in usual, words in ours) == (True, False), words
    assert "made with pnp" in ours


@pytest.mark.parametrize("service", ["game-crafter", "make-playing-cards", "tabletop-simulator"])
@pytest.mark.usefixtures("words_only")
def test_an_export_clears_away_its_own_stale_files_and_nobody_elses(service, coarse_exports):
    size = 71 if service == "tabletop-simulator" else 3
    cards = [{"title": f"Card {n}"} for n in range(size)]
    larger = pnp.export_to(service, decks=cards, board=TINY_TRAIL, players=3, theme="low-ink")
    folder = Path("out/moose", service)
    theirs = [
        Path(write(folder / name, "theirs")) for name in ("notes.txt", "cards/099-mine.png", "cards-9.png")
    ]
    smaller = pnp.export_to(service, decks=TINY_DECK, board=TINY_TRAIL, theme="low-ink")
    assert set(larger) - set(smaller)
    assert {path for path in folder.rglob("*") if path.is_file()} == {*smaller, *theirs}


@pytest.mark.parametrize(
    "name", ["direct.png", "./linked.png", "a/../unused.png", "a/../d.png", "./theme.png"]
)
def test_no_file_that_an_input_names_is_overwritten(run, name):
    for picture in ("direct.png", "linked.png", "unused.png"):
        Image.new("RGB", (400, 400)).save(picture)
    write(
        "a/l.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 9">'
        '<image href="../linked.png" width="9" height="9"/></svg>',
    )
    write("d.png", "title,art,count\nA,direct.png,1\nB,a/l.svg,1\nC,unused.png,0")
    write("theme.png", "base: color")
    before = Path(name).read_bytes()
    assert "being read" in run(f"cards d.png --theme theme.png --dpi 20 -o {name}", 1).stderr
    assert Path(name).read_bytes() == before


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals, links or devices")
class TestOnPosix:
    def test_being_ended_while_writing_leaves_no_part_files(self):
        script = (
            "import os, signal, pathlib; from pnp.machine.output import write_all\n"
            "class Files(dict):\n"
            "    def items(self):\n"
            "        yield pathlib.Path('a.pdf'), b'new'\n"
            "        os.kill(os.getpid(), signal.SIGTERM)\n"
            "write_all(Files())"
        )
        write("a.pdf", "old")
        assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGTERM
        assert (os.listdir(), Path("a.pdf").read_text()) == (["a.pdf"], "old")

    def test_a_loop_of_links(self, run):
        os.symlink("a.pdf", "b.pdf"), os.symlink("b.pdf", "a.pdf")
        assert "symbolic links" in run("calibrate -o a.pdf", 1).stderr

    @pytest.mark.parametrize(("where", "cause"), [(">/dev/full", "No space left"), (">&-", "closed")])
    def test_an_output_stream_that_cannot_be_written(self, where, cause):
        if "full" in where and not os.path.exists("/dev/full"):
            pytest.skip("no /dev/full")
        result = subprocess.run(
            f"{shlex.join(COMMAND)} explain trap {where}", shell=True, capture_output=True, text=True
        )
        assert (result.returncode, result.stderr.count("\n")) == (1, 1) and cause in result.stderr


@pytest.mark.parametrize(
    "number", ["9" * 5000, "0x" + "f" * 5000, f"[0x{'f' * 5000}, 1]"], ids=["digits", "hex", "list"]
)
def test_a_huge_number_in_the_settings(number, run):
    write("pnp.toml", f"\npaper = {number}")
    assert re.match(r"pnp.toml:2\S* error.* far too large", run("list", 1).stderr)


def test_an_escape_that_is_no_character():
    (found,) = findings('size: 30\njumps: []\nname: "\\ud83d\\ude00 \\U00110000"')
    assert (found.code, found.line) == ("bad-file", 3)


@pytest.mark.parametrize(
    ("locale", "region"), [("en_US", "US"), ("en_GB@rg=cazzzz", "CA"), ("zh-Hans_CN", "CN")]
)
def test_a_macs_region(locale, region, monkeypatch):
    write(
        "Library/Preferences/.GlobalPreferences.plist",
        plistlib.dumps({"AppleLocale": locale}, fmt=plistlib.FMT_BINARY),
    )
    (
        monkeypatch.setenv("HOME", os.getcwd()),
        monkeypatch.setenv("LANG", "de_DE.UTF-8"),
        monkeypatch.delenv("LC_PAPER"),
    )
    monkeypatch.setattr(sys, "platform", "darwin")
    assert local_region() == region
