"""The API does what the commands do, with plain data too."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest

import pnp
from tests.economies import printing_only
from tests.helpers import TINY_TRAIL, texts, write

BOARD = {
    "size": 30,
    "ladders": {3: 22, 5: 8, 11: 26, 20: 29},
    "snakes": [(17, 4), [19, 7], "21 -> 9", {27: 1}],
}
CARDS = [{"title": "Mud", "spaces": -2, "count": 2}, {"Name": "Sun", "spaces": 3.0, "text": float("nan")}]
pytestmark = pytest.mark.usefixtures("brief_playtests", "rough_times", "brief_searches")


def test_every_public_name_is_explained():
    assert all(getattr(pnp, name).__doc__ for name in pnp.__all__)
    assert set(pnp.__all__) < set(dir(pnp)) and not hasattr(pnp, "Job")


def test_a_board_as_a_dict():
    assert round(pnp.analyze(BOARD).mean, 6) == 14.417600
    assert pnp.analyze("jungle-classic", finish="bounce").mean == pytest.approx(43.324597)
    assert pnp.load([["size", 30], [4, 14]]).leads == {4: 14}
    assert pnp.simulate(BOARD, games=9) == pnp.simulate(pnp.load(BOARD), games=9)
    with printing_only("kit"):
        assert pnp.build(board=BOARD, out=Path("Mes jeux é"))[-1] == Path("Mes jeux é/jungle/kit.pdf")


@pytest.mark.parametrize(
    "decks",
    [
        CARDS,
        [CARDS],
        {"cards": CARDS},
        [{"cards": CARDS[:1]}, CARDS[1:]],
        [["title", "qty"], ["Mud", 2], ["Sun", None]],
    ],
)
def test_a_deck_as_lists_and_dicts(decks):
    (page,) = texts(*pnp.render("cards", "c.pdf", decks=decks))
    assert (page.count("Mud"), page.count("Sun"), "nan" in page) == (2, 1, False)


def test_faults_in_plain_data_say_where():
    endless = {"cards": []}
    endless["cards"].append(endless)
    found = pnp.validate(
        [{"title": "A"}, {"title": "B", "count": "lots"}], BOARD | {"snaeks": 1}, {}, endless
    )
    assert [(f.file, f.line, f.code) for f in found] == [
        ("<data>", 2, "bad-value"),
        ("<data 2>", 4, "unknown-key"),
        ("<data 3>", 1, "bad-file"),
        ("<data 4>", 1, "too-large"),
    ]
    assert "[1]['count'] = 'lots'" in str(found[0])


@pytest.mark.parametrize(
    ("line", "call"),
    [
        ("board moose-short -o a.pdf", lambda: pnp.render("board", "b.pdf", board="moose-short")),
        (
            "cards standard --only Death -o a.pdf",
            lambda: pnp.render("cards", "b.pdf", decks="standard", only="Death"),
        ),
        ("pieces jungle --mice 5 -o a.pdf", lambda: pnp.render("pieces", "b.pdf", game="jungle", mice=5)),
        (
            "rulebook moose --booklet -o a.pdf",
            lambda: pnp.render("rulebook", "b.pdf", game="moose", booklet=True),
        ),
        ("calibrate --dpi 20 -o a.pdf", lambda: pnp.render("calibration", "b.pdf", dpi=20)),
        ("validate jungle-little --picture a.pdf", lambda: pnp.validate("jungle-little", picture="b.pdf")),
        (
            "simulate moose-short --games 9 --report a.pdf",
            lambda: pnp.simulate("moose-short", games=9, report="b.pdf"),
        ),
        ("new theme -o a.yaml", lambda: pnp.new("theme", "b.yaml")),
        ("generate deck --mood wild -o a.csv", lambda: pnp.save(pnp.generate_deck(mood="wild"), "b.csv")),
        (
            "generate board moose --minutes 9 -o a.json",
            lambda: pnp.save(pnp.generate_board("moose", 9), "b.json"),
        ),
    ],
)
def test_a_call_writes_what_its_command_does(line, call, run):
    run(line), call()
    by_command, by_call = (path.read_bytes() for path in sorted(Path().iterdir()))
    assert by_command == by_call


def test_a_call_says_what_its_command_does(run):
    assert pnp.explain("trap") + "\n" == run("explain trap").stdout
    figures = json.loads(run("simulate moose-short --games 9 --json").stdout)
    assert {"format": 1, "findings": []} | json.loads(
        json.dumps(asdict(pnp.simulate("moose-short", games=9)))
    ) == figures
    listing = run("list").stdout
    assert all(name in listing for name in list(pnp.list_shipped())[::5])


@pytest.mark.parametrize(
    "call",
    [
        lambda: pnp.validate("standard", papr="a4"),
        lambda: pnp.analyze("moose-short", finish="bounce"),
        lambda: pnp.analyze("jungle-little", die=0),
        lambda: pnp.analyze("jungle-little", variants="extended"),
        lambda: pnp.simulate("jungle-little", bot="clever"),
        lambda: pnp.simulate("jungle-little", games=0),
        lambda: pnp.simulate("jungle-little", jobs=0),
        lambda: pnp.render("box", "b.pdf"),
        lambda: pnp.render("pieces", "b.pdf"),
        lambda: pnp.export_to("nowhere", "moose"),
        lambda: pnp.generate_deck(5, blanks=6),
        lambda: pnp.generate_board("chess", 20),
        lambda: pnp.save("standard", "d.xlsx"),
        lambda: pnp.explain("jump-lop"),
    ],
)
def test_a_wrong_call(call):
    with pytest.raises(pnp.OptionError):
        call()


UNKNOWN_PICTURE = [{"title": "Mud", "spaces": -1, "art": "no such thing at all"}]


@printing_only("cards")
def test_the_paths_that_are_returned_carry_the_warnings(coarse_exports):
    given = {"board": TINY_TRAIL, "decks": UNKNOWN_PICTURE}
    for paths in (
        pnp.build(**given),
        pnp.render("cards", "a.pdf", decks=UNKNOWN_PICTURE),
        pnp.export_to("make-playing-cards", **given),
    ):
        assert isinstance(paths, list) and all(path.is_file() for path in paths)
        assert "missing-art" in [finding.code for finding in paths.findings]
    assert pnp.render("cards", "a.pdf", decks="snow-day").findings == []


def test_every_other_result_carries_them_too():
    board = {"size": 30, "rules": "classic", "ladders": {3: 16, 16: 25}, "snakes": {17: 5}}
    warnings = pnp.validate(board)
    assert warnings
    for result in (
        pnp.load(board),
        pnp.save(board, "a.yaml"),
        pnp.analyze(board),
        pnp.simulate(board, games=9),
    ):
        assert result.findings == warnings
    assert pnp.save(board, "b.yaml") == Path("b.yaml")
    assert pnp.compare(UNKNOWN_PICTURE, "snow-day").findings[0].code == "missing-art"


def test_a_theme_may_be_plain_data():
    write(
        "logo.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4" fill="red"/></svg>',
    )
    theme = {"base": "low-ink", "colors": {"forest": "#102030"}, "pictures": {"back": "logo.svg"}}
    write("theme.yaml", json.dumps(theme))
    plain, filed = (
        pnp.render("cards", "a.pdf", blanks=1, backs="fold", theme=each)[0].read_bytes()
        for each in (theme, "theme.yaml")
    )
    assert plain == filed != pnp.render("cards", "a.pdf", blanks=1, backs="fold", theme={})[0].read_bytes()
    assert pnp.validate("snow-day", theme=theme) == pnp.validate("snow-day", theme="theme.yaml")
    with pytest.raises(pnp.FileError, match=r"<theme>:2.*no colour"):
        pnp.validate({"base": "color", "colors": {"forest": "greenish"}})
