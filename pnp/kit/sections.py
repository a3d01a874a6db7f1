"""A kit's components as pages."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.games.components import Aid, Book, Cards, Component, Dice, Part, ScoreTrack, Standees
from pnp.kit.card_sheets import CardSheets
from pnp.kit.kit import Kit
from pnp.kit.workshop import Workshop, box_for
from pnp.press import tiles
from pnp.press.booklet import booklet, leaf
from pnp.press.folds import die_net, standee, with_cut_line
from pnp.press.pack import pack, room_on
from pnp.press.paper import Paper
from pnp.rulebook.contents import Contents
from pnp.rulebook.pages import set_pages, text_area
from pnp.scene.shapes import Scene
from pnp.track.art.book import Fact


class Section(NamedTuple):
    pages: list[Scene]
    pages_for_first_game: int  # from its first page on
    backs: Scene | None = None  # to print on the other side of each page, if wanted


def sections_of(kit: Kit) -> dict[Part, Section]:
    has = {component.part for component in kit.components}
    return {part: section_of(kit, part) for part in Part if part in has}


def section_of(kit: Kit, part: Part) -> Section:
    if part is Part.BOARD:  # which needs no other component drawn
        pages = _board_pages(kit)
        return Section(pages, len(pages))
    components = [component for component in kit.components if component.part is part]
    match components:
        case [Cards() as cards]:
            sheets = CardSheets(cards, kit.workshop)
            return Section(sheets.pages(), sheets.pages_for_first_game, sheets.backs_page())
        case [Book() as book]:
            return Section(_book_pages(kit, book), 0)  # it can be read on screen
        case _:
            return _pieces(kit, components)


def book_paper(workshop: Workshop) -> Paper:
    return leaf(workshop.paper) if workshop.options.booklet else workshop.paper


def _board_pages(kit: Kit) -> list[Scene]:
    if kit.options.poster:
        return [tiles.poster(kit.art.scene, kit.scale, kit.paper.margin)]
    return tiles.tile_pages(kit.look, kit.art.scene, kit.tiling)


def _pieces(kit: Kit, components: Sequence[Component]) -> Section:
    """Dice can be borrowed, and aids and score tracks done without."""
    cut_outs: list[Scene] = []
    needed = []
    for component in components:
        match component:
            case Standees(faces):
                for face in faces:
                    strip = standee(kit.look, face.scene)
                    cut_outs += [strip] * face.copies
                    needed += [strip] if face.in_first_game else []
            case Dice(sides, copies):
                cut_outs += [die_net(kit.look, sides)] * copies
            case Aid(aid, copies):
                cut_outs += [with_cut_line(aid)] * copies
            case ScoreTrack():
                cut_outs += _score_track(component, kit.paper)
    pages, last_page = pack(kit.look, cut_outs, kit.paper)
    return Section(pages, max((last_page[strip] + 1 for strip in needed), default=0))


def _score_track(track: ScoreTrack, paper: Paper) -> list[Scene]:
    """On small paper the mat shrinks, and its counters with it."""
    room, mat = room_on(paper), track.face
    upright = min(room.width / mat.width, room.height / mat.height)
    turned = min(room.width / mat.height, room.height / mat.width)
    scale = min(1, max(upright, turned))

    def cut_out(face: Scene) -> Scene:
        return with_cut_line(Scene(face.width * scale, face.height * scale, (face.at(0, 0, scale),)))

    counters = [piece for face in track.counters for piece in [cut_out(face.scene)] * face.copies]
    return [cut_out(mat), *counters]


def _book_pages(kit: Kit, book: Book) -> list[Scene]:
    words, paper, players = kit.words, book_paper(kit.workshop), box_for(kit.board).players
    fewest = dict(kit.board.counts).get(kit.game.players.name, kit.game.players.fewest)
    seats = words("figures.player_range", fewest=fewest, most=players) if players > fewest else str(players)
    facts = [
        Fact(seats, words("figures.players")),
        Fact(kit.time.figure(words), words.plural("figures.for_players", kit.match.table.players)),
        Fact(str(kit.board.size), words(f"{kit.game.name}.length")),
    ]
    values = {
        "title": kit.title,
        "name": kit.board.name,
        "size": kit.board.size,
        "players": players,
        "time": kit.time.in_words(words),
        "table": kit.match.seating(words),
        "pace": kit.match.pace(words),
        "credit": words("language.credit"),
    }
    contents = book.contents(text_area(paper), facts).over(Contents(values, {"board": kit.art.scene}))
    pages = set_pages(
        book.template,
        contents,
        look=kit.look,
        paper=paper,
        templates=kit.workshop.templates,
        running_title=kit.title,
        pages_to_a_sheet=4 if kit.options.booklet else 1,
    )
    return booklet(pages) if kit.options.booklet else pages
