"""New files: starters, and boards made to order."""

import random
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnp.export.formats import Progress
from pnp.games import catalog
from pnp.games.catalog import Board
from pnp.games.moose.deck import Deck
from pnp.games.reading import read
from pnp.games.writing import board_file, deck_file, text_suffix
from pnp.playtest.search import Found, search
from pnp.playtest.table import Table
from pnp.rulebook.templates import render, template_path


def starter(kind: str, target: Path, templates: Path | None) -> bytes:
    """A `moose`, `jungle` or `deck` starter: with comments where there is a template for the format, else without."""
    suffix = text_suffix(target).replace(".yml", ".yaml")
    if template_path(name := f"new-{kind}{suffix}.j2", templates).is_file():
        return render(name, {}, templates).encode("utf-8-sig" if suffix == ".csv" else "utf-8")
    source = template_path(f"new-{kind}.yaml.j2", None)
    content = read(source, source.name, [], {})
    return deck_file(content.cards, target) if isinstance(content, Deck) else board_file(content, target)


def board_to_order(
    game: str, deck: Deck, table: Table, minutes: float, seed: int, progress: Progress
) -> Found[Board]:
    from pnp.games.jungle import invent as jungle
    from pnp.games.moose import invent as moose

    def invent(level: float, parent: Any, chance: random.Random) -> Board | None:
        board: Board = (moose.invent if game == "moose" else jungle.invent)(level, parent, chance)
        name = f"The {minutes:g}-Minute {'Trail' if game == 'moose' else 'Jungle'}"
        return None if catalog.check_board(board) else replace(board, name=name)

    return search(invent, lambda board: catalog.match(board, deck, table), minutes, seed, progress)
