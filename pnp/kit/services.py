"""A kit in the formats of Tabletop Simulator and The Game Crafter."""

import csv
import io
import re
from pathlib import Path

from pnp.export.formats import Progress
from pnp.export.pdf import pdf
from pnp.export.png import pngs
from pnp.export.tabletop_simulator import SavedObject
from pnp.games.moose.art.cards import CardPress
from pnp.kit.parts import Parts
from pnp.options import CARD_SIZES
from pnp.scene.geometry import Box
from pnp.scene.shapes import Scene

DPI = 300
BLEED = 25.4 / 8  # and as much again of safe zone
QUAD_FOLD = 5475 / DPI * 25.4
POKER = CARD_SIZES["poker"]


def _cards(parts: Parts, press: CardPress) -> list[tuple[str, Scene, int]]:
    return [(press.title(card), press.face(card), card.count) for card in parts.inputs.deck.cards]


def tabletop_simulator(parts: Parts, folder: Path, base_url: str | None) -> dict[Path, bytes]:
    saved, pieces = SavedObject(folder, base_url), parts.pieces
    saved.add_board(parts.art.scene)
    saved.add_figures(pieces.standees)
    saved.add_dice(pieces.die, pieces.dice)
    if parts.board.game == "moose":
        saved.add_deck("Cards", _cards(parts, parts.inputs.press), parts.inputs.press.frames.back, 6)
    saved.add_deck("Player aids", [("Player aid", pieces.aid, pieces.aids)], pieces.aid, 1)
    files = saved.finished(parts.board.game, parts.title, parts.art.scene)
    return files | {folder / "rulebook.pdf": pdf(parts.rulebook_pages, parts.title)}


def game_crafter(parts: Parts, folder: Path, progress: Progress) -> dict[Path, bytes]:
    """The inputs' cards must have been laid out at poker size with this service's bleed."""
    ground = parts.look["jungle" if parts.board.game == "jungle" else "spring_land"]
    safe, middle = QUAD_FOLD - 4 * BLEED, QUAD_FOLD / 2
    board = (
        parts.look.panel(Box(0, 0, QUAD_FOLD, QUAD_FOLD).inset(-5), ground),
        parts.art.scene.within(middle, middle, safe),
    )
    images = {"board": Scene(QUAD_FOLD, QUAD_FOLD, board)}
    rows: list[tuple[str, str, int]] = [("board.png", "Quad-fold board", 1)]

    def add_card(name: str, title: str, face: Scene, copies: int) -> None:
        images[name] = Scene(POKER[0] + 2 * BLEED, POKER[1] + 2 * BLEED, (face.at(BLEED, BLEED),))
        rows.append((f"{name}.png", title, copies))

    if parts.board.game == "moose":
        for number, (title, face, copies) in enumerate(_cards(parts, parts.inputs.press), 1):
            slug = "-".join(re.findall("[a-z0-9]+", title.lower()))[:40] or "card"
            add_card(f"cards/{number:03}-{slug}", title, face, copies)
        add_card("card-back", "The back of every card", parts.inputs.press.frames.back, 1)
    aid = parts.pieces.aid
    add_card(
        "player-aid", "Player aid", Scene(*POKER, aid.items[1:]), parts.pieces.aids
    )  # without its cutting line
    for name, face, copies in parts.pieces.standees:
        file = f"pieces/{name.lower().replace(' ', '-')}"
        images[file] = face
        rows.append((f"{file}.png", name, copies))
    for number, face in enumerate(parts.pieces.die, 1):
        images[f"pieces/die-{number}"] = face
        rows.append((f"pieces/die-{number}.png", f"Die, face {number}", parts.pieces.dice))

    files = {}
    for done, (name, data) in enumerate(zip(images, pngs(list(images.values()), DPI), strict=True), 1):
        files[folder / f"{name}.png"] = data
        progress(done, len(images))
    table = io.StringIO()
    # A spreadsheet would run a title that starts like a formula.
    safe_rows = [
        (file, "'" * title.startswith(tuple("=+-@")) + title, copies) for file, title, copies in rows
    ]
    csv.writer(table).writerows([("file", "part", "copies"), *safe_rows])
    return files | {
        folder / "parts.csv": table.getvalue().encode("utf-8-sig"),
        folder / "rulebook.pdf": pdf(parts.rulebook_pages, parts.title),
        folder / "pieces.pdf": pdf(parts.packed[0], parts.title),
    }
