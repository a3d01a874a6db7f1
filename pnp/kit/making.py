"""Boards and decks made to order."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pnp.cards.deck import MOST_CARDS, Deck
from pnp.findings import OptionError, Place
from pnp.games.game import Wish
from pnp.games.registry import card_rules, game_called
from pnp.kit.inputs import Wanted, for_games
from pnp.kit.sources import Source
from pnp.kit.workshop import Workshop
from pnp.language.catalogue import catalogue
from pnp.options import choice, whole_number
from pnp.playtest.search import search
from pnp.prose import counted
from pnp.track.board import Board

SHORTEST_GAME, LONGEST_GAME = 0.1, 100_000  # minutes
USUAL_DECK, USUAL_MOOD = 54, "standard"


def board_to_order(
    workshop: Workshop,
    name: str,
    minutes: float,
    decks: Sequence[Source],
    variants: Iterable[str],
    seed: int,
    size: object = None,
    layout: str | None = None,
) -> tuple[Board, str]:
    """The board, and how long it was found to take, in words."""
    if not SHORTEST_GAME <= minutes <= LONGEST_GAME:
        raise OptionError(f"--minutes must be a number from {SHORTEST_GAME} to {LONGEST_GAME:,}")
    game, words = game_called(name), catalogue()
    inputs, (usual,) = for_games(workshop, Wanted([name], (), decks), printing=False)
    deck, table = inputs.deck, workshop.table(usual, variants)
    if layout and not game.layouts:
        raise OptionError(f"--layout is not for {game.title}")
    wish = Wish(
        table, "" if size is None else str(size), choice("layout", layout, game.layouts) if layout else ""
    )
    title = words(f"{name}.invented", minutes=f"{minutes:g}")

    def invent(level: float, parent: Board | None, chance: random.Random) -> Board | None:
        board = workshop.at_the_table(game.invent(wish, level, parent, chance))
        return None if game.check(board) else replace(board, name=title, place=Place(title))

    with workshop.watcher.progress("Searching") as advance:
        found = search(invent, lambda board: game.match(board, deck, table), minutes, seed, advance)
    match, games = game.match(found.board, deck, table), counted(found.games, "simulated game")
    return (
        found.board,
        f"It takes {found.minutes:.1f} minutes for {match}: the mean of {games}, at {match.pace(words)}.",
    )


def deck_to_order(size: int, blanks: int | None, mood: str, seed: int) -> Deck:
    size = whole_number("cards", size, 1, MOST_CARDS)
    blanks = size // 9 if blanks is None else whole_number("blanks", blanks, 0, MOST_CARDS)
    if blanks > size:
        raise OptionError(f"--cards counts the blanks too, so it must be at least {blanks}")
    return card_rules().invent(size, blanks, choice("mood", mood, card_rules().moods), random.Random(seed))
