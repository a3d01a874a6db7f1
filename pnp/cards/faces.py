"""Card faces. Laying a card out is also the check that it will print."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.cards.art_checks import ArtUse, check_art
from pnp.cards.deck import Card, Deck
from pnp.cards.design import CardStyle
from pnp.cards.frames import CORNER, Frames
from pnp.cards.pictures import Pictures
from pnp.files.faults import LEFT_OUT, BadValue
from pnp.files.world import World
from pnp.findings import Finding, Place, error, warning
from pnp.prose import quoted
from pnp.scene.geometry import PT, Box
from pnp.scene.hyphens import has_hyphenation
from pnp.scene.lettering import MUCH_SMALLER, SMALLEST, Block, Typeface
from pnp.scene.shapes import Scene, Shape, Use
from pnp.scene.text_checks import TEXT_OVERFLOW, check_glyphs

SMALLEST_ART, LARGEST_ART = 13.0, 46.0  # its height on a poker card
LONGEST_TEXT = 20_000  # not worth measuring


class Attempt(NamedTuple):
    """A height to fit a text in, with the range of sizes to try."""

    height: float
    largest: float
    smallest: float = SMALLEST


class LaidOut(NamedTuple):
    card: Card  # kept, so that no other takes its id
    face: Scene
    faults: list[Finding]
    art: ArtUse | None


class CardPress:
    def __init__(self, style: CardStyle, size: tuple[float, float], bleed: float, world: World) -> None:
        self.style, self.look, self.world = style, style.look, world
        self.frames = Frames(style, size, bleed)
        self.pictures = Pictures(style, world, width=size[0] * 0.85, height=size[1] * 0.47)
        self._laid_out: dict[int, LaidOut] = {}

    def face(self, card: Card) -> Scene:
        return self._lay_out(card).face

    def title(self, card: Card) -> str:
        return self.style.title(card)

    def check(self, deck: Deck) -> Iterator[Finding]:
        wording, top = " ".join(self.look.theme.wording.values()), deck.place._replace(width=0)
        yield from check_glyphs(self.look.bold, wording, "the wording of the rule lines", top, self.world)
        overflows = set()
        about_art = check_art(use for card in deck.cards if (use := self._lay_out(card).art))
        for card in deck.cards:
            yield from self._lay_out(card).faults
            yield from self.pictures.settings.check(card)
            if id(card) in about_art:
                yield about_art.pop(id(card))
            if (
                (text := self.frames.of(self.style.design(card)).overflow)
                and text not in overflows
                and text != card.rule
            ):
                overflows.add(text)
                several = len(self.style.design(card).rules) > 1
                advice = "give the card fewer steps" if several else "reword it under wording"
                yield _overflow(f"the line {quoted(text)}", card.place("effect"), advice)

    def _lay_out(self, card: Card) -> LaidOut:
        if id(card) not in self._laid_out:
            laid_out = _FaceDrawing(self, card).laid_out()
            if laid_out.faults and card.without_rule:
                laid_out = self._without_rule(laid_out, card.without_rule)
            self._laid_out[id(card)] = laid_out
        return self._laid_out[id(card)]

    def _without_rule(self, faulty: LaidOut, bare: Card) -> LaidOut:
        card, (fault, *_), plain = faulty.card, faulty.faults, _FaceDrawing(self, bare).laid_out()
        if plain.faults:
            return faulty
        message = f"the rule of {quoted(card.title)} is not printed, since with it {fault.message}"
        found = warning(LEFT_OUT, card.place("rule"), message, fault.hint)
        return LaidOut(card, plain.face, [found], plain.art and plain.art._replace(card=card))


class _FaceDrawing:
    """The author, the story and the picture stand on one another, each in the room that the one before left."""

    def __init__(self, press: CardPress, card: Card) -> None:
        self.press, self.card, self.look, self.scale = press, card, press.look, press.frames.scale
        self.design = press.style.design(card)
        self.frame, self.middle = press.frames.of(self.design), press.frames.width / 2
        self.has_art = bool(card.art or card.embedded or self.design.picture)
        self.items: list[Shape] = [Use(self.frame.scene)]
        self.faults: list[Finding] = []

    def laid_out(self) -> LaidOut:
        card, room, k = self.card, self.frame.body, self.scale
        self.title()
        if card.rule:
            self.check_rule()
        if self.design.form:  # a prompt and a picture stand where the drawing would go
            room = Box(room.x + 2 * k, room.y + 6 * k, room.width - 4 * k, room.height - 43 * k)
        if card.author:
            room = self.author(room)
        if card.text:
            room = self.story(room)
        art = self.art(room) if self.has_art else None
        self.items.append(Use(self.frame.overlay))
        frames = self.press.frames
        return LaidOut(card, Scene(frames.width, frames.height, tuple(self.items)), self.faults, art)

    def title(self) -> None:
        k, box = self.scale, self.frame.title
        # One line reads best, unless it would be much smaller than two.
        attempts = Attempt(7 * k, 19 * k, 13.5 * k), Attempt(box.height, 19 * k)
        text = self.press.title(self.card)
        if words := self.fitted("title", text, self.look.title, box.width, attempts, leading=1.04):
            self.items += words.draw(self.middle, box.centre[1] - words.height / 2, self.frame.title_color)

    def check_rule(self) -> None:
        card, place = self.card, self.card.place("rule")
        self.faults += check_glyphs(
            self.look.bold, card.rule[:LONGEST_TEXT], "the rule", place, self.press.world
        )
        if self.frame.overflow == card.rule:
            self.faults.append(_overflow(f"the rule of {quoted(card.title)}", place, "shorten it"))

    def author(self, room: Box) -> Box:
        credit, k = self.look.words("cards.by", name=self.card.author), max(1, self.scale)
        words = self.fitted(
            "author", credit, self.look.body, room.width, [Attempt(6 * k, 7 * k)], leading=1.15
        )
        if words:
            room, _ = room.split_bottom(words.height + 0.4)
            self.items += words.draw(self.middle, room.bottom + 0.4, self.look.soft_ink)
        return room

    def story(self, room: Box) -> Box:
        k = self.scale
        # The picture gives way first, then the type.
        most = room.height - (SMALLEST_ART * k if self.has_art else 0)
        attempts = Attempt(most - (7 * k if self.has_art else 0), 9.5 * k, 8.5 * k), Attempt(most, 9.5 * k)
        if words := self.fitted("text", self.card.text, self.look.italic, room.width, attempts, leading=1.18):
            room, _ = room.split_bottom(words.height + 1.2 * k)
            self.items += words.draw(self.middle, room.bottom + 0.8 * k, self.look.soft_ink)
        return room

    def art(self, room: Box) -> ArtUse:
        card, pictures, panel, k = self.card, self.press.pictures, self.frame.panel, self.scale
        try:
            chosen = pictures.chosen(card, self.design)
        except BadValue as bad:
            return ArtUse(card, bad)
        # To a tenth, so that cards with as many lines share one.
        size = Box(0, 0, panel.width, round(room.bottom - panel.y - 0.5 * k, 1))
        if pictures.is_bare(card, self.design, size):
            picture = chosen.art.scene
            placed = picture.within(*room.centre, room.width, min(max(room.height - k, 1), LARGEST_ART * k))
            width = picture.width * placed.matrix[0]
        else:
            window, width = pictures.window(card, self.design, chosen, size, CORNER * k)
            placed = window.at(panel.x, panel.y)
        self.items.append(placed)
        return ArtUse(card, chosen.unknown or chosen.art, width)

    def fitted(
        self,
        name: str,
        text: str,
        face: Typeface,
        width: float,
        attempts: Sequence[Attempt],
        *,
        leading: float,
    ) -> Block | None:
        """A field's text as the first attempt that holds it."""
        card = self.card
        if not text.isascii():
            self.faults += check_glyphs(
                face, text[:LONGEST_TEXT], f"the {name}", card.place(name), self.press.world
            )
        if len(text) <= LONGEST_TEXT and (block := _best_fit(face, text, width, attempts, leading)):
            return block
        advice = _how_to_shorten(face, text, Box(0, 0, width, attempts[-1].height), leading)
        self.faults.append(_overflow(f"the {name} of {quoted(card.title or text)}", card.place(name), advice))
        return None


