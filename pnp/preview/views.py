"""What the preview shows of the files as they are now."""

import base64
import hashlib
import io
import math
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from pnp.export.png import images
from pnp.findings import FileError, Finding, OptionError, errors_in, finding_json, squares_of
from pnp.games.catalog import Board
from pnp.games.moose.board import MooseBoard
from pnp.games.moose.deck import Deck
from pnp.kit.card_sheets import CardSheets
from pnp.kit.fault_picture import marked_board, marked_cards
from pnp.kit.inputs import Input, Inputs, for_games
from pnp.kit.parts import Parts
from pnp.kit.summary import summary
from pnp.kit.whole import kit_files
from pnp.options import Options
from pnp.playtest.simulation import quick_minutes
from pnp.prose import counted, playing_time
from pnp.scene.shapes import Scene

GLANCE = 25_000  # of simulation, in `quick_minutes`' budget


class Views:
    """Not for two threads at once."""

    def __init__(self, files: Sequence[str]) -> None:
        self.files = list(dict.fromkeys(files))
        self.watched = set(map(Path, self.files))
        self.last_good: dict[str, dict[str, object]] = {}
        self._drawn: dict[str, tuple[object, dict[str, object], str]] = {}

    def fingerprint(self) -> str:
        """Changes with any save. Files are looked up by name, so an editor may replace them."""
        return hashlib.sha256(repr(_stamps(self.watched)).encode()).hexdigest()[:16]

    def state(self, options: Options) -> list[dict[str, object]]:
        try:
            inputs = Inputs(self.files, options)
            findings = inputs.findings()
            self.watched = self.watched | set(inputs.paths)
            return [self._view(given, inputs, findings) for given in inputs.files]
        except FileError as failure:  # of a theme or a font
            return [self._stale(name, failure.findings) for name in self.files]

    def _stale(self, name: str, findings: Sequence[Finding]) -> dict[str, object]:
        shown = {"name": name, "findings": list(map(_shown, findings)), "facts": []}
        return shown | self.last_good.get(name, {}) | {"stale": name in self.last_good}

    def _view(self, given: Input, inputs: Inputs, everything: list[Finding]) -> dict[str, object]:
        content, findings = given.content, [finding for finding in everything if finding.file == given.name]
        errors = errors_in(findings)
        # A board with errors that point at no square was only half understood.
        unclear = errors and not (
            content.cards if isinstance(content, Deck) else any(map(squares_of, errors))
        )
        if content is None or (unclear and (given.name in self.last_good or isinstance(content, Deck))):
            return self._stale(given.name, findings)
        parts = None if errors else self._parts(given, inputs)
        # A save of one file does not redraw the others.
        pictures = _stamps(inputs.press.files) if isinstance(content, Deck) else []
        basis = content, findings, inputs.options.look, inputs.options.stock, pictures
        if given.name not in self._drawn or self._drawn[given.name][0] != basis:
            self._drawn[given.name] = basis, *_drawn(content, findings, inputs)
        _, picture, sheets = self._drawn[given.name]
        if not errors:
            self.last_good[given.name] = picture
        facts = [summary(content), _time(parts), sheets] if parts else []
        view = {"name": given.name, "findings": list(map(_shown, findings)), **picture}
        return view | {
            "facts": [fact[0].upper() + fact[1:] for fact in facts],
            "printable": parts is not None,
        }

    def _parts(self, given: Input, inputs: Inputs) -> Parts | None:
        """The kit that this file belongs to: a trail goes with all the decks, and a deck with the first trail."""
        trails = [board for board in inputs.boards if isinstance(board, MooseBoard)]
        boards = [given.content] if isinstance(given.content, Board) else trails[:1]
        is_moose = not boards or isinstance(boards[0], MooseBoard)
        others = [other for other in inputs.files if not isinstance(other.content, Board)]
        if is_moose and any(errors_in(other.findings) for other in others):
            return None
        try:
            kit, (board,), _ = for_games(
                (), boards, inputs.decks if is_moose else (), inputs.options, printing=False
            )
        except FileError:
            return None
        return Parts(board, kit)

    def kit(self, index: int, options: Options) -> tuple[str, bytes] | None:
        inputs = Inputs(self.files, options)
        given = inputs.files[index]
        parts = None if errors_in(given.findings) else self._parts(given, inputs)
        if parts is None:
            return None
        printable, (board,), _ = for_games((), [parts.board], parts.inputs.decks, options)
        return board.game, kit_files(Parts(board, printable), Path())[Path("kit.pdf")][0]


def _snapshot(scene: Scene, pixels_across: int) -> str:
    """As a JPEG in a data address: a browser takes longer over a board's SVG than it takes to render the PDF."""
    scale = min(pixels_across / scene.width, 8000 / scene.height)
    file = io.BytesIO()
    next(images([scene], scale * 25.4)).save(file, "JPEG", quality=85, subsampling=0)
    return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"


def _stamps(paths: Iterable[Path]) -> list[tuple[int, ...]]:
    stamps: list[tuple[int, ...]] = []
    for path in sorted(paths):
        with suppress(OSError, ValueError):
            status = os.stat(path)
            stamps.append((status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino))
    return stamps


def _drawn(content: Board | Deck, findings: list[Finding], inputs: Inputs) -> tuple[dict[str, object], str]:
    """The picture, and how much paper it takes."""
    parts = None
    if isinstance(content, Deck):
        picture = _snapshot(marked_cards(content, findings, inputs.press), 1100)
    else:
        parts = Parts(content, inputs)
        picture = _snapshot(marked_board(parts.art, findings, parts.look), 860)
    try:
        sheets = (
            parts.tiling.count
            if parts
            else math.ceil(content.size / len(CardSheets(inputs).sheets.grid.slots))
        )
        paper = f"{counted(sheets, 'sheet')} of {inputs.options.stock.name}"
    except OptionError as problem:
        paper = str(problem)
    return {"picture": picture, "kind": "board" if parts else "deck"}, paper


def _time(parts: Parts) -> str:
    return f"{playing_time(quick_minutes(parts.match, budget=GLANCE))} for {parts.match}, in simulated games"


def _shown(finding: Finding) -> dict[str, object]:
    return finding_json(finding) | {"source": "\n".join(str(finding).split("\n")[1:-1])}
