"""The playtest report."""

import math
from dataclasses import replace

from pnp.export.formats import Progress
from pnp.games import catalog
from pnp.games.catalog import Board
from pnp.games.moose.deck import Deck
from pnp.options import Options
from pnp.playtest import charts
from pnp.playtest.simulation import Playtest, quick_minutes
from pnp.playtest.table import RANGES, VARIANTS, Table
from pnp.playtest.verdict import effects, verdict
from pnp.prose import duration
from pnp.rulebook.pages import set_pages
from pnp.scene.emoji import CREDIT
from pnp.scene.shapes import Scene

CELL_BUDGET = 60_000


def report_pages(
    board: Board, deck: Deck, table: Table, result: Playtest, options: Options, progress: Progress
) -> list[Scene]:
    look, tally, figures = options.look, result.tally, {}
    art = catalog.draw_board(board, look)
    visits = {square: times / tally.games for square, times in tally.rests.items()}
    figures["heat"] = charts.heat_map(look, art.scene, art.spots, art.space, visits)
    if result.minutes:
        figures |= {
            "lengths": charts.lengths(look, result.minutes),
            "wins": charts.wins(look, result.figures),
        }
    columns = {f"{count} elephants": replace(table, elephants=count) for count in _allowed("elephants")}
    if board.game == "moose":
        mixes = {"Standard": (), "Extended": VARIANTS[:1], "Survival": VARIANTS[1:], "Both": VARIANTS}
        columns = {name: replace(table, variants=variants) for name, variants in mixes.items()}
    times = []
    for players in _allowed("players"):
        row, minutes = [str(players)], 0.0
        for other in columns.values():
            if board.game == "moose" or math.isfinite(minutes):  # a larger herd only takes longer
                minutes = quick_minutes(
                    catalog.match(board, deck, replace(other, players=players)), budget=CELL_BUDGET
                )
            row.append(duration(minutes).replace("minutes", "min"))
        times.append(row)
        progress(len(times), len(_allowed("players")))
    values = {
        "name": board.name or board.place.file,
        "title": catalog.TITLES[board.game],
        "table": str(catalog.match(board, deck, table)),
        "pace": catalog.pace(board.game, table),
        "games": f"{result.figures.games:,}",
        "watched": f"{tally.games:,}",
        "finished": bool(result.minutes),
        "verdict": verdict(result),
        "columns": list(columns),
        "times": times,
        "effects": [
            [effect.name, f"{effect.per_game:.2f}", f"{effect.mean_move:+.1f}"] for effect in effects(tally)
        ],
        "credit": CREDIT,
    }
    return set_pages(
        "report.md.j2", values, figures, look, options.stock, options.templates, "Playtest report"
    )


def _allowed(name: str) -> range:
    return range(RANGES[name][0], RANGES[name][1] + 1)
