"""The land that the trail runs through. Signs and scenery take only the room that is free."""

import math
import random
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from pnp.games.moose.art import scenery
from pnp.games.moose.art.plan import PATH, SKY, Layout
from pnp.games.moose.art.symbols import season_symbol
from pnp.games.moose.board import SEASONS, MooseBoard, Season
from pnp.scene.geometry import Box, Point
from pnp.scene.ground import Ground
from pnp.scene.lettering import LEFT
from pnp.scene.look import Look, TextStyle
from pnp.scene.outlines import CLOSE, evenly, line, smooth
from pnp.scene.shapes import Patch, Scene, Shape, group

USUAL_LAND = 140_000  # square millimetres
SPACES_AN_ACRE = 40  # at the fewest: the empty reaches of a sprawling map get thinner scenery


class Feature(Enum):
    POND = auto()
    GROVE = auto()
    HILLS = auto()
    ANIMAL = auto()
    TUFT = auto()


class Plot(NamedTuple):
    """A piece of scenery, and the room that it takes."""

    feature: Feature
    width: float
    height: float
    to_a_season: int = 1  # on the usual land
    trees: int = 0


PLOTS = (  # the largest first, while there is room
    Plot(Feature.POND, 78, 32),
    Plot(Feature.GROVE, 68, 32, trees=5),
    Plot(Feature.HILLS, 76, 30),
    Plot(Feature.GROVE, 42, 30, trees=3),
    Plot(Feature.POND, 50, 20.5),
    Plot(Feature.GROVE, 43, 20, trees=5),
    Plot(Feature.HILLS, 51, 20),
    Plot(Feature.ANIMAL, 14, 14, to_a_season=2),
    Plot(Feature.GROVE, 28, 20, to_a_season=2, trees=3),
    Plot(Feature.POND, 35, 14),
    Plot(Feature.GROVE, 30, 14, to_a_season=2, trees=5),
    Plot(Feature.HILLS, 35, 14),
    Plot(Feature.GROVE, 19, 18, to_a_season=2, trees=2),
    Plot(Feature.GROVE, 19, 13.5, to_a_season=2, trees=3),
    Plot(Feature.ANIMAL, 11, 11),
    Plot(Feature.GROVE, 11, 15, to_a_season=3, trees=1),
    Plot(Feature.TUFT, 8, 5, to_a_season=9),
)


