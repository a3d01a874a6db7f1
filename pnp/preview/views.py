"""What the preview shows of the files as they are now."""

import base64
import hashlib
import io
import math
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from pnp.cards.deck import Deck
from pnp.export.pdf import pdf
from pnp.export.png import images
from pnp.findings import FileError, Finding, OptionError, errors_in, finding_json, squares_of
from pnp.games.registry import game_of
from pnp.kit.card_sheets import card_grid
from pnp.kit.checking import summary
from pnp.kit.fault_picture import marked_board, marked_cards
from pnp.kit.inputs import Inputs, Wanted, for_games
from pnp.kit.kit import Kit
from pnp.kit.printing import kits_for
from pnp.kit.sources import Input
from pnp.kit.whole import documents
from pnp.kit.workshop import Workshop
from pnp.language.catalogue import catalogue
from pnp.machine.disk import Disk
from pnp.prose import counted
from pnp.scene.shapes import Scene
from pnp.track.board import Board


class Views:
    """Not for two threads at once."""

    def __init__(self, files: Sequence[str]) -> None:
        self.files = list(dict.fromkeys(files))
        self.disk = Disk()
        self.disk.inputs.update(map(Path, self.files))
        self.last_good: dict[str, dict[str, object]] = {}
        self._drawn: dict[str, tuple[object, dict[str, object], str]] = {}

    def fingerprint(self) -> str:
        """Changes with any save. Files are looked up by name, so an editor may replace them."""
        return hashlib.sha256(repr(_stamps(self.disk.inputs.copy())).encode()).hexdigest()[:16]

    def state(self, workshop: Workshop) -> list[dict[str, object]]:
        try:
            inputs = Inputs(workshop, self.files)
            findings = inputs.findings()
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
        kit = None if errors else self._kit_of(given, inputs)
        # A save of one file does not redraw the others.
        pictures = _stamps(self.disk.inputs - set(map(Path, self.files))) if isinstance(content, Deck) else []
        others = [card.others for card in content.cards] if isinstance(content, Deck) else []
        basis = content, others, findings, inputs.workshop.look, inputs.workshop.paper, pictures
        if given.name not in self._drawn or self._drawn[given.name][0] != basis:
            self._drawn[given.name] = basis, *_drawn(content, findings, inputs)
        _, picture, sheets = self._drawn[given.name]
        if not errors:
            self.last_good[given.name] = picture
        facts = [summary(content), _time(kit), sheets] if kit else []
        view = {"name": given.name, "findings": list(map(_shown, findings)), **picture}
        return view | {
            "facts": [fact[0].upper() + fact[1:] for fact in facts],
            "printable": kit is not None,
        }

    def _kit_of(self, given: Input, inputs: Inputs) -> Kit | None:
        """This file's kit: all the decks go with each board of their game, and a deck with the first."""
        with_cards = [board for board in inputs.boards if game_of(board).cards]
        boards = [given.content] if isinstance(given.content, Board) else with_cards[:1]
        has_cards = not boards or game_of(boards[0]).cards is not None
        others = [other for other in inputs.files if not isinstance(other.content, Board)]
        if has_cards and any(errors_in(other.findings) for other in others):
            return None
        try:
            wanted = Wanted((), boards, inputs.decks if has_cards else ())
            chosen, (board,) = for_games(inputs.workshop, wanted, printing=False)
        except FileError:
            return None
        return Kit(board, chosen)

    def kit(self, index: int, workshop: Workshop) -> tuple[str, bytes] | None:
        inputs = Inputs(workshop, self.files)
        given = inputs.files[index]
        kit = None if errors_in(given.findings) else self._kit_of(given, inputs)
        if kit is None:
            return None
        (printable,) = kits_for(workshop, Wanted((), [kit.board], kit.inputs.decks))
        return printable.game.name, pdf(
            documents(printable)["kit"], printable.title_of("kit"), printable.look.words.code
        )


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
    kit = None
    if isinstance(content, Deck):
        picture = _snapshot(marked_cards(content, findings, inputs.press), 1100)
    else:
        kit = Kit(content, inputs)
        picture = _snapshot(marked_board(kit.art, findings, kit.look), 860)
    try:
        sheets = (
            kit.tiling.count
            if kit
            else math.ceil(content.size / len(card_grid(inputs.workshop, inputs.options.backs).slots))
        )
        paper = f"{counted(sheets, 'sheet')} of {inputs.workshop.paper.name}"
    except OptionError as problem:
        paper = str(problem)
    return {"picture": picture, "kind": "board" if kit else "deck"}, paper


def _time(kit: Kit) -> str:
    return f"{kit.time.in_words(catalogue())} for {kit.match}, in simulated games"


def _shown(finding: Finding) -> dict[str, object]:
    return finding_json(finding) | {"source": "\n".join(str(finding).split("\n")[1:-1])}
