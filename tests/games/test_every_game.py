"""What every game in the table must do. Pond Hop, which lives in the tests alone, shows that no more is needed."""

import ast
import csv
import json
import pickle
import random
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

import pnp
from pnp import shipped
from pnp.games.game import Wish
from pnp.games.parts import Part
from pnp.games.registry import GAMES, register
from pnp.theme.look import BOARD_GROUNDS
from tests.games.hop import Hop
from tests.helpers import ROOT, TINY_DECK, TINY_JUNGLE, TINY_TRAIL, errors, job, texts

pytestmark = pytest.mark.usefixtures("brief_playtests")

TINY = {"moose": {"board": TINY_TRAIL, "decks": TINY_DECK}, "jungle": {"board": TINY_JUNGLE}}


@pytest.fixture(params=[*GAMES, "hop"])
def game(request, monkeypatch):
    monkeypatch.setattr(shipped, "ROOTS", list(shipped.ROOTS))
    if request.param == "hop":
        register(Hop())
        request.addfinalizer(lambda: GAMES.pop("hop"))
    return GAMES[request.param]


@pytest.fixture
def board(game):
    return pnp.load(game.default_board)


def test_its_board_is_sound_and_a_loop_is_found(game, board):
    assert (board.game, pnp.validate(board)) == (game.name, [])
    assert str(board.size) in game.summary(board)
    looped = pnp.to_dict(board) | {game.terms.key(True): {2: 5}, game.terms.key(False): {5: 2}}
    assert [finding.code for finding in errors(pnp.validate(looped))] == ["jump-loop"]


@pytest.mark.parametrize("suffix", ["yaml", "json", "csv", "tsv"])
def test_its_boards_and_its_starter_are_written_and_read_back(game, board, suffix):
    for each in (board, game.invent(Wish(job().table(board)), 0.2, None, random.Random(1))):
        assert pnp.to_dict(pnp.save(each, f"b.{suffix}", force=True)) == pnp.to_dict(each)
    assert pnp.load(pnp.new(game.name, f"new.{suffix}")).game == game.name


def test_it_has_exact_figures(board):
    exact = pnp.analyze(board)
    assert 1 <= exact.fewest <= exact.median and exact.fewest < exact.mean < 150
    assert sum(exact.chances) == pytest.approx(1)


@pytest.mark.usefixtures("rough_times", "words_only")
def test_it_is_simulated_at_every_table(game, board):
    for count in game.counts:
        for number in (count.fewest, count.most):
            figures = pnp.simulate(board, games=3, **{count.name: number})
            assert (figures.games, figures.unfinished, sum(figures.wins_by_seat)) == (3, 0, pytest.approx(1))
        with pytest.raises(pnp.OptionError):
            pnp.simulate(board, games=1, **{count.name: count.most + 1})
    choices = [{"variants": variant} for variant in game.variants] + [{"bot": bot} for bot in game.bots[1:]]
    usual = pnp.simulate(board, games=20, report="r.pdf")
    assert usual == pnp.simulate(board, games=20) != pnp.simulate(board, games=20, seed=1)
    assert all(pnp.simulate(board, games=20, **choice).turns != usual.turns for choice in choices)
    assert len(usual.wins_by_seat) == game.players.usual and game.title in texts("r.pdf")[0]
    assert len([effect for effect in usual.effects if effect.kind == "jump"]) == len(board.leads)


def test_its_match_can_be_sent_to_a_worker(game, board):
    match = game.match(board, pnp.load("standard"), job().table(board))
    sent = pickle.loads(pickle.dumps(match))
    assert list(islice(sent.games(1, 2), 3)) == list(islice(match.games(1, 2), 3))


@pytest.mark.usefixtures("rough_times", "words_only")
def test_it_builds(game, board):
    files = {path.stem: path for path in pnp.build(game.name, theme="low-ink")}
    assert files.keys() == {
        "board",
        "pieces",
        "rulebook",
        "kit",
        "box",
        *(("cards", "backs") if game.cards else ()),
    }
    pages = {name: texts(path) for name, path in files.items() if name != "backs"}
    guide, *rest = pages["kit"]
    assert rest == [page for part in Part if part in files for page in pages[part]]
    assert "Playing tonight? Print pages 2" in guide and game.title in " ".join(pages["rulebook"])
    assert all("2 to " in page and "100 mm" in page for page in pages["box"])
    on_the_board = " ".join(pages["board"])
    assert all(str(square) in on_the_board for square in range(1, board.size + 1))


@pytest.mark.usefixtures("rough_times", "coarse_pictures", "words_only")
def test_it_is_exported(game):
    files = TINY.get(game.name, {})
    saved = {path.name: path for path in pnp.export_to("tabletop-simulator", game.name, **files)}
    kinds = {state["Name"] for state in json.loads(saved[f"{game.name}.json"].read_text())["ObjectStates"]}
    assert kinds >= {"Custom_Board", "Figurine_Custom", "Custom_Dice", "Custom_PDF"}
    assert any(path.match("rulebook-*.pdf") for path in saved.values())
    pnp.export_to("game-crafter", game.name, **files)
    folder = Path("out", game.name, "game-crafter")
    rows = list(csv.DictReader((folder / "parts.csv").read_text("utf-8-sig").splitlines()))
    assert len(rows) > 8 and all((folder / row["file"]).is_file() for row in rows)


def test_it_invents_a_board_to_order(game):
    board = pnp.generate_board(game.name, 25)
    assert "25-Minute" in board.name and pnp.validate(board) == []
    assert pnp.simulate(board, games=300).minutes == pytest.approx(25, rel=0.12)


def test_a_game_in_the_table_is_on_the_command_line_with_its_own_options():
    def hop(line):
        command = [sys.executable, "-m", "tests.games.hop", *line.split()]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    assert "hop-pond  Mill Pond  29 stones" in hop("list --players 2 --elephants 1")
    assert "a pond of 29 stones, 1 lily pad, 1 log" in hop("validate hop-pond")
    hop("pieces hop --players 2 --frogs 2 -o p.pdf")
    assert texts("p.pdf")[0].count("glue") == 7  # a die's tabs


def test_no_code_outside_the_games_asks_which_game_it_is():
    """import-linter sees to the imports, and this to the rest."""
    own = {*GAMES, *(count.name for game in GAMES.values() for count in game.counts[1:])}
    for path in set((ROOT / "pnp").rglob("*.py")) - set((ROOT / "pnp" / "games").rglob("*.py")):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        named = {node.value for node in nodes if isinstance(node, ast.Constant)}
        named -= set(BOARD_GROUNDS) if path.name == "look.py" else set()  # a theme's colours
        assert not own & (named | {node.attr for node in nodes if isinstance(node, ast.Attribute)}), path
