"""Where a word that is too long for its line may break."""

import re

SOFT_HYPHEN = "\xad"
AT_SOFT_HYPHENS = re.compile(f"(?<=[^{SOFT_HYPHEN}]{SOFT_HYPHEN})(?={SOFT_HYPHEN}*[^{SOFT_HYPHEN}])")
AT_ALL_HYPHENS = re.compile(rf"{AT_SOFT_HYPHENS.pattern}|(?<=\w[-\u2010])(?=\w)")


def unbroken(text: str) -> str:
    return text.replace(SOFT_HYPHEN, "")


def at_line_end(part: str) -> str:
    """A part of a word as it prints where the line breaks after it."""
    letters = unbroken(part)
    return f"{letters}-" if part.endswith(SOFT_HYPHEN) and not letters.endswith(("-", "\u2010")) else letters
