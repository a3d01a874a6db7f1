"""A label's words and picture in the room that a square has for them. Laying one out is the check that it fits."""

from pnp.scene.look import Look
from pnp.scene.shapes import Scene
from pnp.track.labels import Label

LARGEST = 17.0  # points
SMALLEST_PICTURE, PICTURE_BESIDE_WORDS = 6.0, 0.5  # in millimetres, and as a share of the room
LEADING = 1.08


def label_art(look: Look, label: Label, width: float, height: float, ground: str) -> Scene | None:
    """No larger than it needs to be. None if it does not fit."""
    text = "\n".join(filter(None, (label.text, label.rule_line(look.words))))
    picture = label.picture.scene if label.picture else None
    if not text:
        side = min(width, height)
        return Scene(side, side, (picture.within(side / 2, side / 2, side),) if picture else ())
    for side in (max(SMALLEST_PICTURE, height * PICTURE_BESIDE_WORDS), SMALLEST_PICTURE) if picture else (0,):
        if block := look.bold.fit(text, width, height - side, LARGEST, leading=LEADING):
            across = max(block.width, side)
            above = (picture.within(across / 2, side / 2, side),) if picture else ()
            return Scene(
                across, side + block.height, (*above, *block.draw(across / 2, side, look.on(ground)))
            )
    return None
