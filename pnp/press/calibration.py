"""A two-sided page that shows how far a printer's second side drifts."""

from pnp.findings import OptionError
from pnp.press.marks import ruler, ruler_length
from pnp.press.paper import Paper
from pnp.scene.geometry import Box, moved
from pnp.scene.lettering import LEFT, RIGHT
from pnp.scene.look import HAIRLINE, Look, TextStyle
from pnp.scene.outlines import line, oval, rect
from pnp.scene.shapes import Group, Patch, Scene, Shape

REACH = 10
_FRONT = (
    "Print both pages on one sheet of thin paper, at 100%, flipped on the edge that you will use for cards. "
    "Then push a pin through the middle of the cross, and turn the sheet over."
)
_BACK = (
    "Hold this side upright. Read where the pinhole is: X along the top and Y down the side. "
    "If it is at X = 2 and Y = -1, print cards with --back-offset 2,-1. "
    "Print this page with that option too, and the hole will be on 0, 0."
)


def calibration_pages(look: Look, paper: Paper, offset: tuple[float, float]) -> list[Scene]:
    area = paper.printable
    if area.width < 70 or area.height < 120:
        raise OptionError("the calibration page needs 70 x 120 mm inside the margins; A5 would do")
    x, y = area.centre
    width = min(area.width, 150)

    def page(title: str, advice: str, marks: list[Shape]) -> Scene:
        scale = ruler(look, ruler_length(area.width))
        items = (
            *look.label(title, x, y - 52, TextStyle(look.title, 22), within=width),
            *look.paragraph(advice, Box(x - width / 2, y + 26, width, 28), TextStyle(look.body, 11)),
            scale.centred(x, area.bottom - 2),
            *marks,
        )
        return Scene(paper.width, paper.height, items)

    cross = line((x - 18, y), (x + 18, y)) + line((x, y - 18), (x, y + 18)) + oval(x, y, 3)
    scale: list[Shape] = [
        *look.label("X", x, y - REACH - 8, TextStyle(look.bold, 11)),
        *look.label("Y", x - REACH - 10, y, TextStyle(look.bold, 11)),
    ]
    for mm in range(-REACH, REACH + 1):
        lines = line((x + mm, y - REACH), (x + mm, y + REACH)) + line(
            (x - REACH, y + mm), (x + REACH, y + mm)
        )
        scale.append(Patch(lines, None, HAIRLINE if mm % 5 else look.ink, 0.1 if mm else 0.3))
        if mm % 5 == 0:
            scale += look.label(str(mm), x + mm, y - REACH - 2.5, TextStyle(look.body, 7))
            scale += look.label(str(mm), x - REACH - 1.5, y + mm, TextStyle(look.body, 7), align=RIGHT)
    scale += look.label("mm", x + REACH + 2, y + REACH, TextStyle(look.body, 7), align=LEFT)
    back = Group((Group(tuple(scale), moved(*offset)),), clip=rect(area))
    return [
        page("Calibration: front", _FRONT, [Patch(cross, None, look.ink, 0.25)]),
        page("Calibration: back", _BACK, [back]),
    ]
