"""Running text with bold and italic words, broken into lines."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode as Node

from pnp.rulebook.templates import Unprintable
from pnp.scene import shaping
from pnp.scene.geometry import PT
from pnp.scene.lettering import WORD, Typeface
from pnp.scene.look import Look
from pnp.scene.shapes import Scene, Shape
from pnp.scene.text_checks import MISSING_GLYPH

LEADING = 1.3


class Word(NamedTuple):
    text: str
    face: Typeface
    spaced: bool  # from the word before
    breakable: bool  # before it

    @property
    def ems(self) -> float:
        return self.face.width(self.text) + self.spaced * self.face.space


class Setter:
    def __init__(self, look: Look) -> None:
        self.look = look

    def _spans(self, node: Node | str, face: Typeface) -> Iterator[tuple[str, Typeface]]:
        if isinstance(node, str):
            yield node, face.suited_to(node)
            return
        for child in node.children:
            if child.type in ("softbreak", "hardbreak"):
                yield " ", face
            elif child.type == "code_inline":
                yield child.content, self.look.bold
            elif child.type in ("text", "text_special"):
                yield child.content, face
            elif child.type != "image":
                yield from self._spans(
                    child, {"strong": self.look.bold, "em": self.look.italic}.get(child.type, face)
                )

    def plain(self, node: Node | str) -> str:
        return "".join(text for text, _ in self._spans(node, self.look.body))

    def _words(self, node: Node | str, face: Typeface | None) -> list[Word]:
        words, spaced = [], False
        for span_face, spans in groupby(self._spans(node, face or self.look.body), lambda span: span[1]):
            text, end = "".join(part for part, _ in spans), 0
            if (missing := span_face.missing(text)) or shaping.is_needed(text) > shaping.is_installed():
                hint = "add a font with --font FILE, and for a right-to-left script the rtl extra"
                raise Unprintable(
                    missing[:1] or text, f"{missing or text} cannot be printed", hint, MISSING_GLYPH
                )
            for match in WORD.finditer(text):
                spaced = spaced or match.start() > end
                words.append(Word(match[0], span_face, spaced, spaced or end > 0))
                spaced, end = False, match.end()
            spaced = spaced or end < len(text)
        return words

    def natural(self, node: Node, size: float) -> float:
        """How wide the text would be on one line, allowing for bold."""
        return sum(word.ems for word in self._words(node, self.look.bold)) * size * PT

    def lines(
        self,
        node: Node | str,
        width: float,
        size: float,
        face: Typeface | None = None,
        color: str | None = None,
    ) -> list[Scene]:
        clumps: list[list[Word]] = []
        for word in self._words(node, face):
            if word.breakable or not clumps:
                clumps.append([])
            clumps[-1].append(word)
        rows: list[list[Word]] = []
        used = 0.0
        for clump in clumps:
            used += sum(word.ems for word in clump)
            if not rows or used * size * PT > width:
                rows.append([clump[0]._replace(spaced=False), *clump[1:]])
                used = sum(word.ems for word in rows[-1])
            else:
                rows[-1] += clump
        return [self._line(row, width, size, color or self.look.ink) for row in rows]

    def _line(self, words: list[Word], width: float, size: float, color: str) -> Scene:
        height, baseline = size * PT * LEADING, size * PT * 1.02
        size = min(
            size, width / PT / (sum(word.ems for word in words) or 1)
        )  # one word may be wider than its column
        x = 0.0
        items: list[Shape] = []
        for face, same in groupby(words, lambda word: word.face):
            run = list(same)
            items += face.line(
                "".join(" " * word.spaced + word.text for word in run), x, baseline, size, color, rtl=False
            )
            x += sum(word.ems for word in run) * size * PT
        return Scene(width, height, tuple(items))

    def block(
        self,
        node: Node | str,
        width: float,
        size: float,
        face: Typeface | None = None,
        color: str | None = None,
    ) -> Scene:
        lines = self.lines(node, width, size, face, color)
        step = size * PT * LEADING
        return Scene(
            width, step * len(lines), tuple(line.at(0, index * step) for index, line in enumerate(lines))
        )
