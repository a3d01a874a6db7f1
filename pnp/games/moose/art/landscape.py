"""The land that the trail runs through. Signs and scenery take only the room that is free."""

import random
from collections.abc import Iterable

import numpy as np

from pnp.games.moose.art import scenery
from pnp.games.moose.art.layout import PATH, SKY, Layout
from pnp.games.moose.art.symbols import season_symbol
from pnp.games.moose.board import SEASONS, MooseBoard, Season
from pnp.games.moose.names import crossing_names
from pnp.scene.geometry import Box, Point
from pnp.scene.ground import Ground
from pnp.scene.lettering import LEFT
from pnp.scene.look import Look, TextStyle
from pnp.scene.outlines import CLOSE, evenly, line, smooth
from pnp.scene.shapes import Patch, Scene, Shape, group


class Landscape:
    def __init__(self, look: Look, board: MooseBoard, layout: Layout, arrows: Iterable[list[Point]]) -> None:
        self.look, self.board, self.layout = look, board, layout
        self.spaces = np.array([complex(*spot) for spot in layout.spaces])
        self.ground = ground = Ground(layout.width, layout.height, max(1.25, layout.width / 420))
        ground.fence(Box(2.5, SKY - 3, layout.width - 5, layout.land.height + 4))
        ground.stamp(layout.path, layout.diameter * PATH / 2 + 0.9)
        ground.stamp((layout.spaces[0], layout.spaces[-1]), layout.radius(0) + 1.5)
        ground.stamp((point for arrow in arrows for point in evenly(arrow, 2)), 5.5)

    def nearest_space(self, x: float, y: float) -> int:
        return int(np.abs(self.spaces - complex(x, y)).argmin())

    def land(self) -> list[Shape]:
        """Each spot has the season of the space nearest to it."""
        look, layout = self.look, self.layout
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

    def signs(self) -> list[Shape]:
        look, board, shapes = self.look, self.board, []
        for space, name in crossing_names(look.words, board).items():
            width = min(48, look.bold.width(name) * 3.2 + 5)
            if box := self._claim(width, 6.4, [space], self.layout.diameter * 1.05):
                plank = look.panel(box, look["sign"], 1.5, 0.5)
                shapes.append(
                    group(
                        [
                            plank,
                            *look.label(
                                name,
                                *box.centre,
                                TextStyle(look.bold, 9, look.on(look["sign"])),
                                within=width - 3,
                            ),
                        ],
                        tag="sign",
                    )
                )
        for season in SEASONS:
            spaces = [space for space in range(1, board.size) if board.season(space) == season]
            name = look.words(f"moose.{season}").upper()
            width = look.title.width(name) * 6 + 16
            if spaces and (
                box := self._claim(
                    width, 11, spaces[1:4] + spaces, self.layout.diameter * 1.25, own=set(spaces)
                )
            ):
                symbol = season_symbol(look, season).within(box.x + 6.4, box.centre[1], 7.6)
                word = look.label(name, box.x + 12, box.centre[1], TextStyle(look.title, 17), align=LEFT)
                shapes.append(group([look.panel(box, radius=3, width=0.6), symbol, *word], tag="sign"))
        return list(shapes)

    def _claim(
        self, width: float, height: float, beside: list[int], within: float, own: set[int] | None = None
    ) -> Box | None:
        """A free box near the first of these spaces that has one, and nearer to no stranger."""
        spots = self.ground.spots(width + 0.6, height + 0.6)
        for space in beside if len(spots) else ():
            distances = np.hypot(*(spots - self.layout.spaces[space]).T)
            near = np.nonzero(distances < within + width / 3)[0]
            for x, y in spots[near[np.argsort(distances[near], kind="stable")][:200:5]].tolist():
                if self.nearest_space(x, y) in (own or beside):
                    box = Box(x - width / 2, y - height / 2, width, height)
                    self.ground.fill(box.inset(-1))
                    return box
        return None

    def scenery(self) -> list[Shape]:
        look, chance = self.look, random.Random(self.board.size)
        acres = self.layout.land.width * self.layout.land.height / 140_000
        animals = {season: list(scenery.ANIMALS[season]) for season in SEASONS}
        placed: list[tuple[float, Shape]] = []

        def feature(kind: str, season: Season) -> Scene | None:
            if kind == "animal":
                return look.picture(animals[season].pop(0)) if animals[season] else None
            if kind.isdigit():
                return scenery.grove(look, season, int(kind), chance.randrange(3))
            return {"pond": scenery.pond, "hills": scenery.hills, "tuft": scenery.tuft}[kind](look, season)

        # What, in how large a box, and how many to a season: the largest first, while there is room.
        plan = [
            ("pond", 78, 32, 1), ("5", 68, 32, 1), ("hills", 76, 30, 1), ("3", 42, 30, 1),
            ("pond", 50, 20.5, 1), ("5", 43, 20, 1), ("hills", 51, 20, 1), ("animal", 14, 14, 2), ("3", 28, 20, 2),
            ("pond", 35, 14, 1), ("5", 30, 14, 2), ("hills", 35, 14, 1), ("2", 19, 18, 2), ("3", 19, 13.5, 2),
            ("animal", 11, 11, 1), ("1", 11, 15, 3), ("tuft", 8, 5, 9),
        ]  # fmt: skip
        had: set[tuple[str, str]] = set()
        for kind, width, height, each in plan:
            left = {s: round(each * acres) * (kind != "pond" or (kind, s) not in had) for s in SEASONS}
            spots = self.ground.spots(width, height)
            for x, y in spots[chance.sample(range(len(spots)), min(len(spots), int(250 * acres)))].tolist():
                box = Box(x - width / 2, y - height / 2, width, height)
                if not any(left.values()) or not self.ground.is_free(box):
                    continue
                season, *others = {
                    self.board.season(self.nearest_space(x + dx, y)) for dx in (-width / 3, width / 3)
                }
                if not others and left[season] and (scene := feature(kind, season)):
                    left[season] -= 1
                    had.add((kind, season))
                    self.ground.fill(box.inset(-3 if kind == "tuft" else -0.5))
                    placed.append((box.bottom, scene.within(x, y, width, height, flip=chance.random() < 0.5)))
        return [group((shape for _, shape in sorted(placed, key=lambda entry: entry[0])), tag="scenery")]
