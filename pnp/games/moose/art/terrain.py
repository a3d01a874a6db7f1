"""The ground: rolling hills, on which each spot has the season of the space nearest to it."""

import math
import random
from typing import NamedTuple

import numpy as np

from pnp.games.moose.art.curves import points_of, spots_of
from pnp.games.moose.art.landscape import Landscape
from pnp.games.moose.art.plan import HORIZON, KNOLL
from pnp.games.moose.art.scenery import NATURE
from pnp.games.moose.board import SEASONS, Season
from pnp.scene.cast import drawing
from pnp.scene.colors import WHITE
from pnp.scene.geometry import Box, Outline, Point
from pnp.scene.ground import Field, Ground
from pnp.scene.outlines import CLOSE, bounds, flattened, line, smooth
from pnp.scene.paints import color_of
from pnp.scene.shapes import Patch, Shape, group

HILL = 31.0  # from crest to crest, on a board of the usual size
HAZE = 26  # per cent of sky, in the furthest hill
# From a hill's crest down to the next: how far, and what is mixed into the season's ground.
SLOPE = ((0.0, "24-cream"), (0.16, "8-cream"), (0.45, "7-{deep}"), (0.76, "16-{deep}"))
DEEP = {Season.SPRING: "leaf", Season.SUMMER: "spruce", Season.FALL: "fall", Season.WINTER: "winter"}
FAR_WOODS = 13.0
KNOLL_HEIGHT = 12.0


class Hill(NamedTuple):
    level: float
    bands: list[Outline]  # each from a line along the slope down to behind the next hill
    woods: list[tuple[Point, str, float]]  # which peep over its crest: where, which, and how high


def _eased(loop: list[Point]) -> Outline:
    """Without the corners that the coarse ground leaves in it."""
    spots = spots_of(loop)
    for _ in range(2):
        spots = (np.roll(spots, 1) + 2 * spots + np.roll(spots, -1)) / 4
    return smooth(points_of(spots[::2]), closed=True)


class Terrain:
    def __init__(self, landscape: Landscape, height: float, chance: random.Random) -> None:
        self.landscape, self.look, self.chance = landscape, landscape.look, chance
        self.width, self.height = landscape.layout.width, height
        self.hill = HILL * max(1, math.sqrt(self.width * height) / 650)
        self.coarse = coarse = Ground(self.width, height, max(4.0, math.sqrt(self.width * height) / 115))
        spaces, board = landscape.layout.spaces, landscape.board
        away = [
            coarse.distance_to(spot for space, spot in enumerate(spaces) if board.season(space) is season)
            for season in SEASONS
        ]
        # One season reaches into the next in level tongues, as drifts and meadows look from afar.
        xs, ys = coarse.xs * 4 / coarse.step, coarse.ys[:, None] * 4 / coarse.step
        ripple = (
            (8 * np.sin(ys / 2.9 + 2.2 * np.sin(xs / 19)) + 6 * np.sin(xs / 11 + ys / 23)) * coarse.step / 4
        )
        self.begun: list[Field] = [
            np.min(away[:index], axis=0) - np.min(away[index:], axis=0) + ripple for index in (1, 2, 3)
        ]
        self.seasons = np.max([index * (field > 0) for index, field in enumerate(self.begun, 1)], axis=0)

    def season_at(self, x: float, y: float) -> Season:
        step, (rows, columns) = self.coarse.step, self.seasons.shape
        row, column = min(max(0, round(y / step)), rows - 1), min(max(0, round(x / step)), columns - 1)
        return SEASONS[int(self.seasons.item(row, column))]

    def draw(self) -> list[Shape]:
        look = self.look
        skyline = [self._over_the_knoll(*point) for point in self._crest(HORIZON, 2.2)]
        land = self._down_to(skyline, self.height)
        if look.line_art:  # whose borders and hills would be stray lines between the stretches of the path
            return [Patch(land, WHITE), look.shape(smooth(skyline), None, 0.5)]
        hills = self._hills(skyline)
        fields: list[Shape] = [Patch(land, look["spring_land"]), *self._painted(hills, Season.SPRING)]
        for season, field in zip(SEASONS[1:], self.begun):
            loops = (_eased(loop) for loop in self.coarse.contours(field) if len(loop) > 7)
            if not (border := tuple(part for loop in loops for part in loop)):
                continue
            box = bounds(flattened(border, 1))
            seen = [hill for hill in hills if box.y - 3 * self.hill < hill.level < box.bottom + self.hill]
            fields += [
                Patch(border, None, color_of(look, f"{season}_land-30-{DEEP[season]}"), 1.1),
                group(self._painted(seen, season), clip=border),
            ]
        return [group(fields, clip=land)]

    def _over_the_knoll(self, x: float, y: float) -> Point:
        share = math.exp(-(((x - self.width / 2 - KNOLL) / 47) ** 2))
        return x, y + (HORIZON - KNOLL_HEIGHT - y) * share

    def _crest(self, level: float, rise: float) -> list[Point]:
        long, short = (self.chance.uniform(0, math.tau) for _ in range(2))
        xs = np.linspace(-5, self.width + 5, math.ceil(self.width / self.hill * 1.3) + 2)
        ys = level + rise * (
            np.sin(xs / self.hill * 0.85 + long) + 0.5 * np.sin(xs / self.hill * 1.7 + short)
        )
        return list(zip(xs.tolist(), ys.tolist()))

    def _down_to(self, crest: list[Point], bottom: float) -> Outline:
        return smooth(crest) + line((0, 0), (self.width + 5, bottom), (-5, bottom))[1:] + CLOSE

    def _hills(self, skyline: list[Point]) -> list[Hill]:
        hills: list[Hill] = []
        for level in np.arange(HORIZON, self.landscape.layout.land.bottom + self.hill, self.hill).tolist():
            crest = self._crest(level, self.hill * 0.27) if hills else skyline
            bottom = min(self.height, level + 2 * self.hill)
            bands = [
                self._down_to([(x, y + down * (self.hill + level - y)) for x, y in crest], bottom)
                for down, _ in SLOPE
            ]
            hills.append(Hill(level, bands, self._woods(crest) if hills else []))
        return hills

    def _woods(self, crest: list[Point]) -> list[tuple[Point, str, float]]:
        """Only where the path would not cut off their tops."""
        woods = []
        for x, y in list(flattened(smooth(crest), 2)):
            height = FAR_WOODS * self.chance.uniform(0.75, 1.25)
            tops = Box(x - height * 0.7, y - height * 0.75, height * 1.4, height * 0.4)
            if self.chance.random() < 0.6 and self.landscape.ground.is_free(tops):
                woods.append(
                    ((x, y - height * 0.2), self.chance.choice(("far-spruces", "far-woods")), height)
                )
        return woods

    def _painted(self, hills: list[Hill], season: Season) -> list[Shape]:
        look, items = self.look, list[Shape]()
        for hill in hills:
            haze = round(HAZE * max(0.0, 1 - hill.level / self.height * 1.5))
            for (x, y), name, height in hill.woods:
                if self.season_at(x, y) is season:
                    woods = drawing(
                        look, f"trail/{name}", spruce=NATURE[season].far_woods, spring_land=f"{season}_land"
                    )
                    items.append(woods.centred(x, y, height / woods.height))
            for band, (_, light) in zip(hill.bands, SLOPE):
                light = light.format(deep=DEEP[season])
                light = light.replace("cream", "white") if season is Season.WINTER else light
                items.append(Patch(band, color_of(look, f"{season}_land-{light}-{haze}-sky")))
        return items
