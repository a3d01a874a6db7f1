import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import click
import jsonschema
import pytest
import yaml

import pnp
from pnp import shipped
from pnp.cli.main import cli
from pnp.games.moose.files.deck_file import FIELDS
from pnp.games.registry import GAMES
from pnp.options import Options
from pnp.written.effects import EFFECTS
from tests.economies import printing_only
from tests.helpers import ROOT, sizes, write
from tests.scanning.photos import photo_for

LOOP = "size: 30\njumps: {5: 9, 9: 5}\nname: Łoś"

COMMAND = [sys.executable, "-m", "pnp"]


def commands(group=cli, path=()):
    yield path, group
    for name in group.list_commands(None) if isinstance(group, click.Group) else ():
        yield from commands(group.get_command(None, name), (*path, name))


def examples():
    return sorted({line.strip() for _, command in commands() for line in command.epilog.splitlines()[2:]})


@pytest.mark.parametrize("path", [path for path, _ in commands()], ids=" ".join)
def test_every_help_has_an_example(path, run):
    assert f"pnp {' '.join(path)}" in run([*path, "--help"]).stdout.split("Example:")[1]


@pytest.mark.parametrize(
    "line", [line for line in examples() if line.split()[1] not in ("preview", "studio")]
)
@pytest.mark.usefixtures("rough_times", "brief_searches", "coarse_pictures", "few_other_tables")
@printing_only("kit", "backs", "box")  # kit.pdf has the pages of the other files
def test_the_examples_in_the_help_work(line, run, request, brief_playtests):
    if line.startswith("pnp scan"):
        photo_for("drawing.jpg" if "--as" in line else "photos/cards.jpg")
    request.getfixturevalue("words_only")  # only now, since a photo is of a whole page
    assert run(shlex.split(line)[1:]).stdout


def test_the_help_lists_each_command_on_one_whole_line(run):
    lines = run("--help").stdout.splitlines()
    for name in cli.list_commands(None):
        (line,) = (line for line in lines if line.startswith(f"  {name}  "))
        assert line.endswith(".") and not line.endswith("...") and len(line) < 80


def test_the_help_of_build_is_grouped_by_job_with_the_common_things_first(run):
    text = run("build --help").stdout
    order = [
        "--board ",
        "--paper",
        "--language",
        "Cards:",
        "--backs",
        "Box:",
        "--wrap",
        "--encoding",
        "--json",
    ]
    assert sorted(order, key=text.index) == order


@pytest.mark.usefixtures("rough_times")
def test_list_says_what_the_misleading_names_are_not(run):
    listing = " ".join(run("list --players 2 --elephants 1").stdout.split())
    assert (
        f"jungle-standard is not the default, despite its name: that is {GAMES['jungle'].default_board}."
        in listing
    )
    assert "jungle-classic has the traditional snakes and ladders, but not the classic rules" in listing
    assert pnp.to_dict("jungle-classic").get("rules") != "classic"


def test_findings_as_json_and_strict(run):
    write("b.csv", "4,14\n14,80")
    report = json.loads(run("validate b.csv --json").stdout)
    assert report["format"] == 1
    assert list(report["findings"][0]) == [
        "file",
        "sheet",
        "line",
        "column",
        "code",
        "severity",
        "message",
        "hint",
    ]
    assert [report["findings"][0][key] for key in ("line", "code", "severity")] == [
        1,
        "jump-chain",
        "warning",
    ]
    run("validate b.csv --strict", 1)
    assert json.loads(run("validate nowhere --json", 1).stdout)["findings"][0]["code"] == "bad-file"


@pytest.mark.parametrize(
    "line",
    [
        "build chess",
        "build --paper a7",
        "build --margin 200",
        "build --margin nan",
        "build --players 7",
        "build --back-offset 1",
        "build --column wort",
        "build --encoding rot13",
        "build --templates nowhere",
        "build --paper 90x90",
        "validate standard --card-size 200x300",
        "validate standard --margin 2in --booklet",
        "validate jungle-little --board-size 15000 --poster",
        "generate board moose --minutes nan -o b.yaml",
        "cards -o c.pdf",
        "simulate jungle-classic --variant extended",
        "simulate jungle-classic --deck standard",
        "new deck -o deck.xlsx",
        "explain jump-lop",
    ],
)
def test_a_wrong_call_exits_with_2(line, run):
    assert "Error" in run(line, 2).stderr
    assert os.listdir() == []


@pytest.mark.parametrize(
    ("text", "mm"), [("3", 3), ("3mm", 3), ("0,3 cm", 3), ("1/8in", 3.175), ("9pt", 3.175)]
)
def test_lengths(text, mm):
    assert Options().updated({"bleed": text}).bleed == mm


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("de_DE.UTF-8", "a4")]
)
def test_paper_follows_the_locale_and_is_announced(locale, paper, run, monkeypatch):
    monkeypatch.setenv("LC_PAPER", locale)
    assert f"Paper: {paper.title()}" in run("calibrate -o c.pdf").stderr


