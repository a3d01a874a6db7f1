"""Trees, ponds and hills in each season."""

from functools import cache

from pnp.games.moose.board import Season
from pnp.scene.colors import WHITE
from pnp.scene.geometry import Box
from pnp.scene.look import Look
from pnp.scene.outlines import around, drawn, line, oval, polygon, rect, smooth
from pnp.scene.shapes import Patch, Scene, Shape

EDGE = 0.5
ANIMALS = {
    Season.SPRING: "🐇🐝🦔🦋",
    Season.SUMMER: "🦫🐢🦢🐞",
    Season.FALL: "🦡🐿🦉🍄",
    Season.WINTER: "⛄🦌🛷",
}


@cache
def spruce(look: Look, season: Season) -> Scene:
    items: list[Shape] = [look.shape(rect(Box(5.1, 15, 1.8, 2.7)), look["dark_fur"], EDGE)]
    for top, bottom, half in ((6.5, 15.4, 5.6), (3.4, 11.2, 4.5), (0.4, 6.8, 3.2)):
        tier = drawn(
            f"M6,{top} L{6 + half},{bottom - 0.5} C8,{bottom + 0.4} 4,{bottom + 0.4} {6 - half},{bottom - 0.5} Z"
        )
        items.append(look.shape(tier, look["spruce"], EDGE))
        if season is Season.WINTER:
            y, w = top + (bottom - top) * 0.7, half * 0.74
            cap = polygon(
                (6, top), (6 + w, y), (6 + w / 2, y - 0.7), (6, y + 0.4), (6 - w / 2, y - 0.7), (6 - w, y)
            )
            items.append(look.shape(cap, WHITE, EDGE * 0.7))
    return Scene(12, 18, tuple(items))


@cache
def birch(look: Look, season: Season, variety: int = 0) -> Scene:
    if season is Season.WINTER:
        return spruce(look, season)
    leaves = {
        Season.SPRING: ("blossom", "spring"),
        Season.SUMMER: ("leaf", "spring"),
        Season.FALL: ("fall", "summer"),
    }[season][variety]
    crown = smooth(around(7, 6.6, (6.4, 5.5), 14), closed=True)
    items = (
        look.shape(polygon((6.2, 10), (7.8, 10), (8.1, 17.7), (5.9, 17.7)), look["cream"], EDGE),
        look.shape(line((6.1, 14.4), (7, 14.4)) + line((7.2, 16), (7.9, 16)), None, EDGE * 0.8),
        look.shape(crown, look[leaves], EDGE),
        Patch(oval(4.8, 5, 0.9) + oval(8.6, 4, 0.7) + oval(8.4, 8.4, 0.9), look.tint(look[leaves], 0.55)),
    )
    return Scene(14, 18, items)


