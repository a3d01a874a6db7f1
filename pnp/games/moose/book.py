"""What the Moose Mayhem rulebook is filled in with."""

from collections import Counter

from pnp.games.art import Pieces
from pnp.games.book_art import PIECE, Book, before_and_after, cover, cover_height, cover_ribbon, parts
from pnp.games.jumps import follow
from pnp.games.moose import deck as cards
from pnp.games.moose.art import scenery
from pnp.games.moose.art.board import draw_space
from pnp.games.moose.art.card_frames import rule_line
from pnp.games.moose.art.cards import CardPress
from pnp.games.moose.art.landscape import crossing_names
from pnp.games.moose.art.moose import POSES, crossing_sign, moose
from pnp.games.moose.art.pieces import pawn
from pnp.games.moose.art.symbols import effect_symbol
from pnp.games.moose.board import SEASONS, MooseBoard
from pnp.games.moose.deck import Deck
from pnp.games.moose.examples import Played, find_examples, opening_roll
from pnp.games.moose.rules import SPAR_PRIZE
from pnp.playtest.table import Table
from pnp.prose import counted
from pnp.scene.geometry import Box, moved
from pnp.scene.look import Look, TextStyle
from pnp.scene.outlines import drawn, oval
from pnp.scene.shapes import Scene, Shape, group

TITLES_A_ROW = 12


def book(
    board: MooseBoard,
    deck: Deck,
    press: CardPress,
    picture: Scene,
    pieces: Pieces,
    box: Table,
    area: Box,
    facts: list[tuple[str, str]],
) -> Book:
    look, examples = press.look, find_examples(board)
    one_of_each = {card.type: card for card in reversed(deck.cards)}
    entries = [
        ([press.frames.back, *map(press.face, one_of_each.values())], counted(deck.size, "card")),
        ([pawn(look, seat, 20) for seat in range(min(3, box.players))], counted(box.players, "pawn")),
        (pieces.die[2:4], f"{pieces.dice} moose dice"),
    ]
    figures = {
        "cover": _cover(board, look, area, facts),
        "parts": parts(look, picture, entries, pieces),
        "poses": _poses(board, look),
    }
    figures |= {kind: _figure(board, look, played) for kind, played in examples.items()}
    values: dict[str, object] = {
        "crossings": [{"space": space, "name": name} for space, name in crossing_names(board).items()],
        "fast_tracks": [[start, end] for start, end in sorted(board.leads.items()) if end > start],
        "go_backs": [[start, end] for start, end in sorted(board.leads.items()) if end < start],
        "seasons": dict(zip(SEASONS, board.season_starts)),
        "dice": list(board.dice),
        "opening": opening_roll(board),
        "spar_prize": SPAR_PRIZE,
        "cards": deck.size,
        "meals": sum(card.count for card in deck.cards if card.type == cards.MEAL),
        "effects": {effect: deck.count(effect) for effect in cards.EFFECTS},
        "glossary": _glossary(deck, press, figures),
        "examples": {
            kind: examples[kind].words if kind in examples else ""
            for kind in ("crossing", "shortcut", "spar")
        },
    }
    return Book(values, figures)


def _glossary(deck: Deck, press: CardPress, figures: dict[str, Scene]) -> list[dict[str, object]]:
    """A row for each rule, with all the cards that have it. Each row's symbol is added to the figures."""
    look = press.look
    titles: dict[tuple[str, str, int], Counter[str]] = {}
    for card in deck.cards:
        title = " ".join(press.title(card).split())
        titles.setdefault((card.type, card.effect, card.spaces), Counter())[title] += card.count
    rows: list[dict[str, object]] = []
    for kind, effect, spaces in sorted(
        titles, key=lambda key: (key[0], cards.EFFECTS.index(key[1]), -key[2])
    ):
        symbol = f"symbol{len(rows)}"
        figures[symbol] = look.picture("✏") if effect == cards.BLANK else effect_symbol(look, effect, spaces)
        named = [{"title": title, "count": count} for title, count in titles[kind, effect, spaces].items()]
        row = {
            "type": kind,
            "effect": effect,
            "rule": rule_line(look.theme.wording, effect, spaces),
            "symbol": symbol,
        }
        rows += [
            {**row, "cards": named[first : first + TITLES_A_ROW]}
            for first in range(0, len(named), TITLES_A_ROW)
        ]
    return rows


def _figure(board: MooseBoard, look: Look, played: Played) -> Scene:
    def space(number: int, box: Box) -> tuple[Shape, Shape]:
        return draw_space(board, look, number, *box.centre, box.width * 0.48)

    seat, _, left, stop, _ = played.event
    assert stop is not None
    faces = {index: pawn(look, index, PIECE) for index in (0, 1)}
    return before_and_after(
        look, space, faces, [(seat, [left, *follow(board.leads, stop)])], played.bystanders
    )


def _poses(board: MooseBoard, look: Look) -> Scene:
    items: list[Shape] = []
    for index, (pose, value) in enumerate(zip(POSES, board.dice)):
        x = 14 + 28.4 * index
        items += [
            moose(look, index).within(x, 10, 24, 20),
            *look.label(f"{pose.name}: {value}", x, 23.5, TextStyle(look.bold, 11)),
        ]
    return Scene(170, 26, tuple(items))


def _cover(board: MooseBoard, look: Look, area: Box, facts: list[tuple[str, str]]) -> Scene:
    height = cover_height(area)
    horizon = height - 108
    items: list[Shape] = [group(scenery.mountains(look, 220, horizon / 0.78), moved(0, 0, 0.78))]
    for step, season in enumerate(reversed(SEASONS)):
        y, sway = horizon + 17 * step, 9 if step % 2 else -9
        land = drawn(f"M-5,{y} C50,{y + sway} 120,{y - sway} 175,{y} L175,{height + 5} L-5,{height + 5} Z")
        items.append(look.shape(land, look[f"{season}_land"]))
        items += [
            scenery.grove(look, season, 3, step + side).within(x, y + 1, 24 + 4 * step)
            for side, x in enumerate((17, 153))
        ]
    items += [
        scenery.pond(look, "spring").within(140, height - 39, 42),
        look.shape(oval(80, height - 41, 40, 4), look.shade(look["spring_land"], 0.15), 0)._replace(
            stroke=None
        ),
        look.panel(Box(20.6, height - 62, 2.8, 27), look["wood"], 0.5, 0.5),
        crossing_sign(look).within(22, height - 66, 29),
        moose(look).within(89, height - 94, 116),
        *look.headline("MOOSE", 85, 25, size=96, within=140),
        *look.headline("MAYHEM", 85, 54, size=96, within=140),
        *cover_ribbon(look, board.name, 77),
    ]
    return cover(look, area, items, facts)