class Landscape:
    def __init__(self, look: Look, board: MooseBoard, layout: Layout, arrows: Iterable[list[Point]]) -> None:
        self.look, self.board, self.layout = look, board, layout
        self.spaces = np.array([complex(*spot) for spot in layout.spaces])
        self.arrow_points = [point for arrow in arrows for point in evenly(arrow, 2)]
        self.bounds = Box(2.5, SKY - 3, layout.width - 5, layout.land.height + 4)
        step = max(1.25, layout.width / 420, math.sqrt(layout.width * layout.height) / 500)
        self.ground = ground = Ground(layout.width, layout.height, step)
        ground.fence(self.bounds)
        # On a coarse ground, what is thin or round would slip between the cells.
        slack = max(0.0, step - 3) * 0.7
        ground.stamp(layout.path, layout.diameter * PATH / 2 + 0.9 + slack)
        ground.stamp((layout.spaces[0], layout.spaces[-1]), layout.radius(0) + 1.5 + slack)
        for first in range(0, len(self.arrow_points), 10_000):  # in parts, to spare memory
            ground.stamp(self.arrow_points[first : first + 10_000], 5.5 + slack)

    def nearest_space(self, x: float, y: float) -> int:
        return int(np.abs(self.spaces - complex(x, y)).argmin())

    def land(self, height: float) -> list[Shape]:
        """Down to `height`. Each spot has the season of the space nearest to it."""
        look, layout = self.look, self.layout._replace(height=height)
        coarse = Ground(layout.width, layout.height, max(7.0, layout.width / 90))
        seasons = [self.board.season(space) for space in range(len(layout.spaces))]
        away = [
            coarse.distance_to(p for p, s in zip(layout.spaces, seasons) if s == season) for season in SEASONS
        ]
        ripple = 5 * np.sin(coarse.xs / 17) + 3 * np.cos(coarse.ys / 13)[:, None]
        ridge = [(x, SKY - 7 + 2.5 * np.sin(x / 37)) for x in np.linspace(-5, layout.width + 5, 24).tolist()]
        horizon = smooth([(x, float(y)) for x, y in ridge])
        below = horizon + line((0, 0), (layout.width + 5, layout.height), (-5, layout.height))[1:] + CLOSE
        fields: list[Shape] = [Patch(below, look["spring_land"])]
        for index, season in enumerate(SEASONS[1:], 1):
            later = np.min(away[:index], axis=0) - np.min(away[index:], axis=0) + ripple
            borders = (smooth(loop[::2], closed=True) for loop in coarse.contours(later) if len(loop) > 7)
            color = look[f"{season}_land"]
            edge = look.soft_ink if look.line_art else look.shade(color, 0.25)
            fields.append(
                Patch(tuple(part for border in borders for part in border), color, edge, 0.4, even_odd=True)
            )
        sky = scenery.mountains(look, layout.width, SKY - 7)
        return [*sky, group(fields, clip=below), look.shape(horizon, None)]

    def season_signs(self) -> list[Shape]:
        look, board, shapes = self.look, self.board, []
        for season in SEASONS:
            spaces = [space for space in range(1, board.size) if board.season(space) == season]
            name = look.words(f"moose.{season}").upper()
            width = look.title.width(name) * 6 + 16
            if spaces and (
                box := self.claim(
                    width, 11, spaces[1:4] + spaces, self.layout.diameter * 1.25, own=set(spaces)
                )
            ):
                symbol = season_symbol(look, season).within(box.x + 6.4, box.centre[1], 7.6)
                word = look.label(name, box.x + 12, box.centre[1], TextStyle(look.title, 17), align=LEFT)
                shapes.append(group([look.panel(box, radius=3, width=0.6), symbol, *word], tag="sign"))
        return list(shapes)

    def claim(
        self, width: float, height: float, beside: list[int], within: float, own: set[int] | None = None
    ) -> Box | None:
        """A free box near the first of these spaces that has one, and nearer to no stranger."""
        reach = within + width / 3
        for space in beside:
            middle = self.layout.spaces[space]
            spots = self.ground.spots(width + 0.6, height + 0.6, among=Box(*middle, 0, 0).inset(-reach))
            distances = np.hypot(*(spots - middle).T)
            near = np.nonzero(distances < reach)[0]
            for x, y in spots[near[np.argsort(distances[near], kind="stable")][:200:5]].tolist():
                if self.nearest_space(x, y) in (own or beside):
                    return self._take(x, y, width, height)
        return None

    def claim_anywhere(self, width: float, height: float, near: int) -> Box | None:
        """The free box that is nearest to a space, however far that is."""
        spots = self.ground.spots(width + 0.6, height + 0.6)
        if not len(spots):
            return None
        x, y = spots[np.hypot(*(spots - self.layout.spaces[near]).T).argmin()].tolist()
        return self._take(x, y, width, height)

    def _take(self, x: float, y: float, width: float, height: float) -> Box:
        box = Box(x - width / 2, y - height / 2, width, height)
        self.ground.fill(box.inset(-1))
        return box

    def scenery(self) -> list[Shape]:
        chance = random.Random(self.board.size)
        acres = self.layout.land.width * self.layout.land.height / USUAL_LAND
        acres = min(acres, max(2, self.board.size / SPACES_AN_ACRE))
        animals = {season: list(scenery.ANIMALS[season]) for season in SEASONS}
        has_pond: set[Season] = set()
        placed: list[tuple[Box, Shape]] = []
        for plot in PLOTS:
            wanted = {season: round(plot.to_a_season * acres) for season in SEASONS}
            if plot.feature is Feature.POND:  # of one size only
                wanted |= dict.fromkeys(has_pond, 0)
            spots = self.ground.spots(plot.width, plot.height)
            for x, y in spots[chance.sample(range(len(spots)), min(len(spots), int(250 * acres)))].tolist():
                box = Box(x - plot.width / 2, y - plot.height / 2, plot.width, plot.height)
                season = self._season_of(box) if any(wanted.values()) and self.ground.is_free(box) else None
                if (
                    season
                    and wanted[season]
                    and (scene := self._drawn(plot, season, animals[season], chance))
                ):
                    wanted[season] -= 1
                    has_pond |= {season} if plot.feature is Feature.POND else set()
                    self.ground.fill(box.inset(-3 if plot.feature is Feature.TUFT else -0.5))
                    placed.append(
                        (box, scene.within(x, y, plot.width, plot.height, flip=chance.random() < 0.5))
                    )
        furthest_first = sorted(placed, key=lambda entry: entry[0].bottom)
        return [group((shape for _, shape in furthest_first), tag="scenery")]

    def _season_of(self, box: Box) -> Season | None:
        """None where it straddles two."""
        x, y = box.centre
        left, right = (
            self.board.season(self.nearest_space(x + dx, y)) for dx in (-box.width / 3, box.width / 3)
        )
        return left if left is right else None

    def _drawn(self, plot: Plot, season: Season, animals: list[str], chance: random.Random) -> Scene | None:
        """Each animal appears once."""
        match plot.feature:
            case Feature.POND:
                return scenery.pond(self.look, season)
            case Feature.GROVE:
                return scenery.grove(self.look, season, plot.trees, chance.randrange(3))
            case Feature.HILLS:
                return scenery.hills(self.look, season)
            case Feature.ANIMAL:
                return self.look.picture(animals.pop(0)) if animals else None
            case Feature.TUFT:
                return scenery.tuft(self.look, season)
