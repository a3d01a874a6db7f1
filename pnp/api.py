"""The public API. It reads no pnp.toml and prints nothing."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypedDict, Unpack

from pnp.files.output import write_all
from pnp.findings import FileError, Finding, OptionError
from pnp.games import catalog
from pnp.games.catalog import Board
from pnp.games.moose.deck import Deck
from pnp.kit.inputs import Inputs, Source, for_games
from pnp.options import Options
from pnp.playtest.simulation import Simulation, playtest

__all__ = [
    "Board",
    "Deck",
    "FileError",
    "Finding",
    "OptionError",
    "Simulation",
    "build",
    "load",
    "simulate",
    "validate",
]

_Path = str | os.PathLike[str]


class _Options(TypedDict, total=False):
    """The command line's options, with `_` for `-`. A length is millimetres, or a text with a unit."""

    paper: str
    margin: float | str
    theme: _Path
    font: _Path | Sequence[_Path]
    templates: _Path
    card_size: str
    bleed: float | str
    backs: str
    back_offset: str | tuple[float, float]
    blanks: int
    board_size: float | str
    poster: bool
    booklet: bool
    players: int
    elephants: int
    mice: int
    seconds_per_turn: float
    column: Mapping[str, str]
    sheet: str
    encoding: str
    wording: Mapping[str, str]


def _several(sources: Source | Sequence[Source]) -> Sequence[Source]:
    return [sources] if isinstance(sources, str | os.PathLike | Board | Deck) else sources


def load(source: _Path, **options: Unpack[_Options]) -> Board | Deck:
    """Read a playable board or deck, from a path or by a shipped one's name. Raises `FileError` if it has errors."""
    inputs = Inputs([source], Options().updated(options), printing=False)
    inputs.approved()
    return (inputs.boards or inputs.decks)[0]


def validate(*sources: Source, **options: Unpack[_Options]) -> list[Finding]:
    """Every finding in these boards and decks, alone and together. A bad file is a finding, not an exception."""
    return Inputs(sources, Options().updated(options)).findings()


def simulate(
    board: Source,
    *,
    decks: Source | Sequence[Source] = (),
    variants: Sequence[str] = (),
    bot: str = "greedy",
    games: int | None = None,
    seed: int = 0,
    jobs: int = 1,
    **options: Unpack[_Options],
) -> Simulation:
    """Let bots play the full rules. With `jobs` above 1, call it under `if __name__ == "__main__":`."""
    if jobs < 1 or (games is not None and games < 1):
        raise OptionError("games and jobs must be 1 or more")
    settled = Options().updated(options)
    inputs, (loaded,), _ = for_games((), [board], _several(decks), settled, printing=False, one_game=True)
    table = replace(
        settled.table, variants=(variants,) if isinstance(variants, str) else tuple(variants), bot=bot
    )
    return playtest(catalog.match(loaded, inputs.deck, table), games, seed, jobs).figures


def build(
    *games: str,
    board: Source | None = None,
    decks: Source | Sequence[Source] = (),
    out: _Path = "out",
    **options: Unpack[_Options],
) -> list[Path]:
    """Write a kit for each game into `out/GAME/`, and return the files. Nothing is written if a file has errors."""
    from pnp.kit.parts import Parts
    from pnp.kit.whole import kit_files

    inputs, boards, _ = for_games(
        games, [board] if board else [], _several(decks), Options().updated(options)
    )
    kits = [kit_files(Parts(each, inputs), Path(out) / each.game) for each in boards]
    return write_all({path: data for kit in kits for path, (data, _) in kit.items()}, inputs.paths)
