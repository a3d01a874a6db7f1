"""What is wrong with a deck's pictures: one finding for each, however many rows."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.cards.deck import Card
from pnp.cards.pictures import UnknownName, art_name
from pnp.files.faults import BadValue
from pnp.findings import Finding, error, warning
from pnp.scene.art import LEAST_DPI, Art, blurry
from pnp.scene.picture_files import MISSING_ART


class ArtUse(NamedTuple):
    card: Card
    found: Art | BadValue
    width: float = 0  # as printed, in millimetres


def check_art(uses: Iterable[ArtUse]) -> dict[int, Finding]:
    """Each finding by the `id` of the first card that it concerns."""
    by_picture: dict[Art | BadValue, list[ArtUse]] = {}
    for use in uses:
        by_picture.setdefault(use.found, []).append(use)
    findings = {}
    for found, its_uses in by_picture.items():
        card = its_uses[0].card
        if isinstance(found, BadValue):
            rows = f" ({len(its_uses):,} rows)" if len(its_uses) > 1 else ""
            make = warning if isinstance(found, UnknownName) else error
            findings[id(card)] = make(found.code, card.place("art"), found.message + rows, found.hint)
        elif found.undrawn:
            message = f"{art_name(card)} has {found.undrawn}, which cannot be drawn, so it prints without"
            findings[id(card)] = warning(MISSING_ART, card.place("art"), message, "save it as a PNG")
        elif found.coarsest and (dpi := found.dpi(max(use.width for use in its_uses))) < LEAST_DPI:
            name = f"a bitmap in {art_name(card)}" if found.is_svg else art_name(card)
            findings[id(card)] = blurry(name, found.coarsest[1], dpi, card.place("art"))
    return findings
