"""A kit in the formats of Tabletop Simulator and The Game Crafter."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, assert_never
from urllib.parse import quote

from pnp.export.formats import Progress
from pnp.export.pdf import pdf
from pnp.export.png import pngs
from pnp.export.stems import Stems
from pnp.export.tabletop_simulator import SavedObject
from pnp.files.text import MOST_BYTES
from pnp.games.components import (
    Aid,
    Book,
    Cards,
    Component,
    Dice,
    Face,
    GameBoard,
    Part,
    ScoreTrack,
    Standees,
)
from pnp.kit.kit import Kit
from pnp.kit.sections import section_of
from pnp.press.folds import with_cut_line
from pnp.scene.geometry import Box
from pnp.scene.pure_black import as_printed
from pnp.scene.shapes import Scene

DPI = 300
BLEED = 25.4 / 8  # and as much again of safe zone
QUAD_FOLD = 5475 / DPI * 25.4
CARDS_AT, AIDS_AT = 6, 1  # how far up the table each pile lies


def tabletop_simulator(kit: Kit, folder: Path, base_url: str | None) -> dict[Path, bytes]:
    def address(name: str) -> str:
        if base_url:
            return f"{base_url.rstrip('/')}/{quote(name)}"
        return "file:///" + kit.workshop.world.real(folder / name).as_posix().lstrip("/")

    words = kit.words
    others: dict[Path, bytes] = {}
    saved = SavedObject(folder, address, words)
    # Cards follow the standing pieces and the dice, beside the aids.
    for component in sorted(kit.components, key=lambda component: isinstance(component, Cards | Aid)):
        match component:
            case GameBoard(art):
                saved.add_board(art.scene)
            case Cards(faces, back):
                saved.add_deck(words("export.cards"), _listed(faces), back, CARDS_AT)
            case Standees(faces):
                saved.add_figures(_listed(faces))
            case Dice(sides, copies):
                saved.add_dice(sides, copies)
            case Aid(face, copies):
                aid = with_cut_line(face)
                saved.add_deck(words("export.aids"), [(words("export.aid"), aid, copies)], aid, AIDS_AT)
            case ScoreTrack(name, face, counters):
                saved.add_mat(name, face, _listed(counters))
            case Book():
                others |= _as_pdf(kit, component.part, folder)
            case _:
                assert_never(component)
    return saved.finished(kit.game.name, kit.title, kit.art.scene) | others


class _Upload(NamedTuple):
    file: str
    part: str
    copies: int
    scene: Scene


def game_crafter(kit: Kit, folder: Path, progress: Progress) -> dict[Path, bytes]:
    """The kit's cards must have been laid out at poker size with this service's bleed."""
    # What is on a template comes before the pieces, which are plain images.
    ordered = sorted(
        kit.components, key=lambda component: isinstance(component, Standees | Dice | ScoreTrack)
    )
    stems = Stems()
    uploads = [upload for component in ordered for upload in _uploads(kit, component, stems)]
    scenes = {upload.file: upload.scene for upload in uploads}
    files = {}
    for name, data in zip(scenes, pngs(as_printed(scenes.values(), kit.look), DPI), strict=True):
        files[folder / name] = data
        progress(len(files), len(scenes))
    table = io.StringIO()
    rows = [(upload.file, _no_formula(upload.part), upload.copies) for upload in uploads]
    csv.writer(table).writerows([("file", "part", "copies"), *rows])
    files[folder / "parts.csv"] = table.getvalue().encode("utf-8-sig")
    return files | _as_pdf(kit, Part.RULEBOOK, folder) | _as_pdf(kit, Part.PIECES, folder)


def _uploads(kit: Kit, component: Component, stems: Stems) -> Iterator[_Upload]:
    words = kit.words
    match component:
        case GameBoard(art, surround):
            ground = kit.look.panel(Box(0, 0, QUAD_FOLD, QUAD_FOLD).inset(-5), surround)
            board = art.scene.within(QUAD_FOLD / 2, QUAD_FOLD / 2, QUAD_FOLD - 4 * BLEED)
            yield _Upload(
                "board.png", words("export.quad_fold"), 1, Scene(QUAD_FOLD, QUAD_FOLD, (ground, board))
            )
        case Cards(faces, back):
            for number, face in enumerate(faces, 1):
                slug = "-".join(re.findall("[a-z0-9]+", face.name.lower()))[:40] or "card"
                yield _Upload(
                    f"cards/{number:03}-{slug}.png", face.name, face.copies, _with_bleed(face.scene)
                )
            yield _Upload("card-back.png", words("export.card_back"), 1, _with_bleed(back))
        case Standees(faces):
            yield from (_piece(face, stems) for face in faces)
        case ScoreTrack(name, mat, counters):
            yield from (_piece(face, stems) for face in [Face(name, mat), *counters])
        case Dice(sides, copies):
            for number, side in enumerate(sides, 1):
                yield _Upload(
                    f"pieces/die-{number}.png", words("export.die_face", number=number), copies, side
                )
        case Aid(aid, copies):
            yield _Upload("player-aid.png", words("export.aid"), copies, _with_bleed(aid))
        case Book():
            return
        case _:
            assert_never(component)


def _piece(face: Face, stems: Stems) -> _Upload:
    return _Upload(f"pieces/{stems.of(face.name, face.scene)}.png", face.name, face.copies, face.scene)


def _listed(faces: Sequence[Face]) -> list[tuple[str, Scene, int]]:
    return [(face.name, face.scene, face.copies) for face in faces]


def _as_pdf(kit: Kit, part: Part, folder: Path) -> dict[Path, bytes]:
    return {
        folder / f"{part}.pdf": pdf(
            as_printed(section_of(kit, part).pages, kit.look), kit.title, kit.look.words.code
        )
    }


def _with_bleed(card: Scene) -> Scene:
    return Scene(card.width + 2 * BLEED, card.height + 2 * BLEED, (card.at(BLEED, BLEED),))


def _no_formula(text: str) -> str:
    """A spreadsheet would run a title that starts like one."""
    return f"'{text}" if text.startswith(tuple("=+-@")) else text


def exported_before(kit: Kit, folder: Path) -> list[Path]:
    """The pictures that an earlier export's own list names, if they are named as pnp names them."""
    lists = (
        kit.workshop.world.peek(folder / name, MOST_BYTES) for name in ("parts.csv", f"{kit.game.name}.json")
    )
    parts, saved_object = (data.decode("utf-8-sig", "replace") for data in lists)
    names = re.findall(r"(?m)^((?:cards/\d{3,}-|pieces/)[\w-]+\.png),", parts)
    names += re.findall(r'URL": "[^"]*/([\w-]+\.png)"', saved_object)
    return [folder / name for name in dict.fromkeys(names)]
