"""The manual runs."""

import json
import re
import shlex

import jsonschema
import pytest
import yaml

import pnp
from pnp.options import declared
from pnp.remedies import flag_of
from pnp.studio.server import Server
from pnp.validation.codes import all_codes
from scripts.make_docs import generated
from tests.economies import printing_only
from tests.helpers import ROOT, box_font, write
from tests.scanning.photos import photo_for

CODES = all_codes()
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
STARTER_HINTS = ["columns", "title", "players", "elephants", "mice", "labels", "rules", "finish"]
# A block after a line that ends in `name`: is that file.
BLOCK = re.compile(r"(?:`([\w./-]+\.\w+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)
PHOTO = re.compile(r"`(\w+/[\w-]+\.jpg)`")  # that a page asks its reader to put in a folder


def text_of(path):
    return path.read_text("utf-8")


@pytest.mark.parametrize(
    "page", [p for p in PAGES if re.search(r"(?m)^(pnp |import pnp)", text_of(p))], ids=lambda p: p.name
)
@pytest.mark.usefixtures("brief_searches", "coarse_pictures", "few_other_tables")
@printing_only("kit", "backs", "box")  # kit.pdf has the pages of the other files
def test_the_commands_on_a_page_work_in_order(page, run, request, monkeypatch, brief_playtests):
    if not any(form == "console" and "minutes" in body for _, form, body in BLOCK.findall(text_of(page))):
        request.getfixturevalue("rough_times")
    monkeypatch.setattr("pnp.playtest.simulation.FULL_BUDGET", 100_000)  # where no --games is given
    monkeypatch.setattr(Server, "serve_forever", lambda *_: None)
    monkeypatch.setattr("webbrowser.open", lambda url: None)
    box_font("NotoSansSC.ttf", "鹿")
    for photo in PHOTO.findall(text_of(page)):
        photo_for(photo)
    request.getfixturevalue("words_only")  # only now, since a photo is of a whole page
    output = ""
    for name, language, body in BLOCK.findall(text_of(page)):
        if name and not name.endswith(".jpg"):
            write(name, body)
        elif language == "python":
            exec(body, {})
        elif language == "console":  # what the command above prints
            assert body.strip() in output
        for line in body.splitlines() if language == "sh" else ():
            if line.startswith("pnp "):
                output = run(shlex.split(line, comments=True)[1:], status=int("exits with 1" in line)).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]+`", "", text_of(page))
    targets = re.findall(r"\]\((?!http)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_a_heading_find_it(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", text_of(page)):
        headings = re.findall(r"(?m)^#+ (.+)", text_of(page.parent / (file or page.name)))
        assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_jungle_schema_accepts_the_manuals_boards_and_no_wrong_values():
    schema = jsonschema.Draft202012Validator(json.loads(text_of(ROOT / "schemas/jungle-board.schema.json")))
    blocks = BLOCK.findall(text_of(ROOT / "docs" / "boards.md"))
    boards = [json.loads(json.dumps(yaml.safe_load(body))) for _, form, body in blocks if form == "yaml"]
    assert boards and all(map(schema.is_valid, boards))
    for wrong in ({"size": "7x"}, {"size": 8}, {"mice": 9}, {"elephants": 0}, {"finish": "stop"}):
        assert not schema.is_valid(wrong)


@pytest.mark.parametrize("keys", STARTER_HINTS)
def test_the_jungle_starters_hints_work_with_the_hash_taken_off(keys):
    starter = text_of(ROOT / "templates" / "new-jungle.yaml.j2")
    text = re.sub(rf"(?m)^# ({keys}):.*\n(#  .*\n)*", lambda hint: re.sub(r"(?m)^# ", "", hint[0]), starter)
    assert set(keys.split("|")) <= yaml.safe_load(text).keys()
    assert pnp.validate(write("mine.yaml", text)) == []


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"(?m)^python3 .*pytest$", text_of(PAGES[0]))
    assert command in text_of(ROOT / ".ci" / "run")


@pytest.mark.parametrize("name", ["docs/findings.md", "docs/decks.md", "schemas/deck.schema.json"])
def test_what_is_written_from_the_records_is_current(name):
    assert text_of(ROOT / name) == generated()[name], "run python scripts/make_docs.py"


def test_every_code_in_the_source_is_explained():
    source = "".join(map(text_of, (ROOT / "pnp").rglob("*.py")))
    assert set(re.findall(r'= Code\(\s*"([a-z-]+)",', source)) == CODES.keys()


def test_every_option_and_public_name_is_in_the_manual():
    manual = "".join(map(text_of, PAGES))
    assert [name for name, option in declared().items() if option.topic and flag_of(name) not in manual] == []
    assert [name for name in pnp.__all__ if f"| `{name}" not in text_of(ROOT / "docs" / "api.md")] == []


@pytest.mark.parametrize("code", [name for name in CODES if CODES[name].example])
@pytest.mark.usefixtures("rough_times", "words_only")
@printing_only("kit")
def test_a_codes_examples_show_it_and_mend_it(code, run):
    severity, entry = CODES[code].severity, CODES[code].example
    encoding = "cp1252" if code == "encoding-guessed" else "utf-8"
    bad, mended = (command.format(entry.file) for command in entry.commands)
    for name, text in entry.beside:
        write(name, text)
    write(entry.file, entry.texts[0].encode(encoding))
    assert set(re.findall(r"(\w+)\[([a-z-]+)\]:", run(bad, int(severity == "error")).output)) == {
        (severity, code)
    }
    write(entry.file, entry.texts[1].encode(encoding))
    assert "hint:" not in run(mended).output
    assert entry.bad.splitlines()[-1] in run(f"explain {code}").stdout
