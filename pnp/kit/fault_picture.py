"""Boards and cards, printable or not, with their findings marked on them by number."""

from collections.abc import Sequence

from pnp.findings import Finding, squares_of
from pnp.games.art import BoardArt
from pnp.games.moose.art.cards import CardPress
from pnp.games.moose.columns import SPELLINGS
from pnp.games.moose.deck import Card, Deck
from pnp.scene.colors import WHITE
from pnp.scene.geometry import PT, Box
from pnp.scene.lettering import LEFT
from pnp.scene.look import Look, TextStyle
from pnp.scene.outlines import line, oval, rect
from pnp.scene.shapes import Patch, Scene, Shape, group

COLORS = {"error": "#d0021b", "warning": "#a35f00"}
MOST_LISTED, MOST_CARDS, CARDS_A_ROW = 30, 60, 5
_UNDRAWN = (
    "wrong-direction",
    "duplicate-jump",
    "jump-on-finish",
    "crossing-on-jump",
)  # the board leaves these out


def _badge(look: Look, number: int, finding: Finding, x: float, y: float, radius: float) -> list[Shape]:
    disc = Patch(oval(x, y, radius), COLORS[finding.severity], WHITE, radius / 6)
    return [
        disc,
        *look.label(str(number), x, y, TextStyle(look.title, radius * 1.3 / PT, WHITE), within=radius * 1.6),
    ]


def _printable(look: Look, text: str) -> str:
    missing = look.body.missing(text)
    return "".join("?" if character in missing else character for character in text)


def marked_board(art: BoardArt, findings: Sequence[Finding], look: Look) -> Scene:
    radius = art.space * 0.5
    items: list[Shape] = [art.scene.at(0, 0)]
    for number, finding in enumerate(findings, 1):
        color = COLORS[finding.severity]
        spots = [art.spots[square] for square in squares_of(finding) if square in art.spots]
        marks: list[Shape] = []
        if finding.code in _UNDRAWN and len(spots) == 2:
            marks += [Patch(line(*spots), None, WHITE, 3), Patch(line(*spots), None, color, 1.6, (3, 3))]
        for x, y in spots:
            ring = rect(Box(x, y, 0, 0).inset(-radius * 1.04), radius * 0.3)
            marks += [Patch(ring, None, WHITE, 3.2), Patch(ring, None, color, 2)]
            marks += _badge(look, number, finding, x + radius * 0.9, y - radius * 0.9, radius * 0.34)
        items.append(group(marks, tag=f"fault {number}"))
    return Scene(art.scene.width, art.scene.height, tuple(items))


def with_legend(scene: Scene, findings: Sequence[Finding], look: Look) -> Scene:
    items, y = list(scene.items), scene.height + 4
    for number, finding in enumerate(findings[:MOST_LISTED], 1):
        text = f"{finding.code}, line {finding.line}: {finding.message[:500]}\nHint: {finding.hint[:300]}"
        if block := look.body.fit(_printable(look, text), scene.width - 22, 60, 15):
            items += [*_badge(look, number, finding, 9, y + 5, 4.5), *block.draw(17, y + 1.5, look.ink, LEFT)]
            y += block.height + 5
    if not 0 < len(findings) <= MOST_LISTED:
        note = (
            f"And {len(findings) - MOST_LISTED} more: see pnp validate."
            if findings
            else "No faults were found."
        )
        items += look.label(note, 5, y + 4, TextStyle(look.bold, 15), align=LEFT)
        y += 12
    return Scene(scene.width, y, tuple(items))


def marked_cards(deck: Deck, findings: Sequence[Finding], press: CardPress) -> Scene:
    """One of each card. A row that could not be read stands in its place as a card that says why."""
    look, width, height = press.look, press.frames.width, press.frames.height
    by_line: dict[int | None, list[tuple[int, Finding]]] = {}
    for number, finding in enumerate(findings, 1):
        by_line.setdefault(finding.line, []).append((number, finding))
    entries: list[tuple[int, Card | None, list[tuple[int, Finding]]]] = []
    for card in deck.cards:
        lines = {card.place(field).line for field in (SPELLINGS if by_line else ("title",))}
        entries.append(
            (min(n or 0 for n in lines), card, [mark for n in lines for mark in by_line.pop(n, ())])
        )
    unread = ((n, [mark for mark in marks if mark[1].severity == "error"]) for n, marks in by_line.items())
    entries += [(n or 0, None, marks) for n, marks in unread if marks and n != deck.place.line]
    shown = sorted(sorted(entries, key=lambda entry: not entry[2])[:MOST_CARDS], key=lambda entry: entry[0])

    items: list[Shape] = []
    for index, (_, face, marks) in enumerate(shown):
        box = Box(
            2 + index % CARDS_A_ROW * (width + 2), 2 + index // CARDS_A_ROW * (height + 7), width, height
        )
        if face:
            items.append(group([press.face(face).at(box.x, box.y)], clip=rect(box, 3)))
            items += look.label(f"× {face.count}", box.centre[0], box.bottom + 2, TextStyle(look.body, 11))
        else:
            reason = f"Line {marks[0][1].line}: {marks[0][1].message[:200]}"
            items += look.paragraph(_printable(look, reason), box.inset(8), TextStyle(look.body, 12))
        if marks:
            items.append(
                group([Patch(rect(box.inset(1), 4), None, COLORS[marks[0][1].severity], 1.6)], tag="fault")
            )
            items += _badge(look, *marks[0], box.right - 4, box.y + 4, 5)
    bottom = 2 + -(-len(shown) // CARDS_A_ROW) * (height + 7)
    if len(entries) > len(shown):
        items += look.label(
            f"And {len(entries) - len(shown):,} more.", 5, bottom + 2, TextStyle(look.bold, 15), align=LEFT
        )
        bottom += 8
    return Scene(2 + CARDS_A_ROW * (width + 2), bottom, tuple(items))
