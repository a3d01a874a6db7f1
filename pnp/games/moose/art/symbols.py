"""Signs that need no reading: a card's effect, and a space's season."""

from functools import cache

from pnp.games.moose import deck
from pnp.games.moose.art.moose import crossing_sign
from pnp.games.moose.rules import SPAR_PRIZE
from pnp.scene.colors import WHITE
from pnp.scene.geometry import Box, Outline, moved
from pnp.scene.look import Look, TextStyle
from pnp.scene.outlines import around, drawn, line, oval, polygon, rect, transformed
from pnp.scene.shapes import Patch, Scene, Shape

_ARROW = polygon((0.4, 2.6), (7.4, 2.6), (7.4, 0.4), (13.6, 6), (7.4, 11.6), (7.4, 9.4), (0.4, 9.4))
_SHIELD = drawn("M7,0.5 C8.5,1.6 10.5,2 12,2 C12.3,7 10.5,10 7,11.6 C3.5,10 1.7,7 2,2 C3.5,2 5.5,1.6 7,0.5 Z")
_HEART = drawn("M7,8.8 C2.6,5.8 5,2.4 7,4.8 C9,2.4 11.4,5.8 7,8.8 Z")
_BUBBLE = drawn("M4,1.5 L10,1.5 C14,1.5 14,8.8 10,8.8 L7,8.8 L4,11.4 L4,8.8 C0,8.8 0,1.5 4,1.5 Z")


def goes_back(effect: str, spaces: int) -> bool:
    return spaces < 0 or effect in (deck.CROSSING_BACK, deck.DEATH, deck.LOSE_TURN)


@cache
def effect_symbol(look: Look, effect: str, spaces: int = 0) -> Scene:
    """14 by 12 mm. A move is an arrow: blue and to the right for ahead, red and to the left for back."""
    back = goes_back(effect, spaces)
    color = look["back" if back else "ahead"]
    mark, gold = look.on(color), look["gold"]
    arrow = look.shape(transformed(_ARROW, moved(14, 0, flip=True)) if back else _ARROW, color, 0.45)
    x = 8 if back else 6

    def plaster(at_x: float, at_y: float, radius: float) -> list[Shape]:
        place = moved(at_x, at_y, radius, -40)
        strip, pad = (
            transformed(rect(Box(-half, -0.42, 2 * half, 0.84), round_by), place)
            for half, round_by in ((1.15, 0.42), (0.36, 0))
        )
        return [look.shape(strip, gold, 0.4), look.shape(pad, WHITE, 0.3)]

    items: list[Shape]
    if effect in (deck.MOVE, deck.SETBACK):
        items = [
            arrow,
            *look.label(f"{spaces:+}".replace("-", "−"), x, 6, TextStyle(look.title, 15, mark), within=9.4),
        ]
        items += plaster(12, 1.7, 2) if effect == deck.SETBACK else []
    elif effect in (deck.CROSSING_BACK, deck.CROSSING_AHEAD):
        items = [arrow, crossing_sign(look).within(x + (0.9 if back else -0.9), 6, 9.6)]
    elif effect == deck.DEATH:
        rewind = polygon((8.4, 3.9), (8.4, 8.1), (5.4, 6)) + polygon((11.6, 3.9), (11.6, 8.1), (8.6, 6))
        items = [arrow, Patch(rewind + rect(Box(4.3, 3.9, 1, 4.2)), mark)]
    elif effect == deck.LOSE_TURN:
        pause = rect(Box(4.5, 3.2, 1.8, 5.6), 0.4) + rect(Box(7.7, 3.2, 1.8, 5.6), 0.4)
        items = [look.shape(polygon(*around(7, 6, (6,), 8, 22.5)), color, 0.45), Patch(pause, mark)]
    elif effect == deck.SPAR:
        dice = [
            transformed(rect(Box(-2.6, -2.6, 5.2, 5.2), 1), moved(cx, 3.7, turn=t))
            for cx, t in ((3.9, -16), (10.1, 16))
        ]
        pips = oval(3.9, 3.7, 0.7) + oval(9.2, 2.6, 0.6) + oval(11, 4.8, 0.6)
        items = [*(look.shape(die, WHITE, 0.45) for die in dice), Patch(pips, look.ink)]
        items += [
            look.panel(Box(2.6, 6.6, 8.8, 5), color, 2.5, 0.45),
            *look.label(f"+{SPAR_PRIZE}", 7, 9.1, TextStyle(look.title, 11, mark)),
        ]
    elif effect == deck.RECOVERY:
        items = plaster(7, 6, 5.5)
    elif effect == deck.STAY_ALIVE:
        items = [look.shape(_SHIELD, gold, 0.45), Patch(_HEART, look.on(gold))]
    else:
        items = [
            look.shape(_BUBBLE, WHITE, 0.45),
            Patch(oval(4.4, 5.2, 0.8) + oval(7, 5.2, 0.8) + oval(9.6, 5.2, 0.8), look.ink),
        ]
    return Scene(14, 12, tuple(items))


@cache
def season_symbol(look: Look, season: str) -> Scene:
    """A flower, a sun, a leaf or a snowflake, 10 mm across."""
    items: list[Shape]
    if season == "spring":
        items = [look.shape(oval(x, y, 2), look["blossom"], 0.55) for x, y in around(5, 5.2, (2.7,), 5)]
        items.append(look.shape(oval(5, 5.2, 1.5), look["gold"], 0.55))
    elif season == "summer":
        items = [
            look.shape(polygon(*around(5, 5, (4.9, 3.1), 16)), look["summer"], 0.5),
            look.shape(oval(5, 5, 2.2), look["summer"], 0.5),
        ]
    elif season == "fall":
        leaf = drawn("M2.2,7.8 C0.2,3 4,0.8 9.2,0.8 C9.2,6 7,9.8 2.2,7.8 Z")
        items = [look.shape(leaf, look["fall"], 0.55), look.shape(line((0.8, 9.2), (6.6, 3.4)), None, 0.55)]
    else:
        arm = line((0, 0), (0, -4.5)) + line((-1.3, -3.8), (0, -2.5), (1.3, -3.8))
        flake: Outline = tuple(
            part for turn in range(0, 360, 60) for part in transformed(arm, moved(5, 5, turn=turn))
        )
        items = [Patch(flake, None, look.strong("ahead"), 0.75)]
    return Scene(10, 10, tuple(items))