def test_the_command_line_wins_over_the_folder_and_that_over_the_user(run):
    write(Path(click.get_app_dir("pnp"), "pnp.toml"), 'paper = "a3"\nbacks = "long-edge"')
    for settings, flags, size in (
        ("", "", (297, 420)),
        ('Paper = "a5"\nback-offset = [1, -1]', "", (148, 210)),
        ('paper = "a5"', "--paper a4", (210, 297)),
    ):
        write("pnp.toml", settings)
        run(f"cards --blanks 1 {flags} -o c.pdf")
        assert sizes("c.pdf") == [size] * 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(("text", "size"), [('# Zoë\r\npaper = "a5"\r\n', (148, 210)), ("\r\n", (297, 420))])
def test_settings_in_any_encoding(text, size, encoding, run):
    write(Path(click.get_app_dir("pnp"), "pnp.toml"), 'paper = "a3"')
    write("pnp.toml", text.encode(encoding))
    run("cards --blanks 1 -o c.pdf")
    assert sizes("c.pdf")[0] == size


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('\npapr = "a4"', "pnp.toml:2:1: error[unknown-key]"),
        ("\n\npaper = a4", "pnp.toml:3: error[bad-file]"),
        ('paper = "a4"\nfont = [', "pnp.toml:2: error[bad-file]"),
        ("bleed = true", "no length"),
        ("format = 2", "upgrade"),
    ],
)
def test_faulty_settings(text, words, run):
    write("pnp.toml", text)
    assert words in run("build", 1).stderr


@pytest.mark.parametrize("kind", ["board moose", "board jungle", "deck"])
@pytest.mark.parametrize("suffix", ["yaml", "json", "csv", "tsv"])
def test_starters_validate(kind, suffix, run):
    run(f"new {kind} -o start.{suffix}"), run(f"new {kind} -o other.yaml")
    assert pnp.validate(f"start.{suffix}") == []
    one, other = pnp.load(f"start.{suffix}"), pnp.load("other.yaml")
    assert one.cards == other.cards if kind == "deck" else one == other
    assert Path("other.yaml").read_text().startswith("#")
    run(f"new {kind} -o start.{suffix}", 1)


def test_the_schemas_know_every_key_and_accept_what_ships():
    schemas = {path.name.split(".")[0]: json.loads(path.read_text()) for path in shipped.files("schemas")}
    card = schemas["deck"]["properties"]["cards"]["items"]["properties"]
    assert (card.keys(), card["effect"]["enum"]) == (
        FIELDS.spellings.keys(),
        [effect.name for effect in EFFECTS],
    )
    for game, keys in ((name, game.keys) for name, game in GAMES.items()):
        assert schemas[f"{game}-board"]["properties"].keys() - {"$schema"} == keys.keys()
    files = {path: name.split("-")[0] + "-board" for name, path in shipped.names("boards").items()}
    for path, schema in (files | {ROOT / "templates" / "new-deck.yaml.j2": "deck"}).items():
        jsonschema.validate(json.loads(json.dumps(yaml.safe_load(path.read_text()))), schemas[schema])
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"snaeks": {}}, schemas["jungle-board"])


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_console_that_is_not_utf8_and_a_path_with_spaces_and_accents(encoding):
    name = write("Mes jeux/forêt Łoś.yaml", LOOP)
    result = subprocess.run(
        [*COMMAND, "validate", name], env=os.environ | {"PYTHONIOENCODING": encoding}, capture_output=True
    )
    assert (result.returncode, result.stderr) == (1, b"")
    assert "5 -> 9 -> 5" in result.stdout.decode(encoding)


def on_a_terminal(*arguments, **environment):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    process = subprocess.Popen(
        [*COMMAND, *arguments],
        stdout=theirs,
        stderr=theirs,
        env=inherited | environment,
        start_new_session=True,
        # A test run in the background of a shell would else hand on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(theirs)
    return process, ours


def until(terminal, wanted=None):
    output = b""
    try:
        while not (wanted and wanted in output) and (more := os.read(terminal, 4096)):
            output += more
    except OSError:  # how Linux ends a terminal
        pass
    if not wanted:
        os.close(terminal)
    return output


@pytest.mark.parametrize("no_color", ["", "1"])
def test_no_color(no_color):
    process, terminal = on_a_terminal("validate", write("b.yaml", LOOP), NO_COLOR=no_color)
    assert (b"\x1b[" in until(terminal)) == (not no_color)
    assert process.wait() == 1


def test_a_long_job_shows_progress_and_ctrl_c_stops_it_with_its_workers():
    process, terminal = on_a_terminal("simulate", "jungle-classic", "--games", "1000000", "--jobs", "2")
    assert b"Playing" in until(terminal, b"Playing")
    time.sleep(0.1)
    os.killpg(process.pid, signal.SIGINT)
    rest = until(terminal)  # ends only once every process has let go of it
    assert process.wait() == 130
    assert b"Stopped." in rest and b"Traceback" not in rest
