"""Card faces. Laying a card out is also the check that it will print."""

from collections.abc import Iterator, Sequence
from pathlib import Path as FilePath

from pnp.files import typed
from pnp.files.typed import BadValue
from pnp.findings import Finding, Place, error
from pnp.games.moose import deck
from pnp.games.moose.art.card_frames import Frames
from pnp.games.moose.art.moose import OWN_PICTURES, own_picture
from pnp.games.moose.deck import Card, Deck
from pnp.games.text_checks import check_glyphs
from pnp.prose import listed, quoted
from pnp.scene import emoji
from pnp.scene.colors import WHITE
from pnp.scene.geometry import PT, Box
from pnp.scene.lettering import SMALLEST, Block, Typeface
from pnp.scene.look import HAIRLINE, Look
from pnp.scene.outlines import around, oval, polygon
from pnp.scene.shapes import Bitmap, Scene, Shape, Use

DEFAULT_ART = {
    deck.SPAR: "moose spar",
    deck.CROSSING_BACK: "moose crossing",
    deck.CROSSING_AHEAD: "moose crossing",
    deck.LOSE_TURN: "moose snooze",
    deck.SETBACK: "moose tumble",
    deck.RECOVERY: "🩹",
    deck.DEATH: "💀",
    deck.STAY_ALIVE: "🍀",
    deck.NONE: "moose",
}
ART_SIZE = 100.0  # of the height of a picture with its backdrop, which is then scaled
SMALLEST_ART = 13.0
LONGEST_TEXT = 20_000  # not worth measuring


class CardPress:
    def __init__(self, look: Look, size: tuple[float, float], bleed: float = 0) -> None:
        self.look, self.frames = look, Frames(look, size, bleed)
        self.files: set[FilePath] = set()  # the picture files that were read
        self._faces: dict[int, tuple[Card, Scene, list[Finding]]] = {}
        self._pictures: dict[tuple[str, FilePath | None], Scene | BadValue] = {}
        self._by_file: dict[FilePath, Scene] = {}
        self._art: dict[tuple[Scene, str], Scene] = {}

    def face(self, card: Card) -> Scene:
        return self._laid_out(card)[0]

    def check(self, cards: Deck) -> Iterator[Finding]:
        wording = " ".join(self.look.theme.wording.values())
        yield from check_glyphs(
            self.look.bold, wording, "the wording of the rule lines", cards.place._replace(width=0)
        )
        overflows = set()
        for card in cards.cards:
            yield from self._laid_out(card)[1]
            if (text := self.frames.of(card).overflow) and text not in overflows:
                overflows.add(text)
                yield _overflow(f"the line {quoted(text)}", card.place("effect"), "reword it under wording")

    def _laid_out(self, card: Card) -> tuple[Scene, list[Finding]]:
        known = self._faces.get(id(card))
        if known is None:
            faults: list[Finding] = []
            known = self._faces[id(card)] = card, self._compose(card, faults), faults
        return known[1], known[2]

    def _compose(self, card: Card, faults: list[Finding]) -> Scene:
        look, k, frame = self.look, self.frames.scale, self.frames.of(card)
        middle = self.frames.width / 2
        items: list[Shape] = [Use(frame.scene)]
        # One line reads best, unless it would be much smaller than two.
        tries = ((7 * k, 19 * k, 13.5 * k), (frame.title.height, 19 * k, SMALLEST))
        title = _fitted(card, "title", self.title(card), look.title, frame.title.width, tries, 1.04, faults)
        if title:
            items += title.draw(middle, frame.title.centre[1] - title.height / 2, frame.title_color)

        body = frame.body
        has_art = card.effect != deck.BLANK or bool(card.art)
        if card.effect == deck.BLANK:  # its prompt and picture stand where the drawing would go
            body = Box(body.x + 2 * k, body.y + 6 * k, body.width - 4 * k, body.height - 43 * k)
        room = body.height
        if card.author:
            credit, size = look.theme.wording["by"].replace("{name}", card.author), max(1, k)
            small = [(6 * size, 7 * size, SMALLEST)]
            if author := _fitted(card, "author", credit, look.body, body.width, small, 1.15, faults):
                room -= author.height + 0.4
                items += author.draw(middle, body.y + room + 0.4, look.soft_ink)
        if card.text:
            # The picture gives way first, then the type.
            most = room - SMALLEST_ART * k * has_art
            tries = ((most - 7 * k * has_art, 9.5 * k, 8.5 * k), (most, 9.5 * k, SMALLEST))
            if story := _fitted(card, "text", card.text, look.italic, body.width, tries, 1.18, faults):
                room -= story.height + 1.2 * k
                items += story.draw(middle, body.y + room + 0.8 * k, look.soft_ink)
        if has_art:
            try:
                art = self.art(card)
                scale = min(max(room, 1) / ART_SIZE, body.width / art.width, 46 * k / ART_SIZE)
                items.append(
                    art.at(middle - art.width * scale / 2, body.y + (room - ART_SIZE * scale) / 2, scale)
                )
            except BadValue as bad:
                faults.append(error(bad.code, card.place("art"), bad.message, bad.hint))
        return Scene(self.frames.width, self.frames.height, tuple(items))

    def title(self, card: Card) -> str:
        return card.title or self.look.theme.wording["blank_title"]

    def art(self, card: Card) -> Scene:
        """The card's picture on a plate for a meal, or on a burst for mayhem. A photo stands alone."""
        picture, look = self.picture(card), self.look
        if (picture, card.type) not in self._art:
            is_photo = isinstance(picture.items[0], Bitmap) if picture.items else False
            width = min(
                135.0, max(ART_SIZE, ART_SIZE * picture.width / picture.height * (1 if is_photo else 0.8))
            )
            x, edge = width / 2, HAIRLINE if look.line_art else None
            tint = look.tint(look[card.type], 0.62 if card.type == deck.MEAL else 0.84)
            items: list[Shape]
            if is_photo:
                items = [picture.within(x, 50, width - 2, 96)]
            elif card.type == deck.MEAL:
                plate = [
                    look.shape(oval(x, 50, r), fill, 0.6)._replace(stroke=edge)
                    for r, fill in ((49, tint), (40, WHITE))
                ]
                items = [*plate, picture.within(x, 50, width - 30, 70)]
            else:
                burst = look.shape(polygon(*around(x, 50, (50, 40), 28)), tint, 0.6)._replace(stroke=edge)
                items = [burst, picture.within(x, 50, width - (26 if width == ART_SIZE else 8), 78)]
            self._art[picture, card.type] = Scene(width, ART_SIZE, tuple(items))
        return self._art[picture, card.type]

    def picture(self, card: Card) -> Scene:
        name = card.art or DEFAULT_ART.get(card.effect) or _moving_art(card)
        if (name, card.folder) not in self._pictures:
            try:
                self._pictures[name, card.folder] = self._find(name, card.folder or FilePath())
            except BadValue as bad:
                self._pictures[name, card.folder] = bad
        found = self._pictures[name, card.folder]
        if isinstance(found, BadValue):
            raise found.with_traceback(None)
        return found

    def _find(self, name: str, folder: FilePath) -> Scene:
        if own := own_picture(self.look, typed.key(name)):
            return own
        is_path = "/" in name or "\\" in name or (name[-5:].count(".") == 1 and name[-3:].isalpha())
        if not is_path and (code := emoji.find(name)):
            return emoji.picture(code, self.look.line_art)
        if is_path:
            from pnp.scene.art_files import art_path, read_art

            path = art_path(name, folder)
            self.files.add(path)
            if path not in self._by_file:
                self._by_file[path] = read_art(
                    path, name, folder, self.frames.width * 0.8, 46 * self.frames.scale
                )
            return self._by_file[path]
        known = [*OWN_PICTURES, *emoji.names()]
        holding = sorted((other for other in known if name.lower() in other.split()), key=len)
        close = list(
            dict.fromkeys(typed.nearest(name, known, 2, 0.8) + holding + typed.nearest(name, known, 3))
        )[:3]
        hint = (
            f"did you mean {listed(close, 'or')}?"
            if close
            else "use one emoji, its name, or a picture file's name"
        )
        raise BadValue(f"there is no picture called {quoted(name)}", hint, "missing-art")


