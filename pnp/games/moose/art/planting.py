"""Where the scenery stands. It takes only the room that is left, and the nearer overlaps the further."""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pnp.games.moose.art.plan import HORIZON, KNOLL
from pnp.games.moose.art.scenery import NATURE, Thing, drawn
from pnp.games.moose.art.terrain import Terrain
from pnp.games.moose.board import SEASONS, Season
from pnp.scene.cast import is_blank
from pnp.scene.geometry import Box, Point
from pnp.scene.outlines import oval
from pnp.scene.paints import color_of
from pnp.scene.shapes import Patch, Scene, Shape, group

USUAL_LAND = 140_000  # square millimetres
SPACES_AN_ACRE = 40  # at the fewest: the empty reaches of a sprawling map get thinner scenery
MOST_ACRES = 2.5
IN_LINE_ART = 2  # sights to a season, and animals
SPRAWL = 900  # on such a map, so many spaces get the tries of one acre
SHRINKING = (1.0, 0.84, 0.7, 0.58)  # what is tried where a thing has no room at its full size
LEAST_TREE = 12.0
TUCKED = 2.2  # how far a tree's foot may hide behind the path
FAR = 0.3  # the share of the land, from the horizon, in which things are paler


class Sowing(NamedTuple):
    tries: int  # on the usual land
    apart: float  # from foot to foot
    in_line_art: float  # further apart, to leave shapes that a child can colour


TREES, UNDERGROWTH, SPECKS = Sowing(6000, 7.5, 23), Sowing(420, 21, 62), Sowing(900, 11, 70)


