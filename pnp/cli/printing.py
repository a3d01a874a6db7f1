"""The commands that print."""

import glob
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli import flags
from pnp.cli.console import progress, say, show_findings, show_written
from pnp.cli.flags import BOARD, CARDS, EVERYTHING, GAME, PAGE, READING, TABLE, example, with_options
from pnp.export.formats import check_suffix, exported
from pnp.files.output import write_all
from pnp.kit.inputs import Inputs, for_games
from pnp.options import CARD_SIZES, Options
from pnp.prose import counted, listed
from pnp.scene.shapes import Scene

if TYPE_CHECKING:
    from pnp.kit.parts import Parts


def _parts(
    games: Sequence[str], boards: Sequence[str], decks: Sequence[str], options: Options
) -> list["Parts"]:
    from pnp.kit.parts import Parts

    inputs, chosen, warnings = for_games(games, boards, decks, options)
    show_findings(warnings)
    return [Parts(board, inputs) for board in chosen]


def write_pages(
    pages: Sequence[Scene], out: Path, title: str, options: Options, sources: Sequence[Path] = ()
) -> None:
    flags.announce_paper(options)
    with progress("Drawing") as advance:
        files = exported(pages, out, title, options.dpi, advance)
    write_all(files, sources)
    show_written(dict.fromkeys(files, len(pages) if len(files) < len(pages) else None))
    numbered = (
        out.parent.glob(f"{glob.escape(out.stem)}-[0-9][0-9]*{out.suffix}")
        if out.suffix.lower() != ".pdf"
        else ()
    )
    if older := sorted(path.name for path in numbered if path not in files):
        say(f"Not part of this run, and left as they were: {listed(older, most=6)}", err=True)


@click.command(epilog=example("build", "build moose --deck standard --deck snow-day --paper letter"))
@click.argument("games", nargs=-1, type=GAME, metavar="[GAME]...")
@flags.boards_option
@flags.decks_option
@flags.out_folder
@with_options(*EVERYTHING)
def build(
    games: tuple[str, ...], boards: tuple[str, ...], decks: tuple[str, ...], out: Path, options: Options
) -> None:
    """Check the files, then write a whole kit for each GAME (moose, jungle).

    With no GAME: the game of the files given, or else both.
    """
    from pnp.kit.whole import kit_files

    files: dict[Path, tuple[bytes, int]] = {}
    kits = _parts(games, boards, decks, options)
    flags.announce_paper(options)
    for parts in kits:
        show_findings(parts.size_warnings() + parts.time_warnings())
        with progress(parts.title) as advance:
            files |= kit_files(parts, out / parts.board.game, advance)
    write_all({path: data for path, (data, _) in files.items()}, kits[0].inputs.paths)
    show_written({path: pages for path, (_, pages) in files.items()})
    say("Open kit.pdf: its first page says what to print, cut and glue.")


@click.command(epilog=example("board jungle-classic --board-size fit -o board.pdf"))
@click.argument("source", metavar="BOARD")
@flags.out_file()
@with_options(*PAGE, *BOARD, *READING)
def board(source: str, out: Path, options: Options) -> None:
    """Write one board, over the fewest sheets."""
    from pnp.kit.parts import Parts

    check_suffix(out)
    inputs = Inputs((), options)
    inputs.add(source, "board")
    show_findings(inputs.approved())
    parts = Parts(inputs.boards[0], inputs)
    show_findings(parts.size_warnings())
    write_pages(parts.board_pages, out, f"{parts.title}: board", options, inputs.paths)


