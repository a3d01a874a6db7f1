"""Write docs/findings.md and the README's picture from the product itself: python scripts/make_docs.py"""

import tempfile
import textwrap
from pathlib import Path

import pypdfium2
from PIL import Image

import pnp
from pnp.games.codes import CODES

DOCS = Path(__file__).resolve().parent.parent / "docs"
INTRODUCTION = """# Finding codes

<!-- Written by scripts/make_docs.py from pnp/games/codes.py. -->

`pnp validate` names the file, the line and the cause of every fault, with a hint. An error stops a build, and a
warning does not. `--strict` makes `validate` fail on warnings too. `pnp explain CODE` prints an entry of this page.

`--json` prints `{"format": 1, "findings": [...]}`, each finding with `file`, `sheet`, `line`, `column`, `code`,
`severity`, `message` and `hint`. In a table, `line` and `column` are the spreadsheet's own. What does not apply
is `null`.

The exit status is 0 when done, 1 when a file has errors or cannot be read or written, 2 for a wrong or impossible
request, and 130 after Ctrl-C.
"""
HEIGHT, GAP = 620, 14


def findings_page() -> str:
    parts = [INTRODUCTION]
    for code, entry in CODES.items():
        parts.append(f"## {code}\n\n{textwrap.fill(f'{entry.severity.title()}. {entry.meaning}', 120)}\n")
        for label, text, command in zip(("Bad", "Mended"), (entry.bad, entry.mended), entry.commands):
            parts.append(f"{label} (`pnp {command.format(entry.file)}`):\n\n```text\n{text}\n```\n")
    return "\n".join(parts)


def gallery() -> Image.Image:
    """Real pages, side by side."""
    with tempfile.TemporaryDirectory() as folder:
        pnp.build(out=folder, paper="a4", poster=True)
        pages = []
        for name, number in (
            ("moose/board", 0),
            ("moose/cards", 1),
            ("jungle/board", 0),
            ("jungle/rulebook", 3),
        ):
            with pypdfium2.PdfDocument(f"{folder}/{name}.pdf") as document:
                pages.append(
                    document[number].render(2 * HEIGHT / document[number].get_height()).to_pil().reduce(2)
                )
    sheet, x = (
        Image.new("RGB", (sum(page.width + GAP for page in pages) + GAP, HEIGHT + 2 * GAP), "#e6e1d4"),
        GAP,
    )
    for page in pages:
        sheet.paste(page, (x, GAP))
        x += page.width + GAP
    return sheet


if __name__ == "__main__":
    (DOCS / "findings.md").write_text(findings_page(), encoding="utf-8")
    gallery().save(DOCS / "pages.jpg", quality=88, subsampling=0)
