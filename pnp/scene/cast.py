"""The drawings in `art/`, in a theme's colours. docs/art.md says how they are written."""

import posixpath
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from xml.etree.ElementTree import Element, fromstring

from pnp import shipped
from pnp.scene import svg_tree
from pnp.scene.geometry import IDENTITY, Box, Matrix, Outline, combined, moved
from pnp.scene.look import Look
from pnp.scene.paints import Pen, painted
from pnp.scene.shapes import Group, Scene, Shape, Use
from pnp.scene.svg_outlines import lengths_of, outline_of, unchecked_path

Swaps = tuple[tuple[str, str], ...]
PICTURE_FOLDERS = ("animals", "plants", "props", "stories")
_UNSEEN = ("defs", "title", "desc", "clipPath")


def drawing(look: Look, name: str, /, **swaps: str) -> Scene:
    """`art/NAME.svg`. A swap puts one colour for another, or another drawing in the part with that id."""
    return _drawn(look, name, tuple(sorted(swaps.items())))


def place_in(name: str, mark: str) -> Box:
    """Where a drawing has the unpainted rectangle with that id."""
    return Box(*lengths_of(_by_id(name)[mark], "x", "y", "width", "height"))


def note_on(name: str, key: str) -> str:
    """A `data-` attribute of the whole drawing."""
    return _tree(name).get(f"data-{key}", "")


@cache
def names_in(folder: str) -> tuple[str, ...]:
    return tuple(path.stem for path in shipped.files(f"art/{folder}"))


@cache
def pictures() -> dict[str, str]:
    """The drawings that a card or a label may ask for, by what it calls them."""
    return {
        stem.replace("-", " "): f"{folder}/{stem}" for folder in PICTURE_FOLDERS for stem in names_in(folder)
    }


@cache
def _tree(name: str) -> Element:
    root = fromstring(shipped.read(shipped.ROOT / "art" / f"{name}.svg"))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


@cache
def _by_id(name: str) -> dict[str, Element]:
    return {element.attrib["id"]: element for element in _tree(name).iter() if "id" in element.attrib}


@cache
def _outline(element: Element) -> Outline:
    return unchecked_path(element.attrib["d"]) if element.tag == "path" else outline_of(element)


@lru_cache(maxsize=2048)
def _drawn(look: Look, name: str, swaps: Swaps) -> Scene:
    root = _tree(name)
    box = svg_tree.view_box(root)
    assert box, name
    items = tuple(_Reading(look, name, dict(swaps)).children(root, Pen().over(root.attrib)))
    return Scene(box.width, box.height, (Group(items, moved(-box.x, -box.y), tag=name),))


class _Reading:
    def __init__(self, look: Look, name: str, swaps: Mapping[str, str]) -> None:
        self.look, self.name, self.swaps = look, name, swaps

    def children(self, parent: Element, pen: Pen) -> Iterator[Shape]:
        for element in parent:
            if element.tag not in _UNSEEN:
                yield from self.placed(element, pen)

    def placed(self, element: Element, outer: Pen) -> Iterator[Shape]:
        pen = outer.over(element.attrib)
        if pen.is_left_out(self.look):
            return
        shapes = self.shapes(element, pen)
        matrix = svg_tree.transform(text) if (text := element.get("transform")) else IDENTITY
        clip = self.clip(element.get("clip-path", ""))
        if matrix == IDENTITY and not clip:
            yield from shapes
        else:
            yield Group(tuple(shapes), matrix, clip)

    def shapes(self, element: Element, pen: Pen) -> Iterator[Shape]:
        match element.tag:
            case "g":
                yield from self.children(element, pen)
            case "use":
                original = _by_id(self.name)[element.attrib["href"].removeprefix("#")]
                x, y = lengths_of(element, "x", "y")
                yield Group(tuple(self.placed(original, pen)), moved(x, y))
            case "image":
                yield self.part(element)
            case _:
                yield from painted(self.look, _outline(element), pen, self.swaps)

    def clip(self, link: str) -> Outline | None:
        if not link:
            return None
        shapes = _by_id(self.name)[link.removeprefix("url(#").removesuffix(")")]
        return tuple(segment for shape in shapes for segment in _outline(shape))

    def part(self, element: Element) -> Use:
        """Another drawing, which is stored once however many hold it."""
        file = posixpath.join(posixpath.dirname(self.name), element.attrib["href"])
        name = self.swaps.get(element.get("id", ""), posixpath.normpath(file).removesuffix(".svg"))
        swaps = {**self.swaps, **dict(svg_tree.declarations(element.get("data-swap", "")))}
        scene = drawing(
            self.look, name, **{old: new for old, new in swaps.items() if old in _swappable(name)}
        )
        return Use(scene, _fitted(scene, element))


@cache
def _swappable(name: str) -> frozenset[str]:
    """Its colours and parts, and theirs. Other swaps would only make needless copies of it."""
    found: set[str] = set()
    for element in _tree(name).iter():
        found.update(Pen().over(element.attrib).words())
        if element.tag == "image":
            file = posixpath.normpath(posixpath.join(posixpath.dirname(name), element.attrib["href"]))
            found.update(_swappable(file.removesuffix(".svg")), [element.get("id", "")])
    return frozenset(found)


def _fitted(scene: Scene, element: Element) -> Matrix:
    x, y, width, height = lengths_of(element, "x", "y", "width", "height")
    return combined(svg_tree.fitted(Box(0, 0, scene.width, scene.height), width, height), moved(x, y))
