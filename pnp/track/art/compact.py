"""What all compact boards share. One is drawn for a single sheet, and gives its spaces all the room it can."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pnp.scene.geometry import PT, Box, Point, applied, moved
from pnp.scene.lettering import LEFT, RIGHT
from pnp.scene.look import Look, TextStyle
from pnp.scene.outlines import rect
from pnp.scene.shapes import Scene, Shape, group
from pnp.track.art.board import BoardArt
from pnp.track.board import Board

SHORT_SIDE = 197.0  # about what A4 and Letter can print. On other paper the whole board is scaled.
LONGEST = 2.0  # a sheet's one side, by its other
FOOT = 5.4  # for the title and the credit
CORNER, BESIDE_WORDS = 3.0, 4.0
TITLE_TYPE, NAME_TYPE, CREDIT_TYPE = 9.5, 8.0, 5.5


class Sheet(NamedTuple):
    """The room that a compact board has."""

    width: float
    height: float

    @classmethod
    def shaped_like(cls, width: float, height: float) -> "Sheet":
        scale = SHORT_SIDE / min(width, height)
        return cls(*(min(side * scale, SHORT_SIDE * LONGEST) for side in (width, height)))

    @property
    def above_foot(self) -> float:
        return self.height - FOOT


class Picture(NamedTuple):
    """A game's drawing of a board, in its own measures."""

    window: Box  # the part that shows
    items: Iterable[Shape]
    spots: Mapping[int, Point]
    space: float
    key: Scene | None = None  # for the foot, in the sheet's measures
    has_credit: bool = True
    mark_at: Point | None = None


def on_a_sheet(board: Board, look: Look, sheet: Sheet, picture: Picture) -> BoardArt:
    """As large as it can be, over one line of small print."""
    window = picture.window
    scale = min(sheet.width / window.width, sheet.above_foot / window.height)
    whole = Box(0, 0, window.width * scale, window.height * scale + FOOT)
    place, edge = moved(-window.x * scale, -window.y * scale, scale), rect(whole.inset(0.35), CORNER)
    foot = _foot(board, look, Box(0, whole.bottom - FOOT, whole.width, FOOT), picture)
    items = group([group(picture.items, place), *foot], clip=edge), look.shape(edge, None, 0.6)
    spots = {square: applied(place, *spot) for square, spot in picture.spots.items()}
    scene, mark_at = (
        Scene(whole.width, whole.height, items),
        picture.mark_at and applied(place, *picture.mark_at),
    )
    return BoardArt(scene, spots, picture.space * scale, is_compact=True, mark_at=mark_at)


def foot_color(look: Look) -> str:
    return look.tint(look["forest"], 0)


def _foot(board: Board, look: Look, box: Box, picture: Picture) -> list[Shape]:
    ground = foot_color(look)
    ink, line, y = look.on(ground), box.narrowed(BESIDE_WORDS), box.centre[1] - 0.2
    items: list[Shape] = [look.shape(rect(Box(-1, box.y, box.width + 2, box.height + 1)), ground, 0.4)]
    room = line.width
    if picture.has_credit:
        credit = look.words("language.credit")
        width = min(_width(credit, TextStyle(look.body, CREDIT_TYPE)), room / 3)
        items += look.label(
            credit, line.right, y, TextStyle(look.body, CREDIT_TYPE, ink), align=RIGHT, within=width
        )
        room -= width + BESIDE_WORDS
    if key := picture.key:
        items.append(key.at(line.x + room - key.width, y - key.height / 2))
        room -= key.width + BESIDE_WORDS
    title, name = TextStyle(look.title, TITLE_TYPE, ink), TextStyle(look.bold, NAME_TYPE, ink)
    x = line.x
    for text, style in _what_fits([(board.title_in(look.words), title), (board.name, name)], room):
        items += look.label(text, x, y, style, align=LEFT, within=room)
        x += _width(text, style) + BESIDE_WORDS
    return items


def _what_fits(texts: list[tuple[str, TextStyle]], room: float) -> list[tuple[str, TextStyle]]:
    """All of them, or else only the last, which tells this board from the game's others."""
    texts = [(text, style) for text, style in texts if text]
    needed = sum(_width(text, style) + BESIDE_WORDS for text, style in texts) - BESIDE_WORDS
    return texts if needed <= room else texts[-1:]


def _width(text: str, style: TextStyle) -> float:
    return style.face.suited_to(text).width(text) * style.size * PT
