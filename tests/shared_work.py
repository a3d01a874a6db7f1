"""Work that hundreds of tests would each do again is done once in each process.

Only what depends on nothing but its arguments is shared, and only when they are alike in all that it reads, so each
test gets what it would have got alone. `pytest --share-nothing` shows that.
"""

import os
import threading
from copy import copy
from functools import lru_cache
from itertools import tee

from markdown_it import MarkdownIt
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.ttfonts import TTFontFile

from pnp import shipped
from pnp.cards.draw import pictures
from pnp.cards.read import headers
from pnp.files import text, typed
from pnp.files.tables import table
from pnp.games.jungle.book import extreme
from pnp.games.moose.checks import deck as deck_checks
from pnp.games.moose.rules.deck import pile_of
from pnp.games.registry import GAMES
from pnp.illustration import drawings
from pnp.illustration.theme_art import reading as theme_art
from pnp.inputs import job
from pnp.kit import board_size
from pnp.playtest.match import TURN_CAP
from pnp.playtest.timing import DAYS
from pnp.press.board import tiles
from pnp.rulebook.prose_lines import Setter
from pnp.text import line_breaks
from pnp.text.lettering import Typeface
from pnp.theme.memory import remembered
from pnp.track.match import BoardMatch

PURE = [  # functions whose arguments are their key as they stand, and how many results to keep
    (typed, "key", 50_000),
    (typed, "is_number", 50_000),
    (headers, "header_key", 50_000),
    (text, "encoding_of", 100),
    (line_breaks, "places", 20_000),
    (Typeface, "fit", 20_000),
    (pictures, "NamedThings", 32),
    (pictures, "Settings", 32),
    (extreme, "find_examples", 100),
    (board_size, "words_on", 32),
    # The same drawings go into nearly every PDF, and a third of its time goes on spelling and compressing them.
    (pdfdoc, "pdfdocEnc", 20_000),
    (pdfdoc.PDFZCompress, "encode", 10_000),
]


def share(patch):
    def keep(owner, name, key_of):
        patch.setattr(owner, name, once(getattr(owner, name), key_of))

    for owner, name, most in PURE:
        patch.setattr(owner, name, lru_cache(most)(getattr(owner, name)))
    keep(shipped, "files", lambda kind: (kind, *shipped.ROOTS))
    keep(table, "_likeliest_separator", lambda typed_text, known: (typed_text, frozenset(known)))
    keep(theme_art, "_OnDemand", lambda reading: paints(reading.look))
    keep(drawings, "_drawn", lambda look, *drawing: paints(look) and (paints(look), *drawing))
    keep(deck_checks, "_mean_loss", lambda deck, board: (board, *(card.kind for card in pile_of(deck))))
    keep(tiles, "between_words", lambda even, words, scale: (even, scale, *words))
    keep(MarkdownIt, "parse", lambda _, markdown: markdown)  # the rulebook's is the only parser
    keep(TTFontFile, "makeSubset", lambda font, codes: (font, *codes))
    keep(job, "load_look", shipped_look)
    for game in map(type, GAMES.values()):
        patch.setattr(game, "check", checked_once(game.check))
        patch.setattr(game, "draw_board", drawn_once(game.draw_board))
        patch.setattr(game, "draw_compact_board", drawn_once(game.draw_compact_board))
    for match in BoardMatch.__subclasses__():
        patch.setattr(match, "games", timed_once(match.games))
    patch.setattr(Setter, "_words", set_once(Setter._words))
    patch.setattr(Setter, "lines", set_once(Setter.lines, copy))


def once(work, key_of):
    """A key holds all that the work depends on. Work whose key is None is done anew."""
    done = {}

    def recall(*given):
        if (key := key_of(*given)) is None:
            return work(*given)
        if key not in done:
            done[key] = work(*given)
        return done[key]

    return recall


def shipped_look(source, options, words, world):
    """A look is immutable, and keeps what was drawn in it."""
    is_shipped = isinstance(source, str) and source in shipped.names("themes") and not os.path.exists(source)
    if not is_shipped or options.font or options.wording or words.file:
        return None
    return source, words, options.card_size, options.printed_bleed, options.least_rule


def paints(look):
    """All that a shipped drawing takes from a look. A user's drawings are never shared."""
    theme = look.theme
    if theme.art and not theme.has_shipped_art:
        return None
    return look.line_art, *theme.colors.items(), *(folder.place for folder in theme.art)


def is_plain(board):
    """Its `repr` then says all about it, down to the lines that it was read from."""
    return not board.labels and not board.picture.file


def checked_once(check):
    """Only that a board has no faults is kept, since a finding's mend is for the very board that was checked."""
    faultless = set()

    def findings(game, board):
        if (said := repr(board)) in faultless:
            return []
        found = check(game, board)
        if not found and is_plain(board):
            faultless.add(said)
        return found

    return findings


def drawn_once(draw):
    """Only a compact board is given `rooms`."""
    kept = remembered(32)(lambda look, game, board, _, *rooms: draw(game, board, look, *rooms))

    def recall(game, board, look, *rooms):
        if not is_plain(board):
            return draw(game, board, look, *rooms)
        return kept(look, game, board, repr(board), *map(tuple, rooms))

    return recall


def set_once(work, own=lambda each: each):
    """A paragraph's words or lines. Each caller needs its `own` scenes, or a PDF would store them differently."""
    kept = remembered(1)(lambda look: {})

    def recall(setter, node, *how, **more):
        tokens = [] if isinstance(node, str) else node.to_tokens()
        inline = [(each.type, each.content, each.attrGet("src")) for t in tokens for each in t.children or ()]
        key, known = (tuple(inline) or node, *how, *more.items()), kept(setter.look)
        if key not in known:
            known[key] = work(setter, node, *how, **more)
        return list(map(own, known[key]))

    return recall


def timed_once(games):
    """The games that give a board its playing time. Those of a playtest or a search are played anew."""
    played, lock = {}, threading.Lock()  # a studio's threads may time one board together

    def replay(match):
        key = match.board, repr(match.table), getattr(match, "deck", None)
        with lock:
            if key not in played:
                (played[key],) = tee(games(match, 0, 0, cap=DAYS), 1)
            outcomes = copy(played[key])
        while True:
            with lock:
                outcome = next(outcomes)
            yield outcome

    def play(match, seed, stream, tally=None, cap=TURN_CAP):
        is_timed = (seed, stream, tally, cap) == (0, 0, None, DAYS)
        return replay(match) if is_timed else games(match, seed, stream, tally, cap)

    return play
