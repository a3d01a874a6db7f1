"""Whether a board's own words and pictures can be printed."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from pnp.files import typed
from pnp.files.faults import BadValue
from pnp.findings import Finding, error
from pnp.games.registry import card_rules, game_of
from pnp.kit.workshop import Workshop
from pnp.prose import counted, quoted
from pnp.scene.art import Art
from pnp.scene.look import Look
from pnp.scene.picture_finder import NO_NAME, STAND_IN, PictureFinder, fault_in
from pnp.scene.text_checks import TEXT_OVERFLOW, check_glyphs
from pnp.track.board import Board
from pnp.track.labels import Label

LARGEST_PICTURE, USUAL_PICTURE = 60.0, 20.0  # of a label, in millimetres
LONGEST_LABEL = 500  # more than any square holds


def with_pictures(board: Board, workshop: Workshop, findings: list[Finding]) -> Board:
    """Its labels' pictures looked up. One that cannot be had gets a stand-in."""
    if not any(label.art for label in board.labels):
        return board
    look = workshop.look
    own = card_rules().style(look).own_pictures
    finder = PictureFinder(look, workshop.world, own, width=LARGEST_PICTURE, height=LARGEST_PICTURE)

    def pictured(label: Label) -> Label:
        if typed.key(label.art) in NO_NAME:
            return label
        found: Art | BadValue
        try:
            found = picture = finder.art(label.art, board.folder)
        except BadValue as bad:
            found, picture = bad, finder.art(STAND_IN, board.folder)
        if fault := fault_in(found, label.art, label.place, width=USUAL_PICTURE):
            findings.append(fault)
        return replace(label, picture=picture)

    return replace(board, labels=tuple(map(pictured, board.labels)))


def check_words(board: Board, workshop: Workshop) -> Iterator[Finding]:
    for name in board.names():
        if len(name.text) > name.longest:
            message = f"the {name.kind} {quoted(name.text)} does not fit on the board"
            yield error(TEXT_OVERFLOW, name.place, message, f"shorten it to {name.longest} characters")
        elif not name.text.isascii():
            yield from check_glyphs(
                workshop.look.bold, name.text, f"the {name.kind}", name.place, workshop.world
            )
    if board.labelled:
        yield from _check_labels(board, workshop)


def _check_labels(board: Board, workshop: Workshop) -> Iterator[Finding]:
    look, game = workshop.look, game_of(board)
    for label in board.labelled.values():
        if unprintable := list(check_glyphs(look.bold, label.text, "a label", label.place, workshop.world)):
            yield from unprintable
        elif not game.has_room_for(label, board, look):
            message = f"the label {quoted(label.text)} does not fit on {board.terms.square} {label.square}"
            yield error(TEXT_OVERFLOW, label.place, message, _to_fit(label, board, look), [label.square])


def _to_fit(label: Label, board: Board, look: Look) -> str:
    def fits(text: str) -> bool:
        return game_of(board).has_room_for(replace(label, text=text), board, look)

    lengths = range(1, min(len(label.text), LONGEST_LABEL))
    most = bisect_left(lengths, True, key=lambda length: not fits(label.text[:length]))
    if label.picture and game_of(board).has_room_for(replace(label, picture=None), board, look):
        return "take out its picture" + (f", or shorten it to {counted(most, 'character')}" if most else "")
    return (
        f"shorten it to {counted(most, 'character')}" if most else f"move it to a plain {board.terms.square}"
    )
