"""A workbook is read as its sheets show it, xlsx and ods alike."""

import io
import struct
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font

from pnp.files.table import Merge, Row
from pnp.files.workbook import archive, limits, read_workbook
from pnp.files.workbook.sheet import LOST_PICTURE
from pnp.files.workbook.xlsx_drawings import UNREADABLE
from pnp.findings import FileError
from tests.files.test_as_saved import patched

PICTURE = b"the bytes of a picture"
POINT = 12_700


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target:
        for name, content in parts.items():
            target.writestr(name, content)
    return file.getvalue()


def links(*targets):
    listed = (
        f'<Relationship Id="r{n}" Type="t/{kind}" Target="{to}"/>' for n, (kind, to) in enumerate(targets)
    )
    return f"<Relationships>{''.join(listed)}</Relationships>"


def xlsx(rows, parts=(), sheets=1, after=""):
    listed = "".join(f'<sheet name="S{n}" r:id="r0"/>' for n in range(sheets))
    return zipped(
        {
            "xl/workbook.xml": f"<workbook><sheets>{listed}</sheets></workbook>",
            "xl/_rels/workbook.xml.rels": links(("worksheet", "s.xml")),
            "xl/s.xml": f"<worksheet><sheetData>{rows}</sheetData>{after}</worksheet>",
            "xl/p.png": PICTURE,
            **dict(parts),
        }
    )


