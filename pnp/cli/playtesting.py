"""The commands that say how a game plays."""

import json
import math
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp import shipped
from pnp.cli import flags
from pnp.cli.console import progress, say, show_findings, show_table, wrapped
from pnp.cli.flags import PAGE, READING, TABLE, example, with_options
from pnp.findings import refusal
from pnp.games import catalog
from pnp.games.moose.board import MooseBoard
from pnp.games.moose.deck import Deck
from pnp.kit.inputs import Inputs, for_games
from pnp.options import Options
from pnp.playtest.table import BOTS
from pnp.prose import counted, playing_time

if TYPE_CHECKING:
    from pnp.playtest.markov import Exact
    from pnp.playtest.simulation import Playtest

BAR, BARS, MOST_EFFECTS = 44, 14, 60


@click.command(epilog=example("analyze jungle-classic --finish bounce"))
@click.argument("source", metavar="BOARD")
@click.option(
    "--finish",
    type=click.Choice(("stay", "bounce", "pass"), case_sensitive=False),
    help="Jungle: what too high a roll does.  [default: stay]",
)
@click.option("--die", type=click.IntRange(1, 100), metavar="N", help="Roll one die of N sides.")
@flags.variants_option
@flags.json_option
@with_options(*READING)
def analyze(
    source: str,
    finish: str | None,
    die: int | None,
    variants: tuple[str, ...],
    as_json: bool,
    options: Options,
) -> None:
    """Exact figures for one piece and dice alone: no cards, spars, pushes or mice."""
    from pnp.games.jungle import match as jungle
    from pnp.games.moose import match as moose
    from pnp.playtest.course import Reach
    from pnp.playtest.markov import Chain

    inputs = Inputs((), options, printing=False)
    inputs.add(source, "board")
    show_findings(inputs.approved())
    (board,) = inputs.boards
    catalog.check_variants(board.game, variants)
    if isinstance(board, MooseBoard):
        if finish not in (None, "pass"):
            raise click.UsageError("--finish is for Jungle boards: a moose needs no exact roll")
        course = moose.course(board, variants, die)
        dice = f"one die of {die} sides" if die else "one moose" if "extended" in variants else "two moose"
        rules = f"one moose on the trail, rolling {dice}, with no cards or spars"
    else:
        course = jungle.course(board, finish or "stay", die)
        rules = f"one piece under the classic rules, with one die of {die or 6} sides and --finish {finish or 'stay'}"
    place = board.place._replace(source="")
    reach = Reach(course)
    if stuck := reach.stuck:
        code = "trap" if course.finish in reach else "finish-unreachable"
        raise refusal(
            code,
            place,
            f"with these dice a piece on {stuck[0]} can never finish",
            "use another --die or --finish",
        )
    chain = Chain(course)
    if chain.mean > 1e150:
        raise refusal(
            "too-large",
            place,
            "a game takes more rolls than can be counted",
            "take out some of the jumps back",
        )
    exact = chain.figures()
    if as_json:
        figures = {key: value for key, value in asdict(exact).items() if key != "chances"}
        say(json.dumps({"format": 1, "rules": rules, **figures}, indent=2))
        return
    say(
        wrapped(
            f"{board.name or source}: exact figures for dice alone, {rules}. pnp simulate plays the full rules."
        )
        + "\n"
    )
    show_table(
        [
            ("Mean rolls", f"{exact.mean:.6f}"),
            ("Standard deviation", f"{exact.sd:.6f}"),
            ("Median", str(exact.median)),
            ("Most likely", str(exact.mode)),
            ("Fewest", str(exact.fewest)),
            ("First of two wins", f"{exact.first_player_wins:.6f}"),
        ]
    )
    _histogram(exact)


def _histogram(exact: "Exact") -> None:
    step = max(1, math.ceil((min(len(exact.chances), exact.mean + 3 * exact.sd) - exact.fewest + 1) / BARS))
    firsts = range(exact.fewest, exact.fewest + BARS * step, step)
    shares = {
        f"{n}–{n + step - 1}" if step > 1 else str(n): sum(exact.chances[n - 1 : n - 1 + step])
        for n in firsts
    }
    shares["more"] = max(0, 1 - sum(shares.values()))
    say("\nRolls to finish:")
    most = max(shares.values())
    show_table(
        [(name, f"{s:.1%}", "█" * round(BAR * s / most)) for name, s in shares.items() if s >= 0.0005],
        right=(0, 1),
    )


