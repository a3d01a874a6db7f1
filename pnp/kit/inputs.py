"""Files read and checked, alone and against each other. This is where it is decided what may be printed."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pnp import shipped
from pnp.files import typed
from pnp.findings import FileError, Finding, OptionError, Place, error, errors_in
from pnp.games import catalog
from pnp.games.catalog import Board
from pnp.games.moose.board import MooseBoard
from pnp.games.moose.deck import Deck, merged
from pnp.games.reading import locate, read
from pnp.options import Options
from pnp.prose import quoted

if TYPE_CHECKING:
    from pnp.games.moose.art.cards import CardPress

Source = str | os.PathLike[str] | Board | Deck
LONGEST_NAME, LONGEST_CROSSING_NAME = 80, 30


@dataclass
class Input:
    name: str
    content: Board | Deck | None = None
    findings: list[Finding] = field(default_factory=list)
    path: Path | None = None

    @property
    def is_shipped(self) -> bool:
        return self.path is not None and self.path.parent in (
            shipped.folder("boards"),
            shipped.folder("decks"),
        )


class Inputs:
    """`printing=False` leaves out the checks of fonts and pictures, for a job that prints no card."""

    def __init__(self, sources: Iterable[Source], options: Options, printing: bool = True) -> None:
        self.options, self.printing = options, printing
        self.files: list[Input] = []
        for source in sources:
            self.add(source)

    def add(self, source: Source, expected: str = "") -> Input:
        """Read and check one more file. `expected` may say that it must be a `board` or a `deck`."""
        given = self._read(source, expected)
        self.files.append(given)
        content = given.content
        found = "deck" if isinstance(content, Deck) else "board"
        if content is not None and expected and found != expected:
            hint = f"pnp list shows the {expected}s that ship"
            given.findings = [
                error("bad-file", Place(given.name, 1), f"this is a {found}, not a {expected}", hint)
            ]
            given.content = None
        elif isinstance(content, Deck):
            from pnp.games.moose.deck_checks import check_stories

            given.findings += check_stories(content)
            given.findings += self.press.check(content) if self.printing else ()
        elif content is not None:
            given.findings += catalog.check_board(content)
            given.findings += self._check_names(content) if self.printing else ()
        return given

    def _read(self, source: Source, expected: str) -> Input:
        if isinstance(source, Board | Deck):
            return Input(source.place.file, source)
        given, options = Input(os.fspath(source)), self.options
        try:
            given.path = locate(given.name)
            if given.is_shipped:
                options = Options()  # --column and --encoding are meant for the user's own files
            given.content = read(
                given.path,
                given.name,
                given.findings,
                options.column,
                options.sheet,
                options.encoding,
                expected,
            )
        except FileError as failure:
            given.findings += failure.findings
        return given

    def _check_names(self, board: Board) -> Iterator[Finding]:
        names = [(board.name, board.name_place, LONGEST_NAME)]
        if isinstance(board, MooseBoard):
            names += [(crossing.name, crossing.place, LONGEST_CROSSING_NAME) for crossing in board.crossings]
        for name, place, longest in names:
            if len(name) > longest:
                message = f"the name {quoted(name)} does not fit on the board"
                yield error("text-overflow", place, message, f"shorten it to {longest} characters")
            elif not name.isascii():
                from pnp.games.text_checks import check_glyphs

                yield from check_glyphs(self.options.look.bold, name, "the name", place)

    @cached_property
    def press(self) -> "CardPress":
        from pnp.games.moose.art.cards import CardPress

        return CardPress(self.options.look, self.options.card_size, self.options.bleed)

    @property
    def boards(self) -> list[Board]:
        return [given.content for given in self.files if isinstance(given.content, Board)]

    @property
    def decks(self) -> list[Deck]:
        return [given.content for given in self.files if isinstance(given.content, Deck)]

    @property
    def deck(self) -> Deck:
        """All the decks merged, with the extra blanks."""
        return merged(self.decks, self.options.blanks)

    @property
    def paths(self) -> list[Path]:
        """Every file that was read, none of which may be overwritten."""
        pictures = self.press.files if "press" in vars(self) else ()
        return [
            *(given.path for given in self.files if given.path),
            *pictures,
            *self.options.font,
            Path(self.options.theme),
        ]

    def findings(self) -> list[Finding]:
        """All of them, by file and then by line."""
        found = [finding for given in self.files for finding in given.findings]
        if self.decks:
            from pnp.games.moose.deck_checks import check_pile

            sound = [given.content for given in self.files if not errors_in(given.findings)]
            together = check_pile(self.deck, [board for board in sound if isinstance(board, MooseBoard)])
            # With cards unread, a warning about what the pile lacks would only restate their errors.
            whole = not any(
                errors_in(given.findings) for given in self.files if not isinstance(given.content, Board)
            )
            found += [finding for finding in together if whole or finding.severity == "error"]
        found += self._unmatched_columns()
        if self.options.blanks and self.printing:
            place = Place("--blanks")
            extra = replace(self.deck.cards[-1], place=lambda _: place)
            found += self.press.check(Deck((extra,), place=place))
        order = {given.name: index for index, given in enumerate(self.files)}
        return sorted(
            dict.fromkeys(found), key=lambda f: (order.get(f.file, len(order)), f.line or 0, f.column or 0)
        )

    def _unmatched_columns(self) -> Iterator[Finding]:
        """One of several decks may lack a header that --column names, but not all of them."""
        own = [
            g.content
            for g in self.files
            if isinstance(g.content, Deck) and g.content.headers and g.path and not g.is_shipped
        ]
        matched = {typed.key(header) for deck in own for _, header in deck.headers}
        for name, header in self.options.column.items():
            if own and header and typed.key(header) not in matched:
                message = f"--column {name} asks for {quoted(header)}, and no column is headed so"
                yield error("unclear-column", own[0].place, message, "spell it as the header is spelled")

    def approved(self) -> list[Finding]:
        """The warnings, if there is no error."""
        findings = self.findings()
        if errors_in(findings):
            raise FileError(*findings)
        return findings


def for_games(
    games: Sequence[str],
    boards: Sequence[Source],
    decks: Sequence[Source],
    options: Options,
    printing: bool = True,
    one_game: bool = False,
) -> tuple[Inputs, list[Board], list[Finding]]:
    """Approved inputs, a board for each game, and the warnings. What was not given is filled in with what ships."""
    if unknown := [game for game in games if game not in catalog.GAMES]:
        raise OptionError(f"{unknown[0]!r} is no game: use {' or '.join(catalog.GAMES)}")
    inputs = Inputs((), options, printing)
    for kind, sources in (("board", boards), ("deck", decks)):
        for source in sources:
            inputs.add(source, kind)
    if any(given.content is None for given in inputs.files):
        inputs.approved()
    with_boards = [board.game for board in inputs.boards]
    implied = with_boards + ["moose"] * bool(decks)
    chosen = list(dict.fromkeys(games or implied[: 1 if one_game else None] or catalog.GAMES))
    if len(set(with_boards)) < len(with_boards):
        raise OptionError("give one board for each game")
    if stray := set(implied) - set(chosen):
        what = "a deck is" if decks and "moose" in stray else "that board is"
        raise OptionError(f"{what} for {stray.pop()}, not for {chosen[0]}")
    for game in chosen:
        if game not in with_boards:
            inputs.add(shipped.names("boards")[catalog.DEFAULT_BOARDS[game]])
    if "moose" in chosen and not decks:
        inputs.add(shipped.names("decks")[catalog.DEFAULT_DECK])
    by_game = {board.game: board for board in inputs.boards}
    return inputs, [by_game[game] for game in chosen], inputs.approved()
