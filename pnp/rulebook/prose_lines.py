"""Running text with bold and italic words, broken into lines."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode as Node

from pnp.rulebook.templates import Unprintable
from pnp.scene import shaping
from pnp.scene.geometry import PT
from pnp.scene.hyphens import AT_ALL_HYPHENS, at_line_end, unbroken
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
    is_cut: bool = False  # the rest of the word follows

    @property
    def ems(self) -> float:
        return self.face.width(self.text) + self.spaced * self.face.space

    @property
    def at_line_end(self) -> "Word":
        return self._replace(text=at_line_end(self.text)) if self.is_cut else self

    def parts(self) -> list["Word"]:
        first, *rest = AT_ALL_HYPHENS.split(self.text)
        parts = [self._replace(text=first), *(Word(text, self.face, False, True) for text in rest)]
        return [*(part._replace(is_cut=True) for part in parts[:-1]), parts[-1]]


def _clumps(words: Iterable[Word]) -> list[list[Word]]:
    """The words in runs that no line break may part."""
    clumps: list[list[Word]] = []
    for word in words:
        if word.breakable or not clumps:
            clumps.append([])
        clumps[-1].append(word)
    return clumps


def _narrow_clumps(words: Iterable[Word], limit: float) -> Iterator[list[Word]]:
    """One that is wider than `limit` ems is cut at its hyphens."""
    for clump in _clumps(words):
        if sum(word.face.width(word.text) for word in clump) > limit:
            yield from _clumps(part for word in clump for part in word.parts())
        else:
            yield clump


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
        rows: list[list[Word]] = []
        used = 0.0
        for clump in _narrow_clumps(self._words(node, face), width / size / PT):
            used += sum(word.ems for word in clump)
            hyphen = clump[-1].at_line_end.ems - clump[-1].ems if clump[-1].is_cut else 0
            if not rows or (used + hyphen) * size * PT > width:
                rows.append([clump[0]._replace(spaced=False), *clump[1:]])
                used = sum(word.ems for word in rows[-1])
            else:
                rows[-1] += clump
        return [
            self._line([*row[:-1], row[-1].at_line_end], width, size, color or self.look.on_paper)
            for row in rows
        ]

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
                unbroken("".join(" " * word.spaced + word.text for word in run)),
                x,
                baseline,
                size,
                color,
                rtl=False,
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
