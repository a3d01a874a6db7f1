"""What is peculiar to the answers to an online form."""

import re
from collections.abc import Sequence

MOMENT = re.compile(r"\d{1,4}[/.-]\d\d?[/.-]\d{1,4},?[ T]+\d\d?[:.]\d\d")
ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.\w+")


def holds_mostly(pattern: re.Pattern[str], cells: Sequence[str]) -> bool:
    return 2 * sum(pattern.match(cell) is not None for cell in cells) > sum(map(bool, cells))