@click.command(epilog=example("simulate jungle-classic --players 2 --elephants 2 --games 500"))
@click.argument("source", metavar="BOARD")
@flags.decks_option
@flags.variants_option
@click.option(
    "--bot",
    type=click.Choice(BOTS, case_sensitive=False),
    default="greedy",
    show_default=True,
    help="How Jungle bots choose; Moose has one bot.",
)
@click.option(
    "--games", type=click.IntRange(1, 10_000_000), metavar="N", help="[default: a few seconds' worth]"
)
@flags.seed_option
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Processes to use.  [default: all cores]")
@click.option("--report", type=click.Path(path_type=Path), metavar="FILE.pdf", help="Also draw a report.")
@flags.json_option
@with_options(*TABLE, *READING, *PAGE)
def simulate(
    source: str,
    decks: tuple[str, ...],
    variants: tuple[str, ...],
    bot: str,
    games: int | None,
    seed: int,
    jobs: int | None,
    report: Path | None,
    as_json: bool,
    options: Options,
) -> None:
    """Let bots play the full rules, and say how long and how fair the game is."""
    from pnp.export.formats import check_suffix, exported
    from pnp.files.output import write_all
    from pnp.playtest.simulation import playtest
    from pnp.playtest.verdict import effects, verdict

    if report:
        check_suffix(report)
    inputs, (board,), warnings = for_games((), [source], decks, options, printing=bool(report), one_game=True)
    show_findings(warnings)
    table = replace(options.table, variants=variants, bot=bot)
    match = catalog.match(board, inputs.deck, table)
    with progress("Playing") as advance:
        result = playtest(match, games, seed, jobs, advance)
    if as_json:
        details = {
            "watched": result.tally.games,
            "effects": [effect._asdict() for effect in effects(result.tally)],
        }
        say(
            json.dumps(
                {"format": 1, **asdict(result.figures), **details, "verdict": verdict(result)}, indent=2
            )
        )
    else:
        bots = f", {bot} bots" if board.game == "jungle" else ""
        say(f"{board.name or source}: {counted(result.figures.games, 'simulated game')} of {match}{bots}.\n")
        _show_playtest(result, catalog.pace(board.game, table))
    if report:
        from pnp.kit.report import report_pages

        flags.announce_paper(options)
        with progress("Other tables") as advance:
            pages = report_pages(board, inputs.deck, table, result, options, advance)
        for path in write_all(exported(pages, report, "Playtest report", options.dpi), inputs.paths):
            say(f"Wrote {path}", err=True)


def _show_playtest(result: "Playtest", pace: str) -> None:
    from pnp.playtest.verdict import effects, verdict

    figures = result.figures
    if figures.turns and figures.minutes and figures.minutes_interval:
        turns, (low, high) = figures.turns, figures.minutes_interval
        rows = [
            (
                "Turns",
                f"mean {turns.mean:.1f}, sd {turns.sd:.1f}, median {turns.median:g}, nine in ten within {turns.p90}",
            ),
            ("Minutes", f"mean {figures.minutes:.1f} (95% sure: {low:.1f} to {high:.1f}), at {pace}"),
        ]
        for seat, (share, (low, high)) in enumerate(zip(figures.wins_by_seat, figures.wins_intervals), 1):
            rows.append((f"Seat {seat}", f"wins {share:.1%} (95% sure: {low:.1%} to {high:.1%})"))
        show_table(rows)
    if found := effects(result.tally):
        say(f"\nIn {counted(result.tally.games, 'game')} watched move by move:")
        lines = [(effect.name[:50], f"{effect.per_game:.2f}", f"{effect.mean_move:+.1f}") for effect in found]
        more = [(f"and {len(lines) - MOST_EFFECTS} more, in --json", "", "")] * (len(lines) > MOST_EFFECTS)
        show_table([("", "times a game", "mean move"), *lines[:MOST_EFFECTS], *more], right=(1, 2))
    say("\n" + wrapped(f"Verdict: {verdict(result)}"))


@click.command("list", epilog=example("list --players 2"))
@with_options(*TABLE)
def list_shipped(options: Options) -> None:
    """Show the boards, decks and themes that ship, with playing times."""
    from pnp.games.reading import read
    from pnp.playtest.simulation import quick_minutes

    files = shipped.names("boards") | shipped.names("decks")
    contents = {name: read(path, name, [], {}) for name, path in files.items()}
    decks = {name: content for name, content in contents.items() if isinstance(content, Deck)}
    for game, title in catalog.TITLES.items():
        rows = []
        for name, board in contents.items():
            if not isinstance(board, Deck) and board.game == game:
                match = catalog.match(board, decks[catalog.DEFAULT_DECK], options.table)
                minutes = quick_minutes(match)
                time = playing_time(minutes)
                size = counted(board.size, "space" if game == "moose" else "square")
                rows.append(
                    (
                        minutes,
                        (name, board.name, size, time, "(default)" * (name == catalog.DEFAULT_BOARDS[game])),
                    )
                )
        say(click.style(title, bold=True))
        show_table([row for _, row in sorted(rows)], right=(2,))
        say(f"  Simulated for {match}, at {catalog.pace(game, options.table)}.\n")
    say(click.style("Decks", bold=True))
    notes = {
        name: "(default)" if name == catalog.DEFAULT_DECK else "an expansion for standard" for name in decks
    }
    show_table([(name, counted(deck.size, "card"), notes[name]) for name, deck in decks.items()], right=(1,))
    say(f"\n{click.style('Themes', bold=True)}\n  {', '.join(shipped.names('themes'))}")
