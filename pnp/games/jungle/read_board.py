"""A Jungle board from its file's values."""

from pnp.files.typed import BadValue
from pnp.files.values import Pairs, fields_of, noting, prose_of, whole_of
from pnp.findings import Finding, errors_in, warning
from pnp.games.jumps import MOST_SQUARES, Jump
from pnp.games.jungle.board import FEWEST_SQUARES, JungleBoard
from pnp.games.read_jumps import read_jumps, read_size

DIRECTIONS = {"ladders": True, "snakes": False, "jumps": None}
KEYS = {key: key for key in ("game", "format", "name", "size", "columns", *DIRECTIONS)} | {"length": "size"}
DEFAULT_SIZE = 100
MOST_COLUMNS = 50


def read_board(root: Pairs, findings: list[Finding]) -> JungleBoard:
    jumps: list[Jump] = []
    fields = {}
    for key, value in fields_of(root, KEYS, findings, repeatable=tuple(DIRECTIONS)):
        if key in DIRECTIONS:
            jumps += read_jumps(value, DIRECTIONS[key], findings)
        fields[key] = value
    furthest = max((max(jump.start, jump.end) for jump in jumps), default=0)
    size, columns, name = DEFAULT_SIZE, None, ""

    if "size" in fields:
        # If the size is unreadable, no jump is blamed for it.
        size = min(MOST_SQUARES, max(DEFAULT_SIZE, furthest + 1))
        with noting(findings, fields["size"].place):
            size = read_size(fields["size"], FEWEST_SQUARES)
    elif furthest <= 70 and not errors_in(findings):
        seen = f"no jump gets past square {furthest}" if jumps else "there are no jumps"
        message = f"no size is given, so the board has {DEFAULT_SIZE} squares, yet {seen}"
        hint = "give the number of the top square, as in size: 100 (in a table, a row with size and 100)"
        findings.append(warning("size-assumed", root.place._replace(width=0), message, hint))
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
            name = " ".join(prose_of(fields["name"], "the name", findings).split())
    return JungleBoard(size, tuple(jumps), name, columns, root.place, fields.get("name", root).place)