def _best_fit(
    face: Typeface, text: str, width: float, attempts: Sequence[Attempt], leading: float
) -> Block | None:
    """In whole words, unless they would be much smaller."""

    def first(*, hyphenate: bool) -> Block | None:
        for height, largest, smallest in attempts:
            least = max(smallest, SMALLEST)
            if block := face.fit(text, width, height, largest, least, leading, hyphenate=hyphenate):
                return block
        return None

    whole = first(hyphenate=False)
    if not has_hyphenation(face.language) or (whole and whole.size >= attempts[0].largest * MUCH_SMALLER):
        return whole
    cut = first(hyphenate=True)
    return cut if cut and (not whole or whole.size < cut.size * MUCH_SMALLER) else whole


def _overflow(what: str, place: Place, advice: str) -> Finding:
    message = f"{what} does not fit on the card, even at {SMALLEST:g} pt"
    return error(TEXT_OVERFLOW, place, message, f"{advice}, or use a larger --card-size")


def _how_to_shorten(face: Typeface, text: str, box: Box, leading: float) -> str:
    def fits(part: str) -> bool:
        return face.fit(part, box.width, box.height, SMALLEST, leading=leading) is not None

    limit = box.width / SMALLEST / PT
    if long_word := next(
        (
            word
            for word in text[:LONGEST_TEXT].split()
            if not face.wrap_hyphenated(word, limit, face.language)
        ),
        None,
    ):
        return f"break up {quoted(long_word)} with a space"
    low, high = 0, min(len(text), LONGEST_TEXT)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if fits(text[:middle]) else (low, middle - 1)
    return f"shorten it from {len(text):,} characters to {low:,}"
