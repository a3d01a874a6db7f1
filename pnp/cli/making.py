"""The commands that make new boards, decks and themes."""

import math
from dataclasses import replace
from pathlib import Path

import click

from pnp import shipped
from pnp.cli import flags
from pnp.cli.console import progress, say, wrapped
from pnp.cli.flags import GAME, READING, TABLE, example, with_options
from pnp.files.output import refuse_existing, write_all, write_new
from pnp.games import catalog
from pnp.games.moose.deck import MOST_CARDS
from pnp.kit.inputs import for_games
from pnp.options import Options
from pnp.prose import counted

out_option = flags.out_file("The file to write: .yaml, .json, .csv or .tsv.")


@click.group(epilog=example("new board jungle -o mine.yaml"))
def new() -> None:
    """Write a commented board, deck or theme to start from."""


def _start(kind: str, out: Path, force: bool, options: Options) -> None:
    from pnp.kit.making import starter

    write_new(out, starter(kind, out, options.templates), force)
    say(f"Wrote {out}. Edit it, and check it with pnp validate or pnp preview.")


@new.command("board", epilog=example("new board moose -o trail.yaml"))
@click.argument("game", type=GAME, metavar="GAME")
@out_option
@flags.force_option
@with_options("templates")
def new_board(game: str, out: Path, force: bool, options: Options) -> None:
    """Write a starter board for GAME (moose, jungle)."""
    _start(game, out, force, options)


@new.command("deck", epilog=example("new deck -o cards.csv"))
@out_option
@flags.force_option
@with_options("templates")
def new_deck(out: Path, force: bool, options: Options) -> None:
    """Write a starter deck."""
    _start("deck", out, force, options)


@new.command("theme", epilog=example("new theme -o theme.yaml"))
@flags.out_file("The YAML file to write.")
@flags.force_option
def new_theme(out: Path, force: bool) -> None:
    """Write a copy of the color theme to change."""
    write_new(out, shipped.names("themes")["color"].read_bytes(), force)
    say(f"Wrote {out}. Edit it, and use it with --theme.")


@click.group(epilog=example("generate deck --mood wild -o wild.csv"))
def generate() -> None:
    """Make a board or a deck to order."""


@generate.command("board", epilog=example("generate board jungle --minutes 25 --players 3 -o quick.yaml"))
@click.argument("game", type=GAME, metavar="GAME")
@click.option(
    "--minutes",
    required=True,
    type=click.FloatRange(0.1, 100_000),
    metavar="N",
    help="How long a game should take.",
)
@flags.decks_option
@flags.variants_option
@flags.seed_option
@out_option
@flags.force_option
@with_options(*TABLE, *READING)
def generate_board(
    game: str,
    minutes: float,
    decks: tuple[str, ...],
    variants: tuple[str, ...],
    seed: int,
    out: Path,
    force: bool,
    options: Options,
) -> None:
    """Search for a board for GAME (moose, jungle) that takes that long at your table."""
    from pnp.games.writing import board_file, text_suffix
    from pnp.kit.making import board_to_order

    if math.isnan(minutes):
        raise click.UsageError("--minutes must be a number")
    text_suffix(out)
    refuse_existing(out, force)
    inputs = for_games([game], (), decks, options, printing=False)[0]
    table = replace(options.table, variants=variants)
    with progress("Searching") as advance:
        found = board_to_order(game, inputs.deck, table, minutes, seed, advance)
    note = wrapped(
        f"It takes {found.minutes:.1f} minutes for {catalog.match(found.board, inputs.deck, table)}: "
        f"the mean of {counted(found.games, 'simulated game')}, at {catalog.pace(game, table)}."
    )
    write_all({out: board_file(found.board, out, note)}, inputs.paths)
    say(f"Wrote {out}\n{note}")


@generate.command("deck", epilog=example("generate deck --cards 36 --mood gentle -o gentle.csv"))
@click.option(
    "--cards",
    "size",
    type=click.IntRange(1, MOST_CARDS),
    default=54,
    metavar="N",
    help="Cards in all, with the blanks.  [default: 54]",
)
@click.option(
    "--blanks",
    type=click.IntRange(0),
    metavar="N",
    help="How many of them are blank.  [default: one in nine]",
)
@click.option(
    "--mood",
    type=click.Choice(("gentle", "standard", "wild"), case_sensitive=False),
    default="standard",
    show_default=True,
)
@flags.seed_option
@out_option
@flags.force_option
def generate_deck(size: int, blanks: int | None, mood: str, seed: int, out: Path, force: bool) -> None:
    """Deal a new illustrated deck, as a table to go on editing."""
    from pnp.games.moose.invent_deck import invent_deck
    from pnp.games.writing import deck_file

    blanks = size // 9 if blanks is None else blanks
    if blanks > size:
        raise click.UsageError(f"--cards counts the blanks too, so it must be at least {blanks}")
    write_new(out, deck_file(invent_deck(size, blanks, mood, seed), out), force)
    say(f"Wrote {out}: {counted(size, 'card')}, {blanks} of them blank.")