def ods(*tables, styles=""):
    body = "".join(
        table if "<table:table " in table else f"<table:table>{table}</table:table>" for table in tables
    )
    content = (
        f"<office:document-content><office:automatic-styles>{styles}</office:automatic-styles><office:body>"
        f"<office:spreadsheet>{body}</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"content.xml": content, "Pictures/p.png": PICTURE})


def row(*cells, attributes=""):
    return f"<table:table-row {attributes}>{''.join(cells)}</table:table-row>"


def cell(text="", attributes="", holds=""):
    paragraph = f"<text:p>{text}</text:p>" if text else ""
    return f"<table:table-cell {attributes}>{holds}{paragraph}</table:table-cell>"


def style(family, name, setting, parent=""):
    return (
        f'<style:style style:family="{family}" style:name="{name}" style:parent-style-name="{parent}">'
        f"<style:properties {setting}/></style:style>"
    )


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def first(data):
    return read_workbook(data, "book")[0]


def texts(data):
    return [line.cells for line in first(data).rows]


def refused(data):
    with pytest.raises(FileError) as failure:
        read_workbook(data, "book")
    (finding,) = failure.value.findings
    return f"{finding.code}: {finding.message}"


words = st.text("ab Ü鹿🫎<&\"'\n", min_size=1, max_size=6).map(str.strip).filter(bool)


@given(st.dictionaries(st.tuples(st.integers(1, 5000), st.integers(0, 40)), words | st.integers(-999, 999)))
def test_every_cell_comes_back_at_its_place(filled):
    book, rows, last_row = openpyxl.Workbook(), [], 0
    for number in sorted({number for number, _ in filled}):
        cells, last = [], -1
        for column in sorted(column for at, column in filled if at == number):
            value = book.active.cell(number, column + 1, filled[number, column]).value
            gap, last = column - last - 1, column
            kind = f'office:value-type="float" office:value="{value}"' if isinstance(value, int) else ""
            cells += [cell("", f'table:number-columns-repeated="{gap}"')] if gap else []
            cells.append(cell(escape(str(value)).replace("\n", "</text:p><text:p>"), kind))
        gap, last_row = number - last_row - 1, number
        rows += [row(cell(), attributes=f'table:number-rows-repeated="{gap}"')] if gap else []
        rows.append(row(*cells))
    excel, libre = first(saved(book)), first(ods("".join(rows)))
    found = {(number, at): text for number, cells in excel.rows for at, text in enumerate(cells) if text}
    assert found == {place: str(value) for place, value in filled.items()}
    assert (libre.rows, libre.extras) == (excel.rows, excel.extras)


def test_an_ods_cell_shows_its_paragraphs():
    note = "<office:annotation><dc:date>2026</dc:date><text:p>Too harsh?</text:p></office:annotation>"
    data = ods(
        row(
            cell('a<text:s text:c="2"/>b<text:tab/><text:a>c</text:a><text:line-break/>d', holds=note),
            cell("1.000 €", 'office:value-type="currency" office:value="1000"'),
            cell("4 July", 'office:value-type="date" office:date-value="2026-07-04"'),
            cell("", 'office:value-type="float" office:value="2.0" table:number-columns-repeated="2"'),
        )
    )
    assert texts(data) == [["a  b\tc\nd", "1.000 €", "4 July", "2", "2"]]
    assert (first(data).extras.numbers, first(data).extras.remarks) == (
        {(1, 1): "1000"},
        {(1, 0): "Too harsh?"},
    )


@pytest.mark.parametrize("point", ".,")
def test_an_ods_number_with_no_format_is_cut_short_as_in_xlsx(point):
    data = ods(row(cell(f"0{point}{'3' * 15}", f'office:value-type="float" office:value="{1 / 3}"')))
    assert texts(data) == [[f"0{point}333333333"]]


def test_formulas_that_failed_or_never_ran():
    excel = xlsx(
        '<row><c t="e"><v>#REF!</v></c><c><f>1</f></c><c t="str"><f>""</f><v/></c><c><v>1</v></c></row>'
    )
    formula = 'table:formula="of:=1"'
    error = cell("#REF!", f'{formula} office:value-type="float" office:value="0" calcext:value-type="error"')
    libre = ods(row(error, cell("", formula), cell("", formula, "<text:p/>"), cell("1")))
    assert texts(excel) == texts(libre) == [["#REF!", "#NO-VALUE!", "", "1"]]
    assert first(libre).extras.numbers == {}


def test_xlsx_as_other_programs_write_it():
    strings = "<x:si><x:t>a_x000D_\nb\x0b_xD83E__xDECE_</x:t><x:rPh><x:t>guide</x:t></x:rPh></x:si>"
    parts = {"xl/SharedStrings.xml": f'\n<?xml version="1.0"?><x:sst>{strings}</x:sst>'}
    data = xlsx(
        '<x:row r="3"><x:c r="b3" t="s" s="9"><x:v>0</x:v></x:c><x:c><x:v>2</x:v></x:c></x:row>', parts
    )
    assert first(data).rows == [Row(3, ["", "a\nb 🫎", "2"])]


def test_merges_keep_their_text_at_the_top_left():
    merged = '<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'
    excel = xlsx("<row><c><v>1</v></c></row><row><c><v>1</v></c><c><v>2</v></c></row>", after=merged)
    spans = 'table:number-rows-spanned="1048576" table:number-columns-spanned="16384"'
    libre = ods(row(cell("1", spans)) + row(cell("1"), cell("2")).replace("table-cell", "covered-table-cell"))
    for sheet in first(excel), first(libre):
        assert sheet.rows == [Row(1, ["1"])]
        assert (sheet.extras.merges, sheet.extras.remarks) == ([Merge(1, 0, 1048576, 16383)], {(2, 1): "2"})


def test_hidden_rows_columns_and_sheets():
    book = openpyxl.Workbook()
    for _ in range(4):
        book.active.append(list("abcd"))
    book.active.row_dimensions[2].hidden = True
    book.active.row_dimensions[4].height = 77  # openpyxl will not write a 0
    book.active.column_dimensions.group("B", "C", hidden=True)
    book.create_sheet("Old").sheet_state = "hidden"
    line, column = cell("a", 'table:number-columns-repeated="4"'), "<table:table-column {}/>".format
    filtered = row(line, attributes='table:visibility="filter"')
    libre = ods(
        column("")
        + column('table:visibility="collapse" table:number-columns-repeated="2"')
        + row(line)
        + f"<table:table-row-group>{filtered}</table:table-row-group>"
        + row(line)
        + row(line, attributes='table:style-name="flat"')
        + row(cell(), attributes='table:visibility="collapse" table:number-rows-repeated="1048000"'),
        '<table:table table:name="Old" table:style-name="gone"/>',
        styles=style("table", "gone", 'table:display="false"')
        + style("table-row", "flat", 'style:row-height="0cm"'),
    )
    for data in patched(saved(book), b'ht="77"', b'ht="0"'), libre:
        shown, old = read_workbook(data, "book")
        assert (shown.extras.hidden_rows, shown.extras.hidden_columns) == ({2, 4}, {1, 2})
        assert (len(shown.rows), shown.hidden, old.hidden, old.sheet) == (4, False, True, "Old")


def test_struck_words_stay_and_are_listed():
    book = openpyxl.Workbook()
    book.active.append(
        ["Gone", CellRichText("Go ", TextBlock(InlineFont(strike=True), "back"), " on"), 3, "Kept"]
    )
    book.active["A1"].font = book.active["C1"].font = Font(strike=True)
    book.active["D1"].font = Font(strike=False)
    line = 'style:text-line-through-style="{}"'.format
    libre = ods(
        '<table:table-column table:default-cell-style-name="out"/><table:table-column/>'
        + row(
            cell("Gone"),
            cell('Go <text:span text:style-name="T1">back</text:span> on'),
            cell("3", 'table:style-name="heir"'),
            cell('<text:span text:style-name="T2">Kept</text:span>', 'table:style-name="out"'),
        ),
        styles=style("table-cell", "out", line("solid"))
        + style("table-cell", "heir", "", parent="out")
        + style("text", "T1", line("solid"))
        + style("text", "T2", line("none")),
    )
    for data in saved(book), libre:
        assert texts(data) == [["Gone", "Go back on", "3", "Kept"]]
        assert first(data).extras.struck == {(1, 0): "Gone", (1, 1): "back", (1, 2): "3"}


def test_comments_and_threads():
    book = openpyxl.Workbook()
    book.active["B3"].comment = Comment("Too harsh?", "Ann")
    assert first(saved(book)).extras.remarks == {(3, 1): "Too harsh?"}
    reply = '<threadedComment ref="A1"><text>{}</text></threadedComment>'.format
    parts = {
        "xl/_rels/s.xml.rels": links(("comments", "c.xml"), ("threadedComment", "t.xml")),
        "xl/c.xml": '<c><commentList><comment ref="A1"><text><t>Update</t></text></comment></commentList></c>',
        "xl/t.xml": f"<t>{reply('Why?')}{reply('Because')}</t>",
    }
    assert first(xlsx("", parts)).extras.remarks == {(1, 0): "Why?\nBecause"}


BLIP = '<blipFill><a:blip r:embed="r0"/></blipFill>'


def drawn(x, y, width, height, shape=f"<pic>{BLIP}</pic>", target="p.png"):
    """Over columns of 48 points and rows of 15, of which the second is 60."""
    start = f"<from><col>0</col><colOff>{x * POINT}</colOff><row>0</row><rowOff>{y * POINT}</rowOff></from>"
    size = f'<ext cx="{width * POINT}" cy="{height * POINT}"/>'
    parts = {
        "xl/_rels/s.xml.rels": links(("drawing", "d.xml")),
        "xl/d.xml": f"<wsDr><oneCellAnchor>{start}{size}{shape}</oneCellAnchor></wsDr>",
        "xl/_rels/d.xml.rels": links(("image", target)),
    }
    return xlsx('<row r="2" ht="60"/>', parts)


def framed(x, y, width, height, holds='<draw:image xlink:href="Pictures/p.png"/>', on_page=False):
    """The same sheet as `drawn`."""
    size = f'svg:x="{x}pt" svg:y="{y}pt" svg:width="{width}pt" svg:height="{height}pt"'
    frame = f"<draw:frame {size}>{holds}</draw:frame>"
    return ods(
        f"<table:shapes>{frame if on_page else ''}</table:shapes>"
        '<table:table-column table:style-name="c" table:number-columns-repeated="99"/>'
        + row(cell(holds="" if on_page else frame), attributes='table:style-name="low"')
        + row(attributes='table:style-name="tall"')
        + row(attributes='table:style-name="low" table:number-rows-repeated="99"'),
        styles=style("table-column", "c", 'style:column-width="48pt"')
        + style("table-row", "low", 'style:row-height="15pt"')
        + style("table-row", "tall", 'style:row-height="60pt"'),
    )


@pytest.mark.parametrize(
    ("frame", "under"),
    [
        ((48, 15, 40, 40), (2, 1)),
        ((44, 2, 40, 70), (2, 1)),  # it juts out above and to the left
        ((96, 75, 200, 200), (3, 2)),  # no cell is under most of it
        ((94, 73, 200, 200), (3, 2)),
    ],
)
def test_a_picture_belongs_to_the_cell_under_it(frame, under):
    for data in drawn(*frame), framed(*frame), framed(*frame, on_page=True):
        assert (first(data).rows, first(data).extras.pictures) == ([], {under: [PICTURE]})


def test_grouped_pictures_each_have_their_cell():
    member = '<pic>{}<spPr><xfrm><off x="{}" y="0"/><ext cx="1" cy="1"/></xfrm></spPr></pic>'.format
    units = '<grpSpPr><xfrm><chOff x="0" y="0"/><chExt cx="2" cy="1"/></xfrm></grpSpPr>'
    data = drawn(0, 15, 96, 60, f"<grpSp><nvGrpSpPr/>{units}{member(BLIP, 0)}{member(BLIP, 1)}</grpSp>")
    assert first(data).extras.pictures == {(2, 0): [PICTURE], (2, 1): [PICTURE]}


def test_a_text_box_is_a_remark():
    excel = drawn(48, 15, 40, 40, "<sp><txBody><a:p><a:r><a:t>Print twice</a:t></a:r></a:p></txBody></sp>")
    libre = framed(48, 15, 40, 40, "<draw:text-box><text:p>Print twice</text:p></draw:text-box>")
    for sheet in first(excel), first(libre):
        assert (sheet.rows, sheet.extras.remarks) == ([], {(2, 1): "Print twice"})


def test_a_picture_outside_the_workbook_is_not_read(tmp_path):
    (outside := tmp_path / "outside.png").write_bytes(PICTURE)
    image = f'<draw:image xlink:href="{outside}"/>'
    for data in drawn(0, 0, 9, 9, target=outside), framed(0, 0, 9, 9, image):
        assert (first(data).extras.pictures, first(data).extras.remarks) == ({}, {(1, 0): LOST_PICTURE})


def test_a_damaged_drawing_does_not_spoil_the_cells():
    data = xlsx("<row><c><v>1</v></c></row>", {"xl/_rels/s.xml.rels": links(("drawing", "missing.xml"))})
    assert (texts(data), first(data).extras.remarks) == ([["1"]], {(1, 0): UNREADABLE})


IN_CELLS = {
    "xl/metadata.xml": '<m><metadataTypes><metadataType name="XLRICHVALUE"/></metadataTypes>'
    '<futureMetadata name="XLRICHVALUE"><bk><rvb i="0"/></bk></futureMetadata>'
    '<valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></m>',
    "xl/richData/rdrichvalue.xml": '<d><rv s="0"><v>5</v><v>0</v></rv></d>',
    "xl/richData/rdrichvaluestructure.xml": '<d><s><k n="CalcOrigin"/><k n="_rvRel:LocalImageIdentifier"/></s></d>',
    "xl/richData/richValueRel.xml": '<d><rel r:id="r0"/></d>',
    "xl/richData/_rels/richValueRel.xml.rels": links(("image", "../p.png")),
    "xl/cellimages.xml": f'<d><cellImage><pic><cNvPr name="ID_1"/>{BLIP}</pic></cellImage></d>',
    "xl/_rels/cellimages.xml.rels": links(("image", "p.png")),
}


def test_pictures_placed_in_cells():
    excel, wps = (
        '<c t="e" vm="1"><v>#VALUE!</v></c>',
        '<c t="str"><f>_xlfn.DISPIMG("ID_1",1)</f><v>=D</v></c>',
    )
    data = xlsx(f'<row>{excel}{wps}<c t="e"><v>#VALUE!</v></c></row>', IN_CELLS)
    assert texts(data) == [["", "", "#VALUE!"]]
    assert first(data).extras.pictures == {(1, 0): [PICTURE], (1, 1): [PICTURE]}


def test_far_cells_cost_only_their_rows():
    sheets = read_workbook(xlsx('<row><c r="XFD1048576"><v>1</v></c></row>', sheets=61), "book")
    assert [(line.number, len(line.cells)) for sheet in sheets for line in sheet.rows] == [
        (1048576, 16384)
    ] * 61


def test_rows_are_whole_wherever_the_parser_pauses(monkeypatch):
    monkeypatch.setattr(archive, "_CHUNK", 7)
    assert texts(ods(row(cell("a"), cell("bc")) * 9, row(cell("d")))) == [["a", "bc"]] * 9


ONE = "<row><c><v>1</v></c></row>"
REPEATED = 'table:number-rows-repeated="{}"'.format
TOO_LARGE = {
    "150,000 rows": lambda: ods(*[row(cell("a"), attributes=REPEATED(26_000))] * 6),
    "2,000,000 cells": lambda: xlsx('<row><c r="XFD1"><v>1</v></c></row>', sheets=123),
    "2,000,000 filled cells": lambda: xlsx(f"<row>{'<c><v>1</v></c>' * 1000}</row>" * 30, sheets=70),
    "6,000,000 XML elements": lambda: xlsx("<row/>" * 100_000, sheets=61),
    "5,000 sheets": lambda: xlsx(ONE, sheets=5001),
    "characters of text": lambda: xlsx(
        '<row><c t="s"><v>0</v></c></row>' * 2000,
        {"xl/sharedStrings.xml": f"<sst><si><t>{'a' * 30_000}</t></si></sst>"},
    ),
    "50,000,000 characters": lambda: ods(row(cell('a<text:s text:c="9999999999"/>'))),
    "merges": lambda: ods(row(cell("", 'table:number-columns-spanned="2"'), attributes=REPEATED(10**9))),
    "merged cells": lambda: xlsx(ONE * 1000, after='<mergeCell ref="A1:B1000"/>' * 1000),
    "a row or drawing of over 8 MB": lambda: xlsx(f"<row><c><v>{'1' * 9 * 2**20}</v></c></row>"),
    "kinds of XML element": lambda: xlsx("".join(f"<a{n}/>" for n in range(10_001))),
    "declarations": lambda: xlsx(ONE, {"xl/sharedStrings.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}),
    "corners": lambda: b"\xd0\xcf\x11\xe0" + struct.pack("<HHIIHHH", 0x200, 14, 0, 65_536, 0, 256, 0),
}


@pytest.mark.parametrize("words", TOO_LARGE)
def test_limits_cover_the_whole_workbook(words):
    message = refused(TOO_LARGE[words]())
    assert message.startswith("too-large") and words in message


def test_a_part_counts_each_time_that_it_is_read(monkeypatch):
    monkeypatch.setattr(limits, "READ", limits.Limit(5000, "enough"))
    assert texts(xlsx(ONE + " " * 1000)) == [["1"]]
    assert refused(xlsx(ONE + " " * 1000, sheets=5)) == "too-large: the workbook has over enough"


DAMAGED = {
    "no workbook": zipped({"word/document.xml": "<a/>"}),
    "a text document": zipped({"content.xml": "<document><body><text><table/></text></body></document>"}),
    "a cut sheet": xlsx("<row><c>"),
    "a missing string": xlsx('<row><c t="s"><v>4</v></c></row>'),
    "no such column": xlsx('<row><c r="ZZZZZZZ1"><v>4</v></c></row>'),
    "no such row": xlsx('<row><c r="A0"><v>4</v></c></row>'),
    "deep spans": ods(row(cell("<text:span>" * 5000 + "</text:span>" * 5000))),
    "locked by a password": b"\xd0\xcf\x11\xe0" + bytes(600),
}


@pytest.mark.parametrize("how", DAMAGED)
def test_a_damaged_workbook_gets_one_finding(how):
    assert refused(DAMAGED[how]).startswith("bad-file")