class Planting:
    def __init__(self, terrain: Terrain, chance: random.Random) -> None:
        self.terrain, self.chance, self.look = terrain, chance, terrain.look
        landscape = terrain.landscape
        self.ground, self.land = landscape.ground, landscape.layout.land
        acres = self.land.width * self.land.height / USUAL_LAND
        self.acres = min(acres, max(2, landscape.board.size / SPACES_AN_ACRE), MOST_ACRES)
        # Where the land is too large to plant, its trees are larger instead.
        self.giant = min(1.5, math.sqrt(max(1, acres / MOST_ACRES)))
        self.is_sprawling = acres > 3 * max(2, landscape.board.size / SPACES_AN_ACRE)
        self.placed: list[tuple[float, Shape]] = []
        self.shown: list[Point] = []  # the sights and animals

    def scenery(self) -> Shape:
        self.ground.fill(Box(self.land.width / 2 + KNOLL - 40, 0, 80, HORIZON + 8))
        for _ in range(max(1, round(self.acres / 1.6))):
            self._show("sights")
            self._show("animals")
        # Woods may run off the board's sides, and stand against the sky.
        self.ground.fence(self.terrain.landscape.bounds, -1)
        self._sow_trees()
        self._sow(UNDERGROWTH, {season: NATURE[season].undergrowth for season in SEASONS})
        self._sow(SPECKS, {season: NATURE[season].specks for season in SEASONS})
        return group((shape for _, shape in sorted(self.placed, key=lambda entry: entry[0])), tag="scenery")

    def _show(self, kind: str) -> None:
        """Each in the open, in its own season, as large as there is room for."""
        terrain = self.terrain
        for index, season in enumerate(SEASONS):
            rows, columns = np.nonzero(terrain.seasons == index)
            if not len(rows):
                continue
            step = terrain.coarse.step
            region = Box(columns.min() * step, rows.min() * step, np.ptp(columns) * step, np.ptp(rows) * step)
            for thing in getattr(NATURE[season], kind)[: IN_LINE_ART if self.look.line_art else None]:
                scene = drawn(self.look, thing, season)
                if box := self._open_place(scene, thing, season, region):
                    self._stand(scene, box, may_turn=kind == "animals")
                    if kind == "animals" and not self.look.line_art and not is_blank(scene):
                        shadow = oval(box.centre[0] + 0.6, box.bottom - 0.4, box.width * 0.45, 1.1)
                        shade = color_of(self.look, f"{season}_land-15-night")
                        self.placed.append((box.bottom - 0.1, Patch(shadow, shade)))
                    # Trees may stand behind a sight, but none in front of it.
                    behind = box.height * 0.3 if kind == "sights" else 0
                    self.ground.fill(Box(box.x, box.y + behind, box.width, box.height - behind))

    def _open_place(self, scene: Scene, thing: Thing, season: Season, region: Box) -> Box | None:
        for share in SHRINKING:
            height = thing.height * share
            width = scene.width * height / scene.height
            spots = self.ground.spots(width, height - 1.5, region)
            for index in self.chance.sample(range(len(spots)), min(len(spots), 60)):
                x, y = spots[index].tolist()
                box = Box(x - width / 2, y - height / 2, width, height)
                is_apart = all(math.dist((x, y), other) > 30 * share for other in self.shown)
                if is_apart and self.terrain.season_at(x, box.bottom) is season:
                    self.shown.append((x, y))
                    return box
        return None

    def _sow_trees(self) -> None:
        """In groves, where two slow waves are high together, and each grove mostly of one kind."""
        chance, feet, crowns = self.chance, _Feet(TREES, self.look.line_art), []
        across, down = chance.uniform(0, 6), chance.uniform(0, 6)
        spots = list(self._spots(TREES))
        # Open country has meadows between its groves. Narrow strips need every tree that fits.
        sparse = float(np.interp(len(spots) / (TREES.tries * self.acres), (0.3, 0.6), (-1.0, 0.55)))
        for x, y in spots:
            wooded = math.sin(x / 19 + across + 2 * math.sin(y / 41)) + 0.8 * math.sin(y / 13 + x / 47 + down)
            wooded += 1.2 * (min(x, self.land.width - x) < 14)
            if wooded < sparse + chance.uniform(-0.3, 0.3) or not feet.has_room(x, y):
                continue
            season, depth = self.terrain.season_at(x, y), (y - self.land.y) / self.land.height
            trees = NATURE[season].trees
            tree = trees[int(x / 47 + y / 61 + chance.uniform(0, 2.2)) % len(trees)]
            scene = drawn(self.look, tree, season, depth < FAR)
            tallest = tree.height * self.giant * (0.86 + 0.26 * depth) * chance.uniform(0.78, 1.2)
            if box := self._tallest_fit(scene, x, y, tallest):
                self._stand(scene, box)
                feet.add(x, y)
                crowns.append(_crown(box))
        for body in crowns:
            self.ground.fill(body.split_top(body.height - 3)[0].narrowed(1))

    def _tallest_fit(self, tree: Scene, x: float, y: float, tallest: float) -> Box | None:
        """Smallest first, since most spots have room for none."""
        found = None
        for height in (tallest * share for share in reversed(SHRINKING) if tallest * share > LEAST_TREE):
            box = _standing(tree, x, y, height)
            if not self.ground.is_free(_crown(box)):
                break
            found = box
        return found

    def _sow(self, sowing: Sowing, things: dict[Season, tuple[Thing, ...]]) -> None:
        feet = _Feet(sowing, self.look.line_art)
        for x, y in self._spots(sowing):
            season = self.terrain.season_at(x, y)
            thing = self.chance.choice(things[season])
            scene = drawn(self.look, thing, season)
            box = _standing(scene, x, y, thing.height * self.chance.uniform(0.8, 1.15))
            if feet.has_room(x, y) and self.ground.is_free(box.inset(0.8)):
                self._stand(scene, box)
                feet.add(x, y)
                self.ground.fill(box.inset(1))

    def _spots(self, sowing: Sowing) -> Iterator[Point]:
        """At random, leaving out those just above which the ground is taken."""
        chance = np.random.default_rng(self.chance.getrandbits(32))
        count = round(sowing.tries * self.acres)
        xs, ys = (
            chance.uniform(0, self.land.width, count),
            chance.uniform(HORIZON + 5, self.land.bottom + 3, count),
        )
        if self.is_sprawling:  # what little is planted keeps the trail company
            spaces = self.terrain.landscape.spaces
            count = round(sowing.tries * len(spaces) / SPRAWL)
            near = chance.choice(spaces, count)
            xs, ys = chance.normal(near.real, 45), chance.normal(near.imag, 45)
        is_on_land = (xs > 0) & (xs < self.land.width) & (ys > HORIZON + 5) & (ys < self.land.bottom + 3)
        is_free = is_on_land & (self.ground.at(xs, ys - TUCKED) <= 0)
        return zip(xs[is_free].tolist(), ys[is_free].tolist())

    def _stand(self, scene: Scene, box: Box, *, may_turn: bool = False) -> None:
        """Animals look towards the middle of the board. The rest keep the light on their left."""
        flip = may_turn and box.centre[0] > self.land.width / 2
        self.placed.append((box.bottom, scene.centred(*box.centre, box.height / scene.height, flip=flip)))


def _standing(scene: Scene, x: float, y: float, height: float) -> Box:
    width = scene.width * height / scene.height
    return Box(x - width / 2, y - height, width, height)


def _crown(tree: Box) -> Box:
    return Box(tree.x + tree.width * 0.17, tree.y + 2.5, tree.width * 0.66, tree.height - 2.5 - TUCKED)


class _Feet:
    """Keeps things of one kind apart."""

    def __init__(self, sowing: Sowing, line_art: bool) -> None:
        self.apart = sowing.in_line_art if line_art else sowing.apart
        self.near: dict[tuple[int, int], list[Point]] = {}

    def has_room(self, x: float, y: float) -> bool:
        others = self.near.get((int(x // self.apart), int(y // self.apart)), ())
        return all(math.dist((x, y), other) >= self.apart for other in others)

    def add(self, x: float, y: float) -> None:
        for across in (-1, 0, 1):
            for down in (-1, 0, 1):
                self.near.setdefault((int(x // self.apart) + across, int(y // self.apart) + down), []).append(
                    (x, y)
                )
