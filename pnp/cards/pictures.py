"""A card's picture: one of the game's drawings, an emoji, or a file of the user's."""

from pathlib import Path

from pnp.cards.deck import Card
from pnp.cards.design import Backdrop, CardStyle, Design
from pnp.files import typed
from pnp.files.faults import BadValue
from pnp.files.world import World
from pnp.prose import listed, quoted
from pnp.scene import emoji
from pnp.scene.colors import WHITE
from pnp.scene.geometry import Outline
from pnp.scene.look import HAIRLINE, Look
from pnp.scene.outlines import around, oval, polygon
from pnp.scene.picture_files import MISSING_ART, PictureFile, picture_file
from pnp.scene.shapes import Bitmap, Patch, Scene, Shape

HEIGHT = 100.0  # of a picture with its backdrop, which is then scaled
WIDEST = 135.0


class Pictures:
    """Each is found, read and mounted once. `width` and `height` are the most room that one will have."""

    def __init__(self, style: CardStyle, world: World, *, width: float, height: float) -> None:
        self.style, self.look, self.world, self.width, self.height = style, style.look, world, width, height
        self.own = {typed.key(name): draw for name, draw in style.own_pictures.items()}
        self._by_name: dict[tuple[str, Path], Scene | BadValue] = {}
        self._by_file: dict[PictureFile, Scene] = {}
        self._mounted: dict[tuple[Scene, Backdrop, str], Scene] = {}

    def mounted(self, card: Card, design: Design) -> Scene:
        key = self.picture(card.art or design.picture, card.folder), design.backdrop, design.color
        if key not in self._mounted:
            self._mounted[key] = _mounted(self.look, *key)
        return self._mounted[key]

    def picture(self, name: str, folder: Path) -> Scene:
        if (name, folder) not in self._by_name:
            try:
                self._by_name[name, folder] = self._find(name, folder)
            except BadValue as bad:
                self._by_name[name, folder] = bad
        found = self._by_name[name, folder]
        if isinstance(found, BadValue):
            raise found.with_traceback(None)
        return found

    def _find(self, name: str, folder: Path) -> Scene:
        if draw := self.own.get(typed.key(name)):
            return draw(self.look)
        if _is_path(name):
            return self._read(picture_file(name, folder, self.world))
        if code := emoji.find(name):
            return emoji.picture(code, self.look.line_art)
        raise BadValue(f"there is no picture called {quoted(name)}", self._near_names(name), MISSING_ART)

    def _read(self, file: PictureFile) -> Scene:
        from pnp.scene.art_files import read_art

        if file not in self._by_file:
            self._by_file[file] = read_art(file, self.width, self.height)
        return self._by_file[file]

    def _near_names(self, name: str) -> str:
        known = [*self.style.own_pictures, *emoji.names()]
        holding = sorted((other for other in known if name.lower() in other.split()), key=len)
        close = list(
            dict.fromkeys(typed.nearest(name, known, 2, 0.8) + holding + typed.nearest(name, known, 3))
        )
        if not close:
            return "use one emoji, its name, or a picture file's name"
        return f"did you mean {listed(close[:3], 'or')}?"


def _is_path(name: str) -> bool:
    return "/" in name or "\\" in name or (name[-5:].count(".") == 1 and name[-3:].isalpha())


def _mounted(look: Look, picture: Scene, backdrop: Backdrop, color: str) -> Scene:
    """On its backdrop, except that a photo stands alone."""
    is_photo = bool(picture.items) and isinstance(picture.items[0], Bitmap)
    width = min(WIDEST, max(HEIGHT, HEIGHT * picture.width / picture.height * (1 if is_photo else 0.8)))
    x, y = width / 2, HEIGHT / 2

    def flat(outline: Outline, fill: str) -> Patch:
        return look.shape(outline, fill)._replace(stroke=HAIRLINE if look.line_art else None)

    items: list[Shape]
    if is_photo:
        items = [picture.within(x, y, width - 2, 96)]
    elif backdrop is Backdrop.PLATE:
        rim, well = flat(oval(x, y, 49), look.tint(look[color], 0.62)), flat(oval(x, y, 40), WHITE)
        items = [rim, well, picture.within(x, y, width - 30, 70)]
    else:
        burst = flat(polygon(*around(x, y, (50, 40), 28)), look.tint(look[color], 0.84))
        items = [burst, picture.within(x, y, width - (26 if width == HEIGHT else 8), 78)]
    return Scene(width, HEIGHT, tuple(items))
