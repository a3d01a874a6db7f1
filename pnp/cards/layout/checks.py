"""What is wrong with a layout, alone and beside a deck."""

from collections.abc import Collection, Iterator

from pnp.cards.columns import IGNORE, flag
from pnp.cards.deck import Deck
from pnp.cards.design import CardStyle
from pnp.cards.layout.drawing import Part
from pnp.cards.layout.layout import Layout, Slot
from pnp.files import typed
from pnp.files.faults import LEFT_OUT
from pnp.findings import Code, Example, Finding, error, warning
from pnp.prose import listed, quoted
from pnp.scene.picture_finder import fault_in


def _example(bad: str, mended: str) -> Example:
    beside = (("theme.yaml", "cards: {front: frame.svg}"),)
    return Example("frame.svg", bad, mended, commands=("validate theme.yaml",) * 2, beside=beside)


def _frame(size: str, *names: str) -> str:
    slots = (
        f'  <rect id="{name}" x="4" y="{4 + 24 * row}" width="55" height="22" fill="none"/>'
        for row, name in enumerate(names)
    )
    return "\n".join((f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}">', *slots, "</svg>"))


_POKER = "63.5 88.9"
UNKNOWN_SLOT = Code(
    "unknown-slot",
    "warning",
    "A named rectangle of a card layout is no field of a card and no column of the deck, so nothing fills it.",
    _example(_frame(_POKER, "titl", "rule"), _frame(_POKER, "title", "rule")),
)
NO_SLOTS = Code(
    "no-slots",
    "error",
    "No rectangle of a card layout is named after a field or a column, so all cards would be alike.",
    _example(_frame(_POKER, "rect1", "rect2"), _frame(_POKER, "title", "rule")),
)
LAYOUT_SHAPE = Code(
    "layout-shape",
    "warning",
    "A card layout's page has other proportions than the cards. It is centred on them, and its edges' colours "
    "fill the rest.",
    _example(_frame("63.5 63.5", "title", "rule"), _frame(_POKER, "title", "rule")),
)


def check_layout(layout: Layout, deck: Deck, style: CardStyle) -> Iterator[Finding]:
    """Raises `FileError` for a part that cannot be drawn."""
    columns, drawing = deck.cards[0].columns, layout.drawing
    keys = {layer.key for layer in layout.layers(columns) if isinstance(layer, Slot)}
    if not layout.fits:
        yield _misshapen(layout)
    for part, art in layout.artwork.photos:
        if fault := fault_in(art, layout.front.text, part.place, width=layout.sheet.width):
            yield fault
    for undrawn in drawing.links.undrawn[:1]:
        yield warning(
            LEFT_OUT,
            drawing.place,
            f"{undrawn} cannot be drawn, so the layout prints without",
            "turn it into plain shapes",
        )
    if (
        all(card.is_blank for card in deck.cards) and not deck.headers
    ):  # those of --blanks, which have no columns
        return
    yield from _unknown_names(layout, deck, columns)
    if not keys:
        hint = "give rectangles in a visible layer the id or label title, art, rule or text"
        yield error(NO_SLOTS, drawing.place, "this layout has no slots, so all cards would be alike", hint)
    elif keys.isdisjoint(("rule", "effect", "spaces")) and any(
        style.design(card).rules for card in deck.cards
    ):
        message = "this layout has no slot for the rule, so the cards do not say what they do"
        yield warning(LEFT_OUT, drawing.place, message, "name a rectangle rule")


def unprinted(layout: Layout, deck: Deck) -> Iterator[Finding]:
    """What a user typed for the cards, and the layout has no place for."""
    keys = {layout.key_of(part.name, deck.cards[0].columns) for part in layout.drawing.parts if part.area}
    for field, header in deck.headers if any(keys) else ():
        if field in ("text", "author", "art") and field not in keys:
            for card in [card for card in deck.cards if getattr(card, field) and not card.is_blank][:1]:
                message = (
                    f"{layout.front.text} has no slot for the {field}, so {quoted(header)} is not printed"
                )
                hint = f"name a rectangle {field}; or if that is right, say so with {flag(IGNORE, header)}"
                yield warning(LEFT_OUT, card.place(field), message, hint)


def _misshapen(layout: Layout) -> Finding:
    (width, height), card = layout.drawing.size, layout.card
    message = (
        f"this layout is {width:.4g} x {height:.4g} mm, which is not the shape of "
        f"the cards, {card.width:.4g} x {card.height:.4g} mm"
    )
    scale = 1 if 40 <= min(width, height) <= max(width, height) <= 150 else max(card[2:]) / max(width, height)
    hint = (
        f"give its page the cards' size, or print with --card-size {width * scale:.4g}x{height * scale:.4g}"
    )
    return warning(LAYOUT_SHAPE, layout.drawing.place, message, hint)


def _unknown_names(layout: Layout, deck: Deck, columns: Collection[str]) -> Iterator[Finding]:
    def unknown(text: str, key: str, outcome: str) -> tuple[str, str]:
        near = typed.nearest(key, [*layout.fields.spellings, *columns, *layout.traits])
        add = f"give the deck a column {quoted(text)}, or start the name with _ if it is only drawing"
        message = (
            f"{quoted(text)} is no field of a card, and {deck.place.file} has no such column, so {outcome}"
        )
        return message, f"did you mean {listed(near[:2], 'or')}? Else {add}" if near else add

    for part in layout.drawing.parts:
        name, key = part.name, layout.key_of(part.name, columns)
        if (
            not key
            and name.is_meant
            and part.area
            and part.area.is_rectangle
            and not _names_trait(layout, part)
        ):
            yield warning(UNKNOWN_SLOT, part.place, *unknown(name.text, name.keys[-1], "nothing fills it"))
        elif key and not part.area and name.keys[0] == key and not _names_trait(layout, part):
            message = f"{quoted(name.text)} is no rectangle, so it prints as drawn and nothing fills it"
            hint = f"draw a rectangle there and name that {name.text}; or start this name with _"
            yield warning(UNKNOWN_SLOT, part.place, message, hint)
        for name, holds, place in part.conditions:
            if not layout.key_of(name, columns) and set(name.keys).isdisjoint(layout.traits):
                yield warning(
                    UNKNOWN_SLOT,
                    place,
                    *unknown(name.text, name.text, f"this layer {'never' if holds else 'always'} prints"),
                )


def _names_trait(layout: Layout, part: Part) -> bool:
    return any(key in layout.traits for key in part.name.keys)
