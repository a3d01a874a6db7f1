"""A card from a row's cells, and back."""

import re
from functools import lru_cache

from pnp.cards.columns import Fields
from pnp.cards.entries import Entry
from pnp.files import typed
from pnp.files.faults import TOO_LARGE, BadValue
from pnp.games.moose.deck import CardType, MooseCard
from pnp.games.moose.effects import BLANK, MOVE, NONE, Spaces, effect_called
from pnp.prose import quoted
from pnp.track.jumps import MOST_SQUARES

FIELDS = Fields(
    spellings={
        "title": ("name", "card"),
        "type": ("kind",),
        "effect": ("action",),
        "spaces": ("move", "steps"),
        "count": ("qty", "quantity", "copies"),
        "text": ("description", "flavor", "flavour"),
        "author": ("by",),
        "art": ("icon", "image", "picture", "emoji"),
    },
    near_words={"squares": "spaces", "story": "text", "amount": "count", "photo": "art"},
    numbers=("count", "spaces"),
)
_BACK, _AHEAD = r"back(?:wards?)?", r"ahead|forwards?|on"
_STEPS = re.compile(
    rf"(?:go |move )?(?:(?P<way>{_BACK}|{_AHEAD}) ?)?(?P<number>'?[+-]? ?[\d.,]+)"
    rf"(?: spaces?| steps?)?(?: (?P<after>{_BACK}|{_AHEAD}))?"
)


def read_card(entry: Entry) -> MooseCard:
    spaces = entry.read("spaces", _spaces) or 0
    effect = entry.read("effect", _effect) or (MOVE if spaces else NONE)
    if effect is BLANK and spaces:  # it has been filled in
        effect = MOVE
    if not entry.faults.keys() & {"effect", "spaces"} and "spaces" not in entry.unclear:
        if effect.spaces is not Spaces.NONE and not spaces:
            message = f"a {effect.name} needs a number of spaces"
            entry.faults["spaces"] = BadValue(message, "give one, such as 2 or -2")
        elif effect.spaces is Spaces.NONE and spaces:
            message = (
                f"the effect {effect.name} takes no number of spaces, and {entry.values['spaces']} is given"
            )
            entry.faults["spaces"] = BadValue(message, "empty this cell, or make the effect move")
    return MooseCard(
        type=entry.read("type", _type) or CardType.MAYHEM,
        effect=effect,
        spaces=-abs(spaces) if effect.spaces is Spaces.BACK else spaces,
        **entry.shared(),
    )


def write_card(card: MooseCard) -> dict[str, object]:
    values = {name: getattr(card, name) for name in FIELDS.spellings}
    return values | {"type": card.type.value, "effect": card.effect.name}


_remembered = lru_cache(maxsize=256)  # a column repeats a handful of values
_effect = _remembered(effect_called)


@_remembered
def _type(text: str) -> CardType:
    return CardType(typed.one_of(text, CardType, "type of card"))


@_remembered
def _spaces(text: str) -> int:
    match = _STEPS.fullmatch(" ".join(typed.plain(text).casefold().split()))
    if not match:
        raise BadValue(
            f"spaces is {quoted(text)}, which is no number of spaces", "write 3, -2, ahead 3 or back 2"
        )
    spaces = typed.whole(match["number"], "spaces")
    ways = {way.startswith("back") for way in (match["way"], match["after"]) if way}
    if len(ways) > 1 or (ways and spaces < 0):
        raise BadValue(f"spaces is {quoted(text)}, which could be either way", "write ahead 2 or back 2")
    if abs(spaces) > MOST_SQUARES:
        raise BadValue(f"spaces is {spaces:,}, longer than any trail", "check the number", TOO_LARGE)
    return -spaces if True in ways else spaces