@click.command(
    epilog=example("cards standard snow-day --backs long-edge -o cards.pdf", "cards --blanks 9 -o blanks.pdf")
)
@click.argument("decks", nargs=-1, metavar="[DECK]...")
@flags.out_file()
@click.option(
    "--only", multiple=True, metavar="TITLE", help="Print just the cards of this title. Repeatable."
)
@with_options(*PAGE, *CARDS, *READING)
def cards(decks: tuple[str, ...], out: Path, only: tuple[str, ...], options: Options) -> None:
    """Write card sheets. Several decks are merged."""
    from pnp.kit.card_sheets import CardSheets
    from pnp.press.sheets import best_grid

    check_suffix(out)
    if not decks and not options.blanks:
        raise click.UsageError("name a DECK, such as standard, or ask for --blanks N")
    best_grid(
        options.stock, options.card_size, options.bleed
    )  # an impossible size is said before any text is fitted to it
    inputs = Inputs((), options)
    for deck in decks:
        inputs.add(deck, "deck")
    show_findings(inputs.approved())
    sheets = CardSheets(inputs, only)
    write_pages(sheets.pages, out, "Moose Mayhem: cards", options, inputs.paths)
    say(
        f"{counted(sum(card.count for card in sheets.cards), 'card')}, {len(sheets.sheets.grid.slots)} to a sheet."
    )


@click.command(epilog=example("pieces jungle --players 3 --elephants 4 -o pieces.pdf"))
@click.argument("game", type=GAME, metavar="GAME")
@flags.boards_option
@flags.out_file()
@with_options(*PAGE, *BOARD, *TABLE, *READING)
def pieces(game: str, boards: tuple[str, ...], out: Path, options: Options) -> None:
    """Write the standing pieces, dice and player aids of GAME (moose, jungle), sized for its board."""
    check_suffix(out)
    (parts,) = _parts([game], boards, (), options)
    write_pages(parts.packed[0], out, f"{parts.title}: pieces", options, parts.inputs.paths)


@click.command(epilog=example("rulebook moose --booklet -o rules.pdf"))
@click.argument("game", type=GAME, metavar="GAME")
@flags.boards_option
@flags.decks_option
@flags.out_file()
@with_options(*PAGE, "booklet", "card_size", "blanks", *TABLE, *READING)
def rulebook(game: str, boards: tuple[str, ...], decks: tuple[str, ...], out: Path, options: Options) -> None:
    """Write the rulebook of GAME (moose, jungle), filled in from its board and deck."""
    check_suffix(out)
    (parts,) = _parts([game], boards, decks, options)
    write_pages(parts.rulebook_pages, out, f"{parts.title}: rulebook", options, parts.inputs.paths)


@click.command(epilog=example("calibrate -o calibrate.pdf"))
@flags.out_file()
@with_options(*PAGE, "backs", "back_offset")
def calibrate(out: Path, options: Options) -> None:
    """Write a two-sided page for measuring a printer's --back-offset."""
    from pnp.press.calibration import calibration_pages

    write_pages(
        calibration_pages(options.look, options.stock, options.back_offset), out, "Calibration", options
    )


@click.command(epilog=example("export moose --to tabletop-simulator"))
@click.argument("game", type=GAME, metavar="GAME")
@click.option(
    "--to",
    "service",
    required=True,
    type=click.Choice(("tabletop-simulator", "game-crafter"), case_sensitive=False),
)
@click.option(
    "--base-url",
    metavar="URL",
    help="Where Tabletop Simulator's images will be hosted.  [default: local files]",
)
@flags.boards_option
@flags.decks_option
@flags.out_folder
@with_options("paper", "theme", "font", "templates", "blanks", *TABLE, *READING)
def export(
    game: str,
    service: str,
    base_url: str | None,
    boards: tuple[str, ...],
    decks: tuple[str, ...],
    out: Path,
    options: Options,
) -> None:
    """Write GAME (moose, jungle) in a service's format, into DIR/GAME/SERVICE."""
    from pnp.kit import services

    printed = service == "game-crafter"
    if printed and base_url:
        raise click.UsageError("--base-url is for tabletop-simulator")
    options = replace(
        options, card_size=CARD_SIZES["poker"], bleed=services.BLEED * printed, board_size=None, booklet=False
    )
    (parts,) = _parts([game], boards, decks, options)
    folder = out / game / service
    with progress("Drawing") as advance:
        files = (
            services.game_crafter(parts, folder, advance)
            if printed
            else services.tabletop_simulator(parts, folder, base_url)
        )
    write_all(files, parts.inputs.paths)
    say(f"Wrote {counted(len(files), 'file')} in {folder}")
    say(
        "parts.csv lists what to upload."
        if printed
        else f"Copy {game}.json and {game}.png into Saves/Saved Objects."
    )
