"""The options that several commands share."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from pnp.cli.console import say
from pnp.cli.settings import stored_options
from pnp.games.catalog import GAMES
from pnp.options import Options
from pnp.playtest.table import VARIANTS

Command = Callable[..., Any]
GAME = click.Choice(GAMES, case_sensitive=False)

# Each option's placeholder, or None for a flag, and its help. `pnp.options` parses them all.
_OPTIONS = {
    "paper": ("SIZE", "a4, letter, a3, a5, legal, tabloid or WxH.  [default: by region]"),
    "margin": ("LENGTH", "No ink nearer the paper's edge.  [default: 6.35mm]"),
    "theme": ("THEME", "color, low-ink or a theme file.  [default: color]"),
    "font": ("FILE", "A fallback font for other scripts. Repeatable."),
    "templates": ("DIR", "A folder whose templates replace the shipped ones."),
    "card_size": ("SIZE", "poker, bridge, mini, tarot or WxH.  [default: poker]"),
    "bleed": ("LENGTH", "Borderless cards, their colour running this far past the cut."),
    "backs": ("HOW", "none, long-edge, short-edge or fold.  [default: none]"),
    "back_offset": ("X,Y", "Move the backs right and down, as pnp calibrate measures."),
    "blanks": ("N", "Add N blank Make Your Own Mayhem cards."),
    "board_size": ("WIDTH", "The board's width, or fit for one sheet."),
    "poster": (None, "The board on one page as large as itself."),
    "booklet": (None, "The rulebook two pages to a side, for folding."),
    "dpi": ("N", "Dots per inch of PNG output.  [default: 300]"),
    "players": ("N", "2 to 6.  [default: pieces for 6, times for 4]"),
    "elephants": ("N", "2 to 7 each.  [default: pieces for 7, times for 3]"),
    "mice": ("N", "4 to 8.  [default: pieces for 8, times for 4]"),
    "seconds_per_turn": ("S", "The pace that playing times assume.  [default: 20]"),
    "column": ("FIELD=HEADER", "Say which column holds a field, as in title=Wort. Repeatable."),
    "sheet": ("NAME", "The worksheet to read."),
    "encoding": ("NAME", "The encoding of a file that is not Unicode, such as cp1250."),
}
READING = ("column", "sheet", "encoding")
PAGE = ("paper", "margin", "theme", "font", "templates", "dpi")
CARDS = ("card_size", "bleed", "backs", "back_offset", "blanks")
BOARD = ("board_size", "poster")
TABLE = ("players", "elephants", "mice", "seconds_per_turn")
EVERYTHING = tuple(_OPTIONS)


def with_options(*names: str) -> Callable[[Command], Command]:
    """Add these options, and hand the command one `options`: the command line laid over pnp.toml."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def run(**arguments: Any) -> Any:
            given = {name: arguments.pop(name) for name in names}
            return command(options=stored_options().updated(given), **arguments)

        for name in reversed(names):
            flag, (placeholder, text) = "--" + name.replace("_", "-"), _OPTIONS[name]
            if placeholder is None:
                click.option(f"{flag}/--no-{name}", default=None, help=text)(run)
            else:
                click.option(flag, metavar=placeholder, multiple=name in ("font", "column"), help=text)(run)
        return run

    return decorate


def out_file(text: str = "The file to write: .pdf, .svg or .png.") -> Callable[[Command], Command]:
    return click.option(
        "-o", "--out", required=True, type=click.Path(path_type=Path), metavar="FILE", help=text
    )


out_folder = click.option(
    "-o",
    "--out",
    default="out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    show_default=True,
    help="The folder to write in.",
)
boards_option = click.option(
    "--board", "boards", multiple=True, metavar="BOARD", help="A board file, or a shipped board's name."
)
decks_option = click.option(
    "--deck",
    "decks",
    multiple=True,
    metavar="DECK",
    help="A deck file or name; several are merged.  [default: standard]",
)
force_option = click.option("--force", is_flag=True, help="Replace FILE if it exists.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
seed_option = click.option(
    "--seed", type=int, default=0, metavar="N", help="The same seed gives the same result.  [default: 0]"
)
variants_option = click.option(
    "--variant",
    "variants",
    multiple=True,
    type=click.Choice(VARIANTS, case_sensitive=False),
    callback=lambda _context, _option, given: tuple(sorted(set(given))),
    help="A Moose variant. Repeatable.",
)


def example(*lines: str) -> str:
    return "\b\nExample:\n" + "\n".join(f"  pnp {line}" for line in lines)


def announce_paper(options: Options) -> None:
    if options.paper is None:
        say(
            f"Paper: {options.stock.name}, going by this computer's region. --paper chooses another.",
            err=True,
        )
