"""A Jungle board from its file's values, and back."""

from pnp.files.faults import BadValue
from pnp.files.values import Pairs, noting, whole_of
from pnp.findings import Finding, errors_in, warning
from pnp.games.jungle.board import FEWEST_SQUARES, TERMS, USUAL_SQUARES, JungleBoard
from pnp.track.jumps import MOST_SQUARES
from pnp.track.read_jumps import SIZE_ASSUMED, read_fields, read_name, read_size

KEYS = {key: key for key in ("game", "format", "name", "size", "columns", *TERMS.directions)} | {
    "length": "size"
}
MOST_COLUMNS = 50


def read_board(root: Pairs, findings: list[Finding]) -> JungleBoard:
    fields, jumps = read_fields(root, KEYS, TERMS, findings)
    furthest = max((max(jump.start, jump.end) for jump in jumps), default=0)
    size, columns, name = USUAL_SQUARES, None, ""

    if "size" in fields:
        # If the size is unreadable, no jump is blamed for it.
        size = min(MOST_SQUARES, max(USUAL_SQUARES, furthest + 1))
        with noting(findings, fields["size"].place):
            size = read_size(fields["size"], FEWEST_SQUARES)
    elif furthest <= 70 and not errors_in(findings):
        seen = f"no jump gets past square {furthest}" if jumps else "there are no jumps"
        message = f"no size is given, so the board has {USUAL_SQUARES} squares, yet {seen}"
        hint = "give the number of the top square, as in size: 100 (in a table, a row with size and 100)"
        findings.append(warning(SIZE_ASSUMED, root.place._replace(width=0), message, hint))
    if "columns" in fields:
        with noting(findings, fields["columns"].place):
            wanted, most = whole_of(fields["columns"], "columns"), min(size, MOST_COLUMNS)
            if not 2 <= wanted <= most:
                raise BadValue(
                    f"this board cannot have {wanted} columns", f"use 2 to {most}, or leave it out"
                )
            columns = wanted
    if "name" in fields:
        with noting(findings, fields["name"].place):
            name = read_name(fields["name"], "the name", findings)
    return JungleBoard(
        size, tuple(jumps), columns, name=name, place=root.place, name_place=fields.get("name", root).place
    )


def write_board(board: JungleBoard) -> dict[str, object]:
    columns = {"columns": board.columns} if board.columns else {}
    return {"size": board.size, **columns, **board.written_jumps()}