@cache
def grove(look: Look, season: Season, trees: int, variety: int) -> Scene:
    """Trees standing close, the further ones smaller."""
    items = []
    for index in sorted(range(trees), key=lambda index: index % 2 == 0):
        tree = (
            spruce(look, season)
            if (index + variety) % 3 == 1
            else birch(look, season, (index // 2 + variety) % 2)
        )
        height, foot = (15, 16.5) if index % 2 else (17.5 - index % 3, 20)
        items.append(tree.within(7 + index * 7.2, foot - height / 2, height))
    return Scene(6.8 + trees * 7.2, 20, tuple(items))


@cache
def pond(look: Look, season: Season) -> Scene:
    shore = smooth(
        [(1, 11), (7, 5.5), (18, 5.8), (29, 4), (41, 7), (43, 13), (33, 17.4), (21, 16.2), (9, 17)],
        closed=True,
    )
    frozen = season is Season.WINTER
    items: list[Shape] = [look.shape(shore, look.tint(look["water"], 0.5 if frozen else 0), EDGE)]
    glint = look.ink if look.line_art else WHITE
    if frozen:
        cracks = line((10, 13), (16, 8.5)) + line((14, 13.5), (18, 10.5)) + line((28, 13.5), (35, 8))
        return Scene(44, 18, (*items, Patch(cracks, None, glint, 0.6)))
    items.append(Patch(drawn("M9,10 L15,10 M12,13 L19,13 M32,14 L37,14"), None, glint, 0.6))
    for x, top in ((3, 2.2), (5.2, 0.8), (7.2, 2.8)):
        items += [
            look.shape(line((x + 0.6, 10), (x, top + 2)), None, EDGE),
            look.shape(oval(x, top + 1.2, 0.7, 1.7), look["fur"], 0.35),
        ]
    guest = look.picture({Season.SPRING: "🦆", Season.SUMMER: "🪷", Season.FALL: "🍂"}[season])
    return Scene(44, 18, (*items, guest.within(27, 7.4, 10)))


@cache
def hills(look: Look, season: Season) -> Scene:
    land = look[f"{season}_land"]
    near = WHITE if season is Season.WINTER else look.shade(land, 0.07)
    far = look.tint(look["winter"], 0.72) if season is Season.WINTER else look.shade(land, 0.15)
    items = (
        spruce(look, season).within(31, 5, 9.6),
        spruce(look, season).within(36.5, 7.4, 8),
        look.shape(drawn("M15,17 C22,5 36,5 45.5,17"), far, EDGE),
        look.shape(drawn("M0.5,17.4 C8,2.5 21,2.5 30,17.4"), near, EDGE),
        look.shape(drawn("M10,12 L10.8,10.2 L11.6,12 M17,14.6 L17.8,12.8 L18.6,14.6"), None, 0.35),
    )
    return Scene(46, 18, items)


@cache
def tuft(look: Look, season: Season) -> Scene:
    if season is Season.WINTER:
        return Scene(
            8,
            5,
            (
                Patch(
                    drawn("M0.4,4 C2,1 4,1 5.2,3.2 C6,2.4 7,2.8 7.6,4"),
                    WHITE,
                    look.ink if look.line_art else look["winter"],
                    0.4,
                ),
            ),
        )
    blades = drawn("M2.8,4.6 L1.6,2.2 M4,4.6 L4,1.4 M5.2,4.6 L6.4,2.2")
    items: list[Shape] = [
        Patch(blades, None, look.ink if look.line_art else look.shade(look[f"{season}_land"], 0.45), 0.4)
    ]
    if season is not Season.FALL:
        items.append(look.shape(oval(4, 1.2, 0.9), WHITE if season is Season.SPRING else look["gold"], 0.25))
    return Scene(8, 5, tuple(items))


def mountains(look: Look, width: float, horizon: float) -> list[Shape]:
    """The sky and a range of peaks, whose feet the land will cover."""
    items: list[Shape] = [
        Patch(rect(Box(0, 0, width, horizon + 10)), look["sky"]),
        look.shape(oval(width - 21, 19, 11), look["gold"], 0.6),
    ]
    peaks = max(5, round(width / 55))
    for index in sorted(range(peaks + 1), key=lambda index: index % 2):
        x, rise = width * index / peaks, (46, 27, 38, 24)[index % 4] * (1 if index in (0, peaks) else 0.8)
        top, half = horizon - rise, rise * 1.35
        flank = half / (rise + 6) * rise * 0.36
        snow = top + rise * 0.36
        cap = polygon(
            (x, top),
            (x + flank, snow),
            (x + flank * 0.4, snow - 2.5),
            (x, snow + 1.5),
            (x - flank * 0.45, snow - 2.5),
            (x - flank, snow),
        )
        rock = look.tint(look["rock"], 0 if index % 2 else 0.35)
        items += [
            look.shape(polygon((x - half, horizon + 6), (x, top), (x + half, horizon + 6)), rock),
            look.shape(cap, WHITE),
        ]
    return items
