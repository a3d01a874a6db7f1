"""One game's parts as pages. Each is drawn once, when it is first needed."""

import math
from functools import cached_property

from pnp.findings import Finding, warning
from pnp.games import catalog
from pnp.games.art import SMALLEST_SPACE, BoardArt, Pieces
from pnp.games.catalog import Board
from pnp.games.moose.board import MooseBoard
from pnp.kit.inputs import Inputs
from pnp.press import tiles
from pnp.press.booklet import booklet, leaf
from pnp.press.folds import die_net, standee
from pnp.press.pack import pack
from pnp.prose import duration, playing_time
from pnp.scene.emoji import CREDIT
from pnp.scene.shapes import Scene

CRAMPED_SPACE = 15.0
LONG_EVENING = 120  # minutes
MOST_SHRUNK = 0.88  # to save a sheet


class Parts:
    def __init__(self, board: Board, inputs: Inputs) -> None:
        self.board, self.inputs, self.options = board, inputs, inputs.options
        self.look, self.paper = self.options.look, self.options.stock
        self.title = catalog.TITLES[board.game]
        self.match = catalog.match(board, inputs.deck, self.options.table)

    @cached_property
    def art(self) -> BoardArt:
        return catalog.draw_board(self.board, self.look)

    @cached_property
    def scale(self) -> float:
        """By default the board takes the fewest sheets that keep its spaces large enough, and fills them."""
        scene, wanted = self.art.scene, self.options.board_size
        if isinstance(wanted, float):
            return wanted / scene.width
        if wanted == "fit":
            return tiles.largest_scale(scene, self.paper, 1)
        if self.options.poster:
            return 1
        least = max(MOST_SHRUNK, SMALLEST_SPACE / self.art.space)
        sheets = tiles.fewest_tiles(scene.width * least, scene.height * least, self.paper).count
        return max(least, min(1.15, tiles.largest_scale(scene, self.paper, sheets)))

    @cached_property
    def tiling(self) -> tiles.Tiling:
        width, height = self.art.scene.width * self.scale, self.art.scene.height * self.scale
        if self.options.poster:
            return tiles.Tiling(self.paper, 1, 1, width, height)
        return tiles.fewest_tiles(width, height, self.paper)

    @cached_property
    def board_pages(self) -> list[Scene]:
        if self.options.poster:
            return [tiles.poster(self.art.scene, self.scale, self.paper.margin)]
        return tiles.tile_pages(self.look, self.art.scene, self.tiling)

    @cached_property
    def pieces(self) -> Pieces:
        return catalog.draw_pieces(
            self.board, self.look, self.options.box, self.options.table, self.art.space * self.scale
        )

    @cached_property
    def packed(self) -> tuple[list[Scene], int]:
        """The sheets of pieces, and how many of them a first game needs."""
        pieces, look = self.pieces, self.look
        strips = [[standee(look, piece.face)] * piece.copies for piece in pieces.standees]
        everything = [
            *(strip for copies in strips for strip in copies),
            *[die_net(look, pieces.die)] * pieces.dice,
        ]
        pages, last_page = pack(look, everything + [pieces.aid] * pieces.aids, self.paper, CREDIT)
        return pages, 1 + max(last_page[copies[0]] for copies in strips[: pieces.needed])

    @cached_property
    def minutes(self) -> float:
        from pnp.playtest.simulation import quick_minutes

        return quick_minutes(self.match)

    @cached_property
    def rulebook_pages(self) -> list[Scene]:
        from pnp.games.jungle import book as jungle
        from pnp.games.moose import book as moose
        from pnp.rulebook.pages import set_pages, text_area

        options, board, box = self.options, self.board, self.options.box
        paper = leaf(self.paper) if options.booklet else self.paper
        time = duration(self.minutes)
        players = f"2 to {box.players}" if box.players > 2 else "2"
        length = "spaces to FINISH" if board.game == "moose" else "squares to the top"
        facts = [
            (players, "players"),
            (time, f"for {options.table.players} players"),
            (str(board.size), length),
        ]
        shared = self.art.scene, self.pieces, box, text_area(paper), facts
        if isinstance(board, MooseBoard):
            book = moose.book(board, self.inputs.deck, self.inputs.press, *shared)
        else:
            book = jungle.book(board, self.look, *shared)
        values = {
            "title": self.title,
            "name": board.name,
            "size": board.size,
            "players": box.players,
            "time": playing_time(self.minutes),
            "table": str(self.match),
            "pace": catalog.pace(board.game, options.table),
            "credit": CREDIT,
            **book.values,
        }
        figures = {"board": self.art.scene, **book.figures}
        pages = set_pages(
            f"{board.game}-rulebook.md.j2", values, figures, self.look, paper, options.templates, self.title
        )
        return booklet(pages) if options.booklet else pages

    def size_warnings(self) -> list[Finding]:
        space = self.art.space * self.scale
        if space >= CRAMPED_SPACE:
            return []
        message = f"at this size a space is {space:.0f} mm across, and under {CRAMPED_SPACE:g} mm is fiddly to play on"
        hint = f"use --board-size {math.ceil(self.art.scene.width * CRAMPED_SPACE / self.art.space)} or more"
        return [warning("small-spaces", self.board.place._replace(source=""), message, hint)]

    def time_warnings(self) -> list[Finding]:
        if self.minutes <= LONG_EVENING:
            return []
        message = f"{self.match} would take {playing_time(self.minutes)} on this board, in simulated games"
        table = self.options.table
        herds = f" --elephants {table.elephants}" if self.board.game == "jungle" else ""
        command = (
            f"pnp generate board {self.board.game} --minutes 60 --players {table.players}{herds} -o mine.yaml"
        )
        hint = f"for a board that fits an evening: {command}"
        return [warning("game-too-long", self.board.place._replace(source=""), message, hint)]


def rehearse(inputs: Inputs) -> None:
    """Raise the `OptionError` that a build would, where its pages, cards or board cannot fit the paper."""
    from pnp.press.sheets import best_grid
    from pnp.rulebook.pages import text_area

    options = inputs.options
    text_area(leaf(options.stock) if options.booklet else options.stock)
    if inputs.decks:
        best_grid(options.stock, options.card_size, options.bleed, folded=options.backs == "fold")
    if options.board_size:
        for board in inputs.boards:
            _ = Parts(board, inputs).board_pages
