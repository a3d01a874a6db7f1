"""The one page of rules that each table of a class gets."""

from pnp.games.components import Book
from pnp.kit.kit import Kit
from pnp.press.paper import Paper
from pnp.press.set_marks import stamped
from pnp.rulebook.contents import Contents
from pnp.rulebook.pages import set_pages, text_area
from pnp.scene.geometry import Box
from pnp.scene.lettering import LEFT
from pnp.scene.look import TextStyle
from pnp.scene.shapes import Scene, Shape

HEAD = 0.135  # its height, as a share of the text's width
# The type shrinks as far as 9 pt. Then the finer points go, and it may shrink again.
ATTEMPTS = (
    *((scale, True) for scale in (1.1, 1, 0.94, 0.88, 0.82)),
    *((scale, False) for scale in (1, 0.9, 0.82, 0.74, 0.66, 0.58)),
)


def table_rules(kit: Kit, book: Book, contents: Contents) -> list[Scene]:
    """Set by set. Only where the smallest type overflows, as on tiny paper, does a table get more than a page."""
    paper, area = kit.paper, text_area(kit.paper)
    head = area._replace(height=area.width * HEAD)
    top = head.height + 5
    for scale, in_full in ATTEMPTS:
        bodies = set_pages(
            book.table_template or book.template,
            Contents({"in_full": in_full}, {}).over(contents),
            look=kit.look,
            paper=Paper(paper.width / scale, (paper.height - top) / scale, paper.margin / scale),
            templates=kit.workshop.templates,
        )
        if len(bodies) == 1:
            break
    mark = head._replace(x=head.right - head.height, width=head.height)
    heading = _heading(kit, head._replace(width=head.width - mark.width - 3), contents)
    pages = [Scene(paper.width, paper.height, (*heading, body.at(0, top, scale))) for body in bodies]
    return [stamped(page, mark, kit.look, n) for n in range(1, kit.options.sets + 1) for page in pages]


def _heading(kit: Kit, room: Box, contents: Contents) -> list[Shape]:
    """The title, and the picture that the rulebook opens with."""
    look, picture = kit.look, contents.figures.get("opening")
    words = room._replace(width=room.width * (0.58 if picture else 1))
    title, below = words.split_top(room.height * 0.76)
    large = TextStyle(look.title, room.height * 1.15, look.strong("forest"))
    small = TextStyle(look.bold, room.height * 0.48, look.soft_on_paper)
    items = [
        *look.paragraph(kit.title, title, large, align=LEFT),
        *look.label(
            kit.words("book.one_page"), below.x, below.centre[1], small, align=LEFT, within=below.width
        ),
    ]
    if picture:
        beside = room._replace(x=words.right + 2, width=room.width - words.width - 2)
        items.append(picture.within(*beside.centre, beside.width, beside.height))
    return items