def _fitted(
    card: Card,
    field: str,
    text: str,
    face: Typeface,
    width: float,
    tries: Sequence[tuple[float, float, float]],
    leading: float,
    faults: list[Finding],
) -> Block | None:
    """The text as the first of `tries` that holds it: a height, with the largest and the smallest size."""
    if not text.isascii():
        faults += check_glyphs(face, text[:LONGEST_TEXT], f"the {field}", card.place(field))
    for height, largest, smallest in tries if len(text) <= LONGEST_TEXT else ():
        if block := face.fit(text, width, height, largest, max(smallest, SMALLEST), leading):
            return block
    advice = _cut(face, text, Box(0, 0, width, tries[-1][0]), leading)
    faults.append(_overflow(f"the {field} of {quoted(card.title or text)}", card.place(field), advice))
    return None


def _moving_art(card: Card) -> str:
    if card.type == deck.MEAL:
        return "🌿" if card.spaces > 0 else "🍄"
    return "moose gallop" if card.spaces > 0 else "moose tumble"


def _overflow(what: str, place: Place, advice: str) -> Finding:
    message = f"{what} does not fit on the card, even at {SMALLEST:g} pt"
    return error("text-overflow", place, message, f"{advice}, or use a larger --card-size")


def _cut(face: Typeface, text: str, box: Box, leading: float) -> str:
    def fits(part: str) -> bool:
        return face.fit(part, box.width, box.height, SMALLEST, leading=leading) is not None

    if long_word := next(
        (word for word in text[:LONGEST_TEXT].split() if not face.wrap(word, box.width / SMALLEST / PT)), None
    ):
        return f"break up {quoted(long_word)} with a space"
    low, high = 0, min(len(text), LONGEST_TEXT)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if fits(text[:middle]) else (low, middle - 1)
    return f"shorten it from {len(text):,} characters to {low:,}"
