"""The parts of a card that many cards share: its frame, its rule, a blank's form and the back."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from pnp.games.moose import deck
from pnp.games.moose.art.moose import moose
from pnp.games.moose.art.scenery import spruce
from pnp.games.moose.art.symbols import effect_symbol, goes_back, season_symbol
from pnp.games.moose.deck import Card
from pnp.scene.colors import WHITE
from pnp.scene.geometry import Box, moved
from pnp.scene.lettering import LEFT, SMALLEST, Block, Typeface
from pnp.scene.look import HAIRLINE, Look, TextStyle
from pnp.scene.outlines import around, line, oval, polygon, rect
from pnp.scene.shapes import Patch, Scene, Shape, group

BORDER = 3.0  # white, to forgive a crooked cut
RULE_SIZE = 10.0


class Frame(NamedTuple):
    scene: Scene
    title: Box
    title_color: str
    body: Box  # for the picture and the story
    overflow: str  # a generated line that does not fit, if any


def rule_line(wording: Mapping[str, str], effect: str, spaces: int) -> str:
    if effect in (deck.MOVE, deck.SETBACK):
        name = "setback" if effect == deck.SETBACK else "back" if spaces < 0 else "ahead"
        return wording[name + "_one" * (abs(spaces) == 1)].replace("{n}", str(abs(spaces)))
    return wording.get(effect.replace("-", "_"), "")


class Frames:
    def __init__(self, look: Look, size: tuple[float, float], bleed: float) -> None:
        self.look, (self.width, self.height), self.bleed = look, size, bleed
        self.scale = min(self.width / 63.5, self.height / 88.9)
        self.inside = Box(0, 0, *size).inset(BORDER * min(1, self.scale**0.5))
        self._frames: dict[tuple[str, str, int], Frame] = {}
        self._overflow = ""

    def of(self, card: Card) -> Frame:
        key = card.type, card.effect, card.spaces
        if key not in self._frames:
            self._frames[key] = self._frame(*key)
        return self._frames[key]

    def _ground(self, color: str) -> Patch:
        """With bleed the colour runs off the card's edge; without, it stops at a white border."""
        if self.bleed:
            return Patch(rect(Box(0, 0, self.width, self.height).inset(-self.bleed)), color)
        return self.look.panel(self.inside, color, 3.2 * self.scale, 0.5)

    def _fit(self, face: Typeface, text: str, width: float, height: float, size: float) -> Block:
        block = face.fit(text, width, height, size, leading=1.15)
        if block is None:
            self._overflow = text
        return block or Block(face, [("", 0)], SMALLEST, 1.15)

    def _frame(self, kind: str, effect: str, spaces: int) -> Frame:
        look, k, inside, wording = self.look, self.scale, self.inside, self.look.theme.wording
        color, middle, self._overflow = look[kind], self.width / 2, ""
        on_color = look.on(color)
        name = self._fit(look.bold, wording[kind], inside.width - 6, 4 * max(1, k), 7.5 * k)
        title = Box(
            inside.x + 2.2 * k, inside.y + 1.2 * k + name.height, inside.width - 4.4 * k, max(6.2, 10.6 * k)
        )
        items: list[Shape] = [self._ground(color), *name.draw(middle, inside.y + 1.4 * k, on_color)]

        bottom = inside.bottom - 1.8 * k
        if kind == deck.MEAL and effect == deck.MOVE:
            text = wording["survival" if spaces > 0 else "survival_bad"].replace("{n}", str(abs(spaces)))
            note = self._fit(look.bold, text, inside.width - 7 * k, 7 * max(1, k), 7 * k)
            bottom = inside.bottom - note.height - 1.8 * k
            flake = season_symbol(look, "winter").within(
                middle - note.width / 2 - 0.3 * k, bottom + 0.8 * k + note.height / 2, 3 * k
            )
            items += [flake, *note.draw(middle + 1.8 * k, bottom + 0.8 * k, on_color)]
        panel = Box(
            inside.x + 1.8 * k,
            title.bottom + 0.6 * k,
            inside.width - 3.6 * k,
            bottom - title.bottom - 0.6 * k,
        )
        items.append(look.panel(panel, radius=2.2 * k, width=0.35))
        body = panel.inset(1.6 * k)

        if effect == deck.BLANK:
            items += self._form(body)
        elif effect != deck.NONE:
            rule = self._fit(
                look.bold,
                rule_line(wording, effect, spaces),
                body.width - 17.4 * k,
                max(12.4 * k, 11.5),
                RULE_SIZE * max(1, k),
            )
            depth = max(13.6 * k, rule.height + 1.2)
            strip = Box(body.x, body.bottom - depth, body.width, depth)
            tone = "gold" if effect in deck.KEPT else "back" if goes_back(effect, spaces) else "ahead"
            items += [
                Patch(
                    rect(strip, 2 * k), look.tint(look[tone], 0.84), look.ink if look.line_art else None, 0.25
                ),
                effect_symbol(look, effect, spaces).centred(strip.x + 8.2 * k, strip.centre[1], k),
                *rule.draw(strip.x + 16.6 * k, strip.centre[1] - rule.height / 2, look.ink, LEFT),
            ]
            body = body._replace(height=body.height - depth - 0.8 * k)
        if effect in deck.KEPT:
            items += self._ribbon(panel)
        return Frame(Scene(self.width, self.height, tuple(items)), title, on_color, body, self._overflow)

    def _ribbon(self, panel: Box) -> list[Shape]:
        look, k = self.look, self.scale
        word = self._fit(look.bold, look.theme.wording["keep"], 14 * k, 4 * max(1, k), 7.5 * k)
        width, right, top = word.width + 2.2 * k, panel.right - 1.6 * k, panel.y
        middle, depth = right - width / 2, 9.5 * k + word.height
        outline = polygon(
            (right - width, top),
            (right, top),
            (right, top + depth),
            (middle, top + depth - 2.4 * k),
            (right - width, top + depth),
        )
        return [
            look.shape(outline, look["gold"], 0.35),
            Patch(polygon(*around(middle, top + 3.4 * k, (2.3 * k, k), 10)), look.on(look["gold"])),
            *word.draw(middle, top + 6 * k, look.on(look["gold"])),
        ]

    def _form(self, body: Box) -> list[Shape]:
        """Room to draw, to write an event, and to choose a direction and a number."""
        look, k, wording = self.look, self.scale, self.look.theme.wording
        form = Box(body.x, body.bottom - 14 * k, body.width, 14 * k)
        sketch = Box(body.x + k, body.y + k, body.width - 2 * k, form.y - body.y - 23 * k)
        items: list[Shape] = [
            Patch(rect(sketch, 2 * k), WHITE, HAIRLINE, 0.25, (1.2, 1)),
            *look.label(
                wording["blank_draw"],
                sketch.centre[0],
                sketch.y + 3 * k,
                TextStyle(look.italic, max(7, 8 * k), look.soft_ink),
                within=sketch.width - 2,
            ),
            Patch(rect(form, 2 * k), look.tint(look["gold"], 0.8), look.ink if look.line_art else None, 0.25),
        ]
        for row in (1, 2, 3):
            y = sketch.bottom + row * 6.7 * k
            items.append(Patch(line((sketch.x, y), (sketch.right, y)), None, HAIRLINE, 0.25))
        size = max(SMALLEST, 9.5 * k)
        for name, y in (("blank_ahead", form.y + 4 * k), ("blank_back", form.y + 10 * k)):
            items.append(look.panel(Box(form.x + 2 * k, y - 2.1 * k, 4.2 * k, 4.2 * k), WHITE, 0.7 * k, 0.35))
            items += look.label(
                wording[name],
                form.x + 7.6 * k,
                y,
                TextStyle(look.bold, size),
                align=LEFT,
                within=form.width * 0.44 - 8 * k,
            )
        number = Box(form.x + form.width * 0.44, form.y + 1.6 * k, 11.5 * k, 10.8 * k)
        room = form.right - number.right - 2.4 * k
        words = look.label(
            wording["blank_spaces"],
            number.right + 1.4 * k,
            form.centre[1],
            TextStyle(look.bold, size),
            align=LEFT,
            within=room,
        )
        return [*items, look.panel(number, WHITE, 1.2 * k, 0.35), *words]

    @cached_property
    def back(self) -> Scene:
        look, k, x, y = self.look, self.scale, self.width / 2, self.height / 2
        on_forest = look.on(look["forest"])
        trees = [
            spruce(look, "summer").within(dx, 9 - size / 2, size)
            for dx, size in ((-19, 17), (19, 15), (-12, 13))
        ]
        emblem: list[Shape] = [
            Patch(oval(0, 0, 22.5), look["gold"]),
            *trees,
            look.shape(oval(0, 26, 44, 19), look["spring"], 0.5),
        ]
        items = (
            group(emblem, clip=oval(0, 0, 22.5)),
            look.shape(oval(0, 0, 22.5), None, 0.7),
            moose(look).within(1.5, -1.5, 39),
            *look.label("MOOSE", 0, -30.5, TextStyle(look.title, 32, on_forest)),
            *look.label("MAYHEM", 0, 30.5, TextStyle(look.title, 32, on_forest), within=48),
        )
        border = Patch(
            rect(self.inside.inset(1.8 * k), 2 * k), None, look.ink if look.line_art else look["gold"], 0.4
        )
        return Scene(
            self.width, self.height, (self._ground(look["forest"]), border, group(items, moved(x, y, k)))
        )
