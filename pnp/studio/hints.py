"""Hints for someone who has the page's controls, and no command line."""

import re

from pnp.games.registry import GAMES
from pnp.options import flag_of

_CLAUSE = re.compile(r"; (?:or )?(?:else,? )?|, or ")
_FLAG = re.compile(r"(?<!\S)--[a-z]")
_BY_CONTROLS = {
    r"use a larger --card-size": "choose a larger card size",
    r"use --board-size (\d+) or more": r"choose a board size of \1 mm or more",
    r"use a smaller --board-size": "choose a smaller board size",
    r"--board-size (\d+) would fit": r"a board size of \1 mm would fit",
    r"--paper (\d+)x(\d+) would hold it": r"paper of \1 x \2 mm would hold it",
    r"use a smaller --card-thickness": "choose a smaller card thickness",
    r"--sets (\d+) is the most": r"\1 is the most",
    r"--margin ([\d.]+) is the most": r"\1 mm is the most",
    r"shuffle them into the usual deck, with --deck \S+;": "tick the usual deck too, to shuffle them into it;",
    r"for the smallest change: pnp tune .*": "its editor can find a quicker board",
    # The page has no control for fonts. It reads the settings, but no font that they name outside the folder.
    r'add a font that has it, such as --font "([^"]*?([^"/\\]+))"': (
        r"copy \1 into this folder, and add the line font = ['\2'] to pnp.toml"
    ),
    r"add a font that has it with --font FILE": (
        "copy a font that has it into this folder, and add the line font = ['FILE'] to pnp.toml"
    ),
    r"name a DECK, .* --blanks N": "choose a deck, or some blank cards",
}


def by_controls(words: str) -> str:
    """With each flag that the page has a control for said as that control."""
    for pattern, said in _BY_CONTROLS.items():
        words = re.sub(pattern, said, words)
    for count in (count for game in GAMES.values() for count in game.counts if count.each):
        words = re.sub(rf"with {flag_of(count.name)} (\d+)", rf"with {count.name} set to \1", words)
    return words


def without_flags(hint: str) -> str:
    """Advice that needs a command line is left out."""
    hint = by_controls(hint)
    if not _FLAG.search(hint):
        return hint
    return "; ".join(clause for clause in _CLAUSE.split(hint) if not _FLAG.search(clause))
