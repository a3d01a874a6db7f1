"""Where a board's drawing has room for pieces and cards."""

from collections.abc import Iterable, Iterator

from pnp.scene.geometry import IDENTITY, Box, Matrix, applied, combined
from pnp.scene.outlines import bounds, flattened
from pnp.scene.shapes import Group, Patch, Shape


def places_tagged(tag: str, items: Iterable[Shape], matrix: Matrix = IDENTITY) -> Iterator[Box]:
    """Each part that has this tag, going by its clip or else by its first patch."""
    for item in items:
        if isinstance(item, Group):
            within = combined(item.matrix, matrix)
            patches = (part.outline for part in item.items if isinstance(part, Patch))
            if item.tag == tag and (outline := item.clip or next(patches, None)):
                yield bounds(applied(within, *point) for point in flattened(outline))
            else:
                yield from places_tagged(tag, item.items, within)
