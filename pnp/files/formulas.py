"""Text that a spreadsheet would take for a formula, a date or a number. In a table it stands after an apostrophe."""

import re

_WHOLE = r"(?:0|-?[1-9]\d{0,14})\Z"  # which a spreadsheet keeps as it is
_SUM_OR_DATE = r"[$€£(]?[.,]?\d[\d\s.,:/%)+eE-]*\Z"
_CHANGED_BY_A_SPREADSHEET = re.compile(rf"'*(?!{_WHOLE})(?:[=+@-]|{_SUM_OR_DATE})")


def kept_as_text(cell: str) -> str:
    return f"'{cell}" if _CHANGED_BY_A_SPREADSHEET.match(cell) else cell


def as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _CHANGED_BY_A_SPREADSHEET.match(cell) else cell
