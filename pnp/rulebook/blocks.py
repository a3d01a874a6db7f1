"""Markdown as the strips, never split, that pages are filled with."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from pnp.files.typed import suggestion
from pnp.prose import quoted
from pnp.rulebook.prose_lines import Setter
from pnp.rulebook.templates import Unprintable
from pnp.scene.colors import READABLE, WHITE, contrast
from pnp.scene.geometry import PT, Box
from pnp.scene.hyphens import unbroken
from pnp.scene.look import HAIRLINE, Look, TextStyle
from pnp.scene.outlines import line, oval, rect
from pnp.scene.shapes import Patch, Scene, Shape

STRETCHY = 110.0  # a figure taller than this takes whatever room its page has left
ICON = 12.0


@dataclass(frozen=True)
class Strip:
    scene: Scene
    gap: float = 2.2  # above it
    keep: bool = False  # with the next block
    leads: bool = False  # is better kept with the next block
    boxed: bool = False  # a worked example
    stretchy: bool = False
    breaks: bool = False  # starts a page
    header: "Strip | None" = None  # of its table, to repeat if this row starts a page


class Typesetter:
    def __init__(self, look: Look, width: float, size: float, figures: Mapping[str, Scene]) -> None:
        self.look, self.width, self.size, self.figures = look, width, size, figures
        self.setter = Setter(look)

    def blocks(self, markdown: str) -> list[Strip]:
        parser = MarkdownIt("commonmark", {"html": False}).enable("table")
        blocks: list[Strip] = []
        breaks = False
        for node in Node(parser.parse(markdown)).children:
            is_example = any(child.type == "image" and child.children for child in node.walk())
            if blocks and (node.type == "blockquote" or (is_example and not blocks[-1].boxed)):
                blocks[-1] = replace(blocks[-1], leads=True)  # neither starts a page without what it is about
            for block in self._blocks(node, 0):
                blocks.append(replace(block, breaks=breaks))
                breaks = False
            breaks = breaks or node.type == "hr"
        return blocks

    def _strip(self, height: float, *items: Shape) -> Scene:
        return Scene(self.width, height, items)

    def _blocks(self, node: Node, indent: float) -> Iterator[Strip]:
        if node.type == "heading":
            yield self._heading(node)
        elif node.type == "paragraph" and (
            images := [n for n in node.children[0].children if n.type == "image"]
        ):
            yield from map(self._figure, images)
            if self.setter.plain(node.children[0]).strip():
                yield from self._paragraph(node.children[0], indent)
        elif node.type == "paragraph":
            yield from self._paragraph(node.children[0], indent)
        elif node.type in ("bullet_list", "ordered_list"):
            yield from self._list(node, indent)
        elif node.type == "blockquote":
            yield from self._ruling(node)
        elif node.type == "table":
            yield from self._table(node)
        elif node.type in ("fence", "code_block"):
            for text in node.content.splitlines():
                yield from self._paragraph(text, indent + 5)

    def _paragraph(self, inline: Node | str, indent: float) -> Iterator[Strip]:
        lines = self.setter.lines(inline, self.width - indent, self.size)
        leads_in = self.setter.plain(inline).endswith(":")
        for index, scene in enumerate(lines):
            last = len(lines) - 1
            # Short paragraphs stay whole, and long ones leave no lone line at either end.
            keep = leads_in if index == last else last < 6 or index in (0, last - 1)
            yield Strip(self._strip(scene.height, scene.at(indent, 0)), 0 if index else 2.2, keep)

    def _heading(self, node: Node) -> Strip:
        look, level = self.look, int(node.tag[1])
        text = self.setter.plain(node.children[0])
        size = self.size * {1: 2.3, 2: 1.65}.get(level, 1.2)
        words = self.setter.block(
            text, self.width, size, look.title, look.strong("forest" if level < 3 else "back")
        )
        items: list[Shape] = [words.at(0, 0)]
        if level < 3:
            rule = line((0.4, words.height), (self.width - 0.4, words.height))
            items.append(
                Patch(rule, None, look.ink if look.line_art else look["gold"], 0.3 if look.line_art else 0.8)
            )
        bookmarks = ((0, unbroken(text)),) if level < 3 else ()
        return Strip(
            Scene(self.width, words.height + 0.8, tuple(items), bookmarks),
            5.5 if level < 3 else 3.6,
            keep=True,
        )

    def _list(self, node: Node, indent: float) -> Iterator[Strip]:
        look, middle = self.look, self.size * PT * 0.68
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            marker: list[Shape] = [Patch(oval(indent + 2.6, middle, 0.8), look.strong("forest"))]
            if node.type == "ordered_list":
                marker = [look.shape(oval(indent + 2.6, middle, 2.4), look["gold"], 0.25)]
                marker += look.label(
                    str(number), indent + 2.6, middle, TextStyle(look.title, 9.5, look.on(look["gold"]))
                )
            inside = [block for child in item.children for block in self._blocks(child, min(indent + 7, 28))]
            if inside:
                first = inside[0].scene
                inside[0] = replace(
                    inside[0], scene=self._strip(first.height, *marker, *first.items), gap=1.5
                )
                # A short list stays on one page.
                inside[-1] = replace(
                    inside[-1], keep=item is not node.children[-1] and len(node.children) < 6
                )
            yield from inside

    def _ruling(self, node: Node) -> Iterator[Strip]:
        look, fill = self.look, self.look.tint(self.look["gold"], 0.8)
        for index, inline in enumerate(n for n in node.walk() if n.type == "inline"):
            words = self.setter.block(inline, self.width - 9, self.size, color=look.on(fill))
            box = Box(0.2, 0, self.width - 0.4, words.height + 3)
            edge = look.ink if look.line_art else None
            ground = Patch(rect(box, 1.5), fill, edge, 0.25)
            bar = Patch(line((2.2, 2.2), (2.2, box.height - 2.2)), None, edge or look["gold"], 1.2)
            yield Strip(self._strip(box.height, ground, bar, words.at(5.5, 1.5)), 1 if index else 2.4)

    def _scene(self, image: Node) -> Scene:
        name = unquote(str(image.attrs["src"]))
        if name not in self.figures:
            raise Unprintable(
                f"]({name}", f"there is no figure called {quoted(name)}", suggestion(name, self.figures)
            )
        return self.figures[name]

    def _figure(self, image: Node) -> Strip:
        """A bare figure or, with a caption, a worked example in a box."""
        scene, look = self._scene(image), self.look
        if not self.setter.plain(image):
            if scene.height > STRETCHY:
                return Strip(scene, 3, stretchy=True)
            scale = min(1, self.width / scene.width)
            return Strip(
                self._strip(
                    scene.height * scale, scene.centred(self.width / 2, scene.height * scale / 2, scale)
                ),
                3,
            )
        beside = self.width > 150 and scene.width < 130
        beside = beside and len(self.setter.plain(image)) < 260
        scale = min(0.9 if beside else 0.78, (self.width * 0.56 if beside else self.width - 6) / scene.width)
        width, height = scene.width * scale, scene.height * scale
        words = self.setter.block(image, self.width - (width + 10 if beside else 8), self.size)
        total = 5 + (max(height, words.height) if beside else height + 1 + words.height)
        items = (
            Patch(rect(Box(0.2, 0, self.width - 0.4, total), 2.5), _example_ground(look), HAIRLINE, 0.25),
            scene.at(3, (total - height) / 2, scale)
            if beside
            else scene.at((self.width - width) / 2, 2.5, scale),
            words.at(width + 7, (total - words.height) / 2) if beside else words.at(4, height + 3.5),
        )
        return Strip(self._strip(total, *items), 2.8, boxed=True)

    def _table(self, node: Node) -> Iterator[Strip]:
        look = self.look
        rows = [[cell.children[0] for cell in row.children] for row in node.walk() if row.type == "tr"]
        icons = [
            [next((n for n in cell.children if n.type == "image"), None) for cell in row] for row in rows
        ]
        wants = [
            max(
                ICON if icon else self.setter.natural(cell, self.size)
                for cell, icon in zip(cells, column_icons)
            )
            + 4.2
            for cells, column_icons in zip(zip(*rows), zip(*icons))
        ]
        widths = _shared_out(wants, self.width)
        header = None
        for index, (row, row_icons) in enumerate(zip(rows, icons)):
            ground = (
                look["forest"] if not index else look.tint(look["square"], 0.45) if index % 2 == 0 else None
            )
            face, color = None if index else look.bold, look.on(ground or WHITE)
            cells = [
                Scene(ICON, 9, (self._scene(icon).within(ICON / 2, 4.5, ICON, 9),))
                if icon
                else self.setter.block(cell, width - 4, self.size, face, color)
                for cell, icon, width in zip(row, row_icons, widths)
            ]
            height = max(cell.height for cell in cells) + 1.8
            items: list[Shape] = [Patch(rect(Box(0, 0, self.width, height)), ground)]
            items += [
                cell.at(sum(widths[:column]) + 2, (height - cell.height) / 2)
                for column, cell in enumerate(cells)
            ]
            items.append(Patch(line((0, height - 0.1), (self.width, height - 0.1)), None, HAIRLINE, 0.15))
            keep = index < len(rows) - 1 and (len(rows) < 8 or index < 2 or index == len(rows) - 2)
            block = Strip(self._strip(height, *items), 0 if index else 2.8, keep, header=header)
            header = header or block
            yield block


def _example_ground(look: Look) -> str:
    """A template may put any figure in a box or on the bare page, so all are drawn in the inks for paper."""
    inks = look.on_paper, look.soft_on_paper, look.strong("ahead"), look.strong("back")
    return look["cream"] if all(contrast(ink, look["cream"]) >= READABLE for ink in inks) else WHITE


def _shared_out(wants: Sequence[float], width: float) -> list[float]:
    """Narrow columns get what they want, and the wide ones share the rest."""
    if sum(wants) <= width:
        return [want + (width - sum(wants)) * want**2 / sum(other**2 for other in wants) for want in wants]
    fair = width / len(wants)
    spare = width - sum(want for want in wants if want <= fair)
    weight = sum(min(want, 3 * fair) ** 0.6 for want in wants if want > fair)
    return [want if want <= fair else spare * min(want, 3 * fair) ** 0.6 / weight for want in wants]
