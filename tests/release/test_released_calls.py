"""Calls written against the first release (b1dbd6e). A later one may add to what they get, and take nothing away."""

import dataclasses
import json
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

import pnp
from tests.helpers import write
from tests.release.test_stored_files import STORED

pytestmark = pytest.mark.usefixtures("rough_times")

FLAGS = json.loads((STORED / "flags.json").read_text())
FINDING = {"file", "sheet", "line", "column", "code", "severity", "message", "hint"}
SIMULATION = {"games", "unfinished", "turns", "minutes", "minutes_interval", "wins_by_seat", "wins_intervals"}
CODES = """jump-loop finish-unreachable trap crossing-unreachable trail-broken duplicate-jump wrong-direction off-board
jump-on-finish crossing-on-jump bad-value bad-file too-large text-overflow missing-glyph missing-art unknown-key
unclear-column cannot-write jump-chain jump-unreachable size-assumed encoding-guessed text-cut crossing-skippable
text-contradicts-effect card-useless game-too-long small-spaces"""
LOOP = "size: 30\njumps: {5: 9, 9: 5}"


@pytest.mark.parametrize("command", FLAGS)
def test_every_command_has_its_flags(command, run):
    offered = re.findall(r"(?<![\w-])--?[a-z][a-z-]*", run([*command.split(), "--help"]).stdout)
    assert set(FLAGS[command].split()) <= set(offered)


@pytest.mark.parametrize(
    ("line", "files"),
    [
        ("build MOOSE --no-poster --elephants 2 -o kits", "kits/moose/kit.pdf kits/moose/backs.pdf"),
        (
            "build --board jungle-little --mice 4",
            "out/jungle/board.pdf out/jungle/pieces.pdf out/jungle/rulebook.pdf",
        ),
        ("board moose-short --board-size fit --dpi 30 -o b.png", "b.png"),
        (
            "cards campsite snow-day --card-size tarot --bleed 1/8in --backs short-edge -o c.svg",
            "c-01.svg c-02.svg",
        ),
        ("pieces jungle --board jungle-little --players 2 -o p.pdf", "p.pdf"),
        ("rulebook moose --deck standard --deck campsite --booklet --blanks 1 -o r.pdf", "r.pdf"),
        ("calibrate --backs long-edge --back-offset 1,1 -o c.pdf", "c.pdf"),
        ("validate jungle-little --strict --picture f.png", "f.png"),
        ("simulate moose-short --variant Extended --bot RANDOM --games 9 --jobs 1 --report r.pdf", "r.pdf"),
        (
            "generate board moose --minutes 15.5 --variant survival --deck standard --seed -1 -o b.tsv",
            "b.tsv",
        ),
        ("generate deck --cards 12 --blanks 2 --mood Gentle --force -o d.yml", "d.yml"),
        ("export jungle --to Tabletop-Simulator -o x", "x/jungle/tabletop-simulator/jungle.json"),
    ],
)
@pytest.mark.usefixtures("brief_searches", "coarse_pictures")
def test_a_command_writes_its_files(line, files, run, brief_playtests):
    run(line)
    assert all(Path(name).stat().st_size for name in files.split())


def test_the_json_of_each_command(run, brief_playtests):
    report = json.loads(run(["validate", write("b.yaml", LOOP), "--json"], 1).stdout)
    assert report["format"] == 1 and report["findings"][0].keys() >= FINDING
    exact = json.loads(run("analyze jungle-classic --finish bounce --die 6 --json").stdout)
    assert exact.keys() >= {"format", "rules", "mean", "sd", "median", "mode", "fewest", "first_player_wins"}
    assert round(exact["mean"], 6) == 43.324597
    assert json.loads(run("analyze moose-short --finish pass --variant extended --json").stdout)["mean"] > 9
    played = json.loads(run("simulate moose-standard --games 30 --seed 1 --json").stdout)
    assert played.keys() >= SIMULATION | {"format", "watched", "effects", "verdict"}
    assert played["turns"].keys() >= {"mean", "sd", "median", "p90"}
    assert all(effect.keys() >= {"kind", "name", "per_game", "mean_move"} for effect in played["effects"])
    assert {effect["kind"] for effect in played["effects"]} == {"jump", "card", "rule"}


def test_every_code_is_still_explained(run):
    assert set(CODES.split()) <= set(run("explain").stdout.split())
    assert "never stops" in run("explain error[jump-loop]:").stdout


def test_the_api(brief_playtests):
    board, deck = pnp.load("moose-short"), pnp.load(source=STORED / "starter-deck.csv", encoding="utf-8")
    assert isinstance(board, pnp.Board) and isinstance(deck, pnp.Deck) and not isinstance(deck, pnp.Board)
    assert (board.game, deck.name, deck.size) == ("moose", "starter-deck", 4)
    assert pnp.validate(board, deck, "standard", card_size="bridge", wording={"keep": "HOLD"}) == []

    (finding,) = pnp.validate(write("b.yaml", LOOP))
    assert isinstance(finding, pnp.Finding) and all(hasattr(finding, name) for name in FINDING)
    assert str(finding).startswith("b.yaml:2:15: error[jump-loop]: ")
    with pytest.raises(pnp.FileError) as failure:
        pnp.build(board="b.yaml")
    assert failure.value.findings == (finding,)
    with pytest.raises(ValueError, match="paper") as wrong:
        pnp.build(paper="a7")
    assert isinstance(wrong.value, pnp.OptionError)

    for variants in ("survival", ["survival", "extended"]):
        figures = pnp.simulate(
            board=board,
            decks=["standard", deck],
            variants=variants,
            bot="random",
            games=40,
            seed=3,
            jobs=1,
            players=3,
        )
        assert isinstance(figures, pnp.Simulation) and dataclasses.asdict(figures).keys() >= SIMULATION
        assert (figures.games, len(figures.wins_by_seat)) == (40, 3)
        assert figures.minutes == pytest.approx(figures.turns.mean / 3)

    files = pnp.build(
        "moose",
        board=board,
        decks=Path(write("d.csv", "Wort,spaces\nMud,-2")),
        out=Path("kits"),
        column={"title": "Wort"},
        paper="letter",
        margin=7,
        theme="low-ink",
        font=[],
        templates=STORED / "templates",
        card_size="63x88",
        bleed="1mm",
        backs="long-edge",
        back_offset=(1, -1),
        blanks=1,
        board_size=300.0,
        poster=True,
        booklet=True,
        players=2,
        elephants=2,
        mice=4,
        seconds_per_turn=12.5,
        sheet="Cards",
        encoding="utf-8",
    )
    parts = ("board", "cards", "pieces", "rulebook", "backs", "kit")
    assert {Path("kits/moose", f"{part}.pdf") for part in parts} <= set(files)
    assert all(isinstance(file, Path) and file.is_file() for file in files)


def test_the_previews_routes():
    command = [sys.executable, "-m", "pnp", "preview", "jungle-little", write("b.yaml", LOOP), "--no-open"]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()

            def get(route):
                with opener.open(address + route) as answer:
                    return answer.read()

            assert b"<option>low-ink</option>" in get("")
            state = json.loads(get("state?theme=low-ink&paper=Letter&after="))
            assert get("kit.pdf?file=0&theme=color&paper=A4").startswith(b"%PDF")
        finally:
            server.kill()
    sound, faulty = state["files"]
    assert state["version"] and sound.keys() >= {"name", "findings", "facts", "picture", "kind", "printable"}
    assert (sound["kind"], sound["printable"], faulty["printable"]) == ("board", True, False)
    assert sound["picture"].startswith("data:image/") and faulty["findings"][0].keys() >= FINDING | {"source"}
