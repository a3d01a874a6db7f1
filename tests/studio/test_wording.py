"""What the studio says names no flag and no command, whatever the command line says of the same fault."""

import re

import pytest

from pnp.findings import Finding
from pnp.studio.findings.problems import shown
from pnp.validation.codes import all_codes
from tests.helpers import write

CODES = all_codes()
COMMANDS = "new|list|build|cards|board|validate|generate|tune|simulate|calibrate|explain|export|preview"
TYPED = re.compile(rf"(?<![\w-])--[a-z]|\bpnp ({COMMANDS})\b|\b(on lines?|points?) \d")


def words_of(said):
    return " ".join(
        [said.get("file", ""), said["message"], said["hint"], *(b["label"] for b in said["buttons"])]
    )


@pytest.mark.parametrize("code", sorted({name for name in CODES if CODES[name].example} - {"cannot-write"}))
@pytest.mark.usefixtures("words_only")
def test_each_codes_example(code, run, monkeypatch):
    example, found, as_text = CODES[code].example, [], Finding.__str__
    monkeypatch.setattr(Finding, "__str__", lambda finding: found.append(finding) or as_text(finding))
    for name, text in example.beside:
        write(name, text)
    write(example.file, example.texts[0].encode("cp1252" if code == "encoding-guessed" else "utf-8"))
    run(example.commands[0].format(example.file), int(CODES[code].severity == "error"))
    assert code in {finding.code for finding in found}
    assert [words for finding in set(found) if TYPED.search(words := words_of(shown(finding)))] == []


@pytest.mark.parametrize(
    ("kind", "name", "text"),
    [
        ("board", "b.yaml", ""),
        ("board", "b.yaml", "# only this"),
        ("board", "b.yaml", "%PDF-1.7"),
        ("board", "b.csv", "title,rule\nHop,go ahead 2"),
        ("board", "b.yaml", "size: 30\nsnakes: {16: 6}\nladders: {16: 26}"),
        ("deck", "d.yaml", "size: 30\nsnakes: {16: 6}"),
    ],
)
def test_a_file_that_is_not_what_it_should_be(studio, kind, name, text):
    findings = studio.edit(kind, write(name, text)).json["view"]["findings"]
    assert findings and not TYPED.search(" ".join(map(words_of, findings)))


@pytest.mark.parametrize(
    ("settings", "other"),
    [
        ('theme = "t.yaml"', "- a list"),
        ('theme = "t.yaml"', "wording: {zzzzzz: a}"),
        ('theme = "t.yaml"', "art: gone"),
        ('theme = "t.yaml"', "pictures: [a]"),
        ('theme = "t.yaml"', "cards: {front: t.yaml}"),
        ('language = "t.yaml"', "- a list"),
        ('language = "zz"', ""),
        ('templates = "gone"', ""),
        ('column = {title = "Gone"}', ""),
        ('blanks = 2\ncard-size = "20x25"', ""),
        ("margin = 90", ""),
        ('shop = true\nback-offset = "1,1"', ""),
    ],
)
def test_faulty_settings_and_themes(studio, settings, other):
    write("pnp.toml", settings)
    write("t.yaml", other)
    job = {"board": "moose-short", "decks": [write("d.csv", "title,rule\nHop,go ahead 2")], "onlyCards": True}
    problem = studio.ask("/api/print/pdf", {"job": job, "file": "cards"}).json["problem"]
    assert not TYPED.search(" ".join(map(words_of, [problem, *problem["findings"]])))


def test_refusals(studio):
    board = {"kind": "board", "name": write("b.yaml", "size: 30\nsnakes: {16: 6}")}
    board["content"] = studio.ask("/api/open", board).json["content"]
    answers = [studio.ask("/api/board/tune", board | {"minutes": 0})]
    write("pnp.toml", "")
    for control in studio.edit("settings", "pnp.toml").json["view"]["controls"]:
        assert not TYPED.search(control["help"])
        answers.append(
            studio.edit("settings", "pnp.toml", {"do": "set", "key": control["key"], "value": "?"})
        )
    assert not TYPED.search(" ".join(words_of(answer.json["problem"]) for answer in answers))
