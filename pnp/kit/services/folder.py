"""An export's folder: the parts that go into it as PDFs, and what an earlier export left there."""

import re
from pathlib import Path

from pnp.export.pdf import pdf
from pnp.files.text import MOST_BYTES
from pnp.games.parts import Part
from pnp.kit.kit import Kit
from pnp.kit.sections import section_of
from pnp.kit.services.uploads import LIST
from pnp.scene.pure_black import as_printed

_UPLOAD = re.compile(
    r"""^(
        (?: (?:cards|fronts|backs)/\d{3,}[\w-]* | pieces/[\w-]+ | rulebook/page-\d+ | card-back | player-aid(?:-back)? )
        \.png
    ),""",
    re.MULTILINE | re.VERBOSE,
)
_ASSET = re.compile(r'URL": "[^"]*/([\w-]+\.png|die\.obj)"')


def as_pdf(kit: Kit, part: Part) -> bytes:
    return pdf(as_printed(section_of(kit, part).pages, kit.look), kit.title, kit.look.words.code)


def pdfs(kit: Kit, folder: Path, *parts: Part) -> dict[Path, bytes]:
    return {folder / f"{part}.pdf": as_pdf(kit, part) for part in parts}


def exported_before(kit: Kit, folder: Path) -> list[Path]:
    """The files that an earlier export's own list names, if they are named as pnp names them."""
    lists = (kit.workshop.world.peek(folder / name, MOST_BYTES) for name in (LIST, f"{kit.game.name}.json"))
    parts, saved_object = (data.decode("utf-8-sig", "replace") for data in lists)
    return [folder / name for name in dict.fromkeys(_UPLOAD.findall(parts) + _ASSET.findall(saved_object))]
