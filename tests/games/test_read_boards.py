import pytest

from tests.helpers import codes, findings, load

LEADS = {4: 14, 16: 6, 27: 9}
MAP = """game: moose
map: |
  o o o o X o o o F
  o . . . . . . . .
  o o B o o o X o o
  . . . . . . . . o
  o o b o X o a o o
  o . . . . . . . .
  o o o o o o A o S
"""


@pytest.mark.parametrize(
    "text",
    [
        "size: 30\nladders: {4: 14}\nsnakes: {16: 6, 27: 9}",
        "Length: 30\nLADDERS: [[4, 14]]\n' snakes ': [[16, 6], [27, 9]]",
        "size: 30\nladders: [4, 14]\nsnakes:\n  - 16 -> 6\n  - 27 → 9",
        "size: 30\nladders: {4:14}\nsnakes: {16:6, 27:9}",
        "size: 30\nladders:\n  4:14\nsnakes:\n  16:6\n  27:9",
        "size:30\nladders:\n  - 4:14\nsnakes:\n  16:6\n  27: 9",
        "size: 30\nladders: [{bottom: 4, top: 14}]\nsnakes: [{head: 16, tail: 6}, {top: 27, bottom: 9}]",
        "size: 30\njumps:\n  - {from: 4, to: 14}\n  - {End: 6, Start: 16}\n  - 27: 9",
        "size: 30.0\nsnakes: {16: 6}\nladders: {4: 14}\nsnakes: {27: 9}",
        '{\n\t"size": 30,\n\t"Ladders": [[4, 14]],\n\t"Snakes": {"16": 6, "27": "9"}\n}',
        '// ours\n{"$schema": "x", "size": 30, "jumps": [[4, 14], [16, 6], [27, 9],]}',
        "```yaml\nsize:\xa030\njumps:\n\xa0\xa04: 14\n\xa0\xa016: 6\n\xa0\xa027: 9\n```\n",
        "size,30\n4,14\n16,6\n27,9",
        "Our board;;\n;;\n;Von;Nach\n;4;14\n;16,0;6\n;27;9\n;Size;30",
        "to\tfrom\nsize\t30\n14\t4\n6\t16\n9\t27",
        "size,30\nkind,from,to\nladder,4,14\nSnake,16,6\nsnake,27,9",
        "size,30\nLadders\n4,14\nSnakes\n16,6\n27,9",
    ],
)
@pytest.mark.parametrize("name", ["board.yaml", "board.csv", "board"])
def test_every_spelling_of_a_board(text, name):
    assert findings(text, name, elephants=1) == []
    board = load(text, name)
    assert (board.game, board.size, board.leads) == ("jungle", 30, LEADS)


def test_names_stay_text():
    assert [load(f"size: 9\nname: {name}\njumps: []").name for name in ("NO", "1.10", "Ours  # a note")] == [
        "NO",
        "1.10",
        "Ours",
    ]
    assert load("name,Ours\nsize,30\n4,14", "b.csv").name == "Ours"


def test_a_jump_among_several_lines_has_its_own_line():
    (found,) = findings("size: 30\nsnakes:\n  16:6\n  16:6\n")
    assert (found.code, found.line, found.column) == ("duplicate-jump", 4, 3)


@pytest.mark.parametrize(("row", "line"), [("7,x", 3), ("7", 3), ("7,9,11", 3), ("\n\n7,2.5", 5)])
def test_a_mistyped_row_is_not_dropped(row, line):
    assert [(f.code, f.line) for f in findings(f"size,30\n4,14\n{row}\n16,6", "b.csv")] == [
        ("bad-value", line)
    ]


def test_a_drawn_trail():
    board = load(MAP)
    assert (board.size, board.stops, board.leads) == (38, (14, 22, 34), {2: 16, 26: 12})
    assert board.drawn[0] == (8, 6)
    assert [(f.code, f.line, f.column) for f in findings(MAP)] == [("crossing-skippable", 9, 15)]


def test_a_map_ignores_blanks_and_the_case_of_its_fixed_letters():
    assert load("map: |\n  sO  o x\n  ...o\n  f ooo").stops == (3,)


@pytest.mark.parametrize(
    ("rows", "code", "line", "words"),
    [
        ("Soo.ooF", "trail-broken", 2, "stops at space 2"),
        ("Sooo/Fooo", "trail-broken", 2, "forks at S"),
        ("SoooFo", "trail-broken", 2, "past F"),
        ("ooooF", "trail-broken", 1, "one S"),
        ("SoooF/...../S....", "trail-broken", 4, "has 2"),
        ("SoooF/...../oo...", "trail-broken", 4, "2 spaces"),
        ("SoooF/...../Xo...", "crossing-unreachable", 4, "row 3"),
        ("SoAooF", "bad-value", 2, "no a"),
        ("SAaoaF", "duplicate-jump", 2, "more than one a"),
        ("So0ooF", "bad-value", 2, "means nothing"),
    ],
)
def test_a_faulty_map(rows, code, line, words):
    (found,) = findings("map: |\n" + "".join(f"  {row}\n" for row in rows.split("/")))
    assert (found.code, found.line) == (code, line)
    assert words in found.message


def test_the_hint_for_a_fork_asks_for_dots():
    assert "row or column of dots" in findings("map: |\n  Sooo\n  Fooo")[0].hint


def test_a_map_cannot_stand_beside_a_length():
    assert codes("length: 9\nmap: SoooF") == ["bad-value"]


def test_crossings_may_be_named_or_typed_without_brackets():
    assert load("game: moose\nlength: 40\ncrossings: 10, 20").stops == (10, 20)
    assert load("game: moose\nlength: 40\ncrossings: [10, 20: Gate]").crossings[1].name == "Gate"
