"""Shortcuts as things: a bridge, log or boardwalk for a FAST TRACK, and a slide for a GO BACK.

In grey and in line art, the one has straight rails and chevrons, and the other wavy banks and dots.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from pnp.games.moose.art.curves import Spots, nearest, onward, points_of, ribbon, spots_of, strokes, walked
from pnp.games.moose.art.plan import Layout
from pnp.games.moose.board import MooseBoard, Season
from pnp.scene.colors import WHITE
from pnp.scene.geometry import Point
from pnp.scene.ground import Field
from pnp.scene.look import Look, arrowhead
from pnp.scene.outlines import flattened, length, line, oval, rounded
from pnp.scene.paints import color_of
from pnp.scene.shapes import Patch, Shape, group

# Half the width of a straight one, of one that winds, of one among very many, and between two spaces.
BROAD, WINDING, THRONGED, NARROWEST = 4.7, 3.4, 2.4, 1.8
MANY = 2.0  # times the board's height, in winding shortcuts
OVERHANG = 0.7  # on a space that it squeezes past, well short of the words
TAPER = 0.3
STEP = 1.3  # from sample to sample; a plank is two
HEAD, BARBS, LEAST_BARB = 7.6, 1.7, 4.1
LONGEST_LOG = 40.0
SLIDES = {  # mud, mud, scree and ice
    Season.SPRING: "back-45-bark",
    Season.SUMMER: "back-45-bark",
    Season.FALL: "rock-45-bark-25-ink",
    Season.WINTER: "winter-82-white",
}


class Walkway(NamedTuple):
    body: Shape
    head: Shape


class _Course(NamedTuple):
    spine: Spots  # from under the first space to under the head
    half: Field

    def side(self, share: float) -> Spots:
        return np.asarray(self.spine + onward(self.spine) * 1j * self.half * share, dtype=complex)

    def marks(self, apart: float) -> list[int]:
        """Samples at even distances, counted back from the head."""
        return list(range(len(self.spine) - 1 - round(5 / STEP), 3, -round(apart / STEP)))


def walkways(
    look: Look, board: MooseBoard, layout: Layout, ways: Mapping[int, list[Point]], signs: Sequence[Point]
) -> list[Walkway]:
    """`signs` are points on the rims of what they must not touch."""
    spaces, rims = spots_of(layout.spaces), spots_of(signs)
    radii = np.array([layout.radius(space) for space in range(len(spaces))])
    is_thronged = sum(length(way) for way in ways.values() if len(way) > 2) > MANY * layout.height
    found = []
    for start, way in ways.items():
        end, is_straight = board.leads[start], len(way) == 2
        broadest = (
            (WINDING if is_thronged else BROAD) if is_straight else THRONGED if is_thronged else WINDING
        )
        head = min(HEAD, max(5.5, length(way) * 0.45), broadest + 4)
        spine = _spine(way, head)
        others = np.delete(np.arange(len(spaces)), [start, end])
        room = np.minimum(
            nearest(spine, spaces[others], radii[others]) + OVERHANG, nearest(spine, rims) - 1.6
        )
        course = _Course(spine, _tapered(room.clip(NARROWEST, broadest)))
        if end < start:
            body = _slide(look, course, board.season(start))
        elif is_straight and length(way) < LONGEST_LOG and start % 3 == 1:
            body = _log(look, course)
        else:
            body = _bridge(look, course)
        barb = float(np.clip(room[-1], LEAST_BARB, max(LEAST_BARB, course.half[-1] + BARBS)))
        color = look.ink if look.line_art else look["ahead" if end > start else "back"]
        tip = look.shape(arrowhead(way[-2], way[-1], head, barb), color)
        found.append(Walkway(group(body, tag="arrow"), group([tip], tag="arrowhead")))
    return found


def _spine(way: list[Point], head: float) -> Spots:
    first, second = complex(*way[0]), complex(*way[1])
    under = first - (second - first) / (abs(second - first) or 1) * 1.5
    curve = spots_of([(under.real, under.imag), *flattened(rounded(way, 7), 6)])
    far = walked(curve)
    reach = max(STEP, far[-1] - head + 0.6)
    return np.asarray(
        np.interp(np.linspace(0, reach, math.ceil(reach / STEP) + 1), far, curve), dtype=complex
    )


def _tapered(half: Field) -> Field:
    """Narrowing gently towards each tight place."""
    slope = np.arange(len(half)) * STEP * TAPER
    after = np.minimum.accumulate(half - slope) + slope
    return np.asarray(np.minimum.accumulate((after + slope)[::-1])[::-1] - slope).round(6)


def _paint(look: Look, paint: str) -> str:
    return WHITE if look.line_art else color_of(look, paint)


def _chevrons(look: Look, course: _Course, apart: float) -> list[Shape]:
    marks = course.marks(apart)
    at, ahead = course.spine[marks], onward(course.spine)[marks] * course.half[marks] * 0.42
    outline = strokes(at + ahead * (1j - 0.5), at + ahead * 0.5, at + ahead * (-1j - 0.5))
    color, width = (look.ink, 0.7) if look.line_art else (look["ahead"], 1.3)
    return [Patch(outline, None, _paint(look, "cream"), width + 0.9), Patch(outline, None, color, width)]


def _bridge(look: Look, course: _Course) -> list[Shape]:
    left, right = course.side(-0.9), course.side(0.9)
    rails = line(*points_of(left)) + line(*points_of(right))
    rail = 0.3 + float(course.half.max()) * 0.2
    every = round(12 / STEP)
    posts = np.concatenate([side[len(side) - 2 : 1 : -every] for side in (left, right)])
    knobs = strokes(posts, posts + 0.01)
    seams = look.ink if look.line_art else color_of(look, "wood-50-bark")
    return [
        Patch(ribbon(course.spine, course.half), _paint(look, "wood-45-cream")),
        Patch(strokes(left[::2], right[::2]), None, seams, 0.3 * look.weight),
        *_chevrons(look, course, 8 if course.half.max() > WINDING else 13),
        Patch(rails, None, look.ink, rail + 0.75),
        Patch(rails, None, look["ahead"], rail),
        Patch(knobs, None, look.ink, rail * 1.7 + 0.75),
        Patch(knobs, None, _paint(look, "ahead-35-white"), rail * 1.7),
    ]


def _log(look: Look, course: _Course) -> list[Shape]:
    """Split and laid face up, with the stubs of two branches."""
    spine, ahead = course.spine, onward(course.spine)
    knots = [len(spine) // 3, len(spine) * 2 // 3]
    outwards = ahead[knots] * course.half[knots] * np.array([0.5 + 1.15j, 0.5 - 1.15j])
    stubs = strokes(spine[knots], spine[knots] + outwards)
    grain = line(*points_of(course.side(-0.35)[2::3]), *points_of(course.side(-0.4)[-1:]))
    grain += line(*points_of(course.side(0.38)[: len(spine) * 2 // 3 + 1]))
    return [
        Patch(ribbon(spine, course.half), _paint(look, "bark"), look.ink, 0.6),
        Patch(stubs, None, look.ink, 2.1 + look.weight),
        Patch(stubs, None, _paint(look, "bark"), 2.1),
        Patch(ribbon(spine, course.half - 0.25), _paint(look, "bark")),
        look.shape(ribbon(spine, course.half * 0.68), _paint(look, "wood-50-cream"), 0.3),
        Patch(grain, None, _paint(look, "wood-15-bark"), 0.3),
        *_chevrons(look, course, 6.5),
    ]


def _slide(look: Look, course: _Course, season: Season) -> list[Shape]:
    far, ahead = walked(course.spine), onward(course.spine)
    slack = (course.half - NARROWEST) * np.minimum(1, np.minimum(far, far[-1] - far) / 5)
    # It snakes within its own width, so that it needs no more room than a bridge.
    spine = course.spine + ahead * 1j * slack * 0.3 * np.sin((far[-1] - far) / 3.6)
    chute = _Course(spine, course.half - slack * 0.22)
    # A narrow one has no room for a bed of its own, and must still be seen to be red.
    has_bed = course.half.max() > THRONGED
    bed = SLIDES[season] if has_bed else "back"
    streaks = tuple(part for share in (-0.42, 0.42) for part in line(*points_of(chute.side(share))))
    items: list[Shape] = [Patch(ribbon(spine, chute.half), look["back"], look.ink, 0.45)]
    if has_bed:
        items.append(
            Patch(
                ribbon(spine, chute.half * 0.62), _paint(look, bed), look.ink if look.line_art else None, 0.2
            )
        )
    if has_bed and not look.line_art:
        items.append(Patch(streaks, None, color_of(look, f"{bed}-45-white"), 0.4, (4, 2.2, 1, 2.2)))
    dots = look.ink if look.line_art else look.strong("back", color_of(look, bed))
    marks = chute.marks(7.8 if course.half.max() > WINDING else 13)
    darted = {mark + near for mark in marks for near in (-1, 0, 1)}
    dotted = spine[[index for index in range(len(spine) - 1 - round(5 / STEP), 1, -2) if index not in darted]]
    at, dart = spine[marks], onward(spine)[marks] * np.minimum(1.7, chute.half[marks] * 0.55)
    items += [
        Patch(strokes(dotted, dotted + 0.01), None, dots, 0.8 if look.line_art else 1.1),
        Patch(
            strokes(at + dart, at + dart * (0.8j - 0.7), at + dart * (-0.8j - 0.7), at + dart),
            dots,
            dots,
            0.3,
        ),
    ]
    if course.half[-1] >= BROAD:  # what flies up at the bottom
        spray = course.spine[-1] + ahead[-1] * np.array([-2.6 + 5.6j, -5.4 + 6j, -3 - 5.7j, -6 - 5.8j])
        for index, (x, y) in enumerate(points_of(spray)):
            items.append(
                look.shape(oval(x, y, 0.6 if index % 2 else 0.9), _paint(look, f"{bed}-30-white"), 0.25)
            )
    return items
