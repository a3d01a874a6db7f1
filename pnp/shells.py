"""Commands that can be pasted into the user's shell, whatever their files are called."""

import os
import re
import shlex
import sys
from collections.abc import Iterable


def command_line(arguments: Iterable[str], platform: str = sys.platform) -> str:
    return " ".join(shell_word(word, platform) for word in ("pnp", *arguments))


def as_argument(file: str) -> str:
    """A file whose name starts with a hyphen would be taken for a flag."""
    return f"./{file}" if file.startswith("-") else file


def shell_word(word: str, platform: str = sys.platform) -> str:
    if re.fullmatch(r"[\w./-]+" if platform == "win32" else r"[\w./,-]+", word):
        return word
    if not re.search(r'[$`"“”„%!\\]', word):
        return f'"{word}"'  # which every shell takes as it is
    if platform != "win32":
        return shlex.quote(word)
    # Windows always has PSModulePath, and Command Prompt alone sets PROMPT.
    if "PSMODULEPATH" in os.environ and "PROMPT" not in os.environ:
        return "'" + re.sub("['‘’]", r"\g<0>\g<0>", word) + "'"
    # Command Prompt reads %NAME% even in quotes. A lone % is safe.
    word = word.replace('"', '""')
    return '"' + (word.replace("%", '"^%"') if word.count("%") > 1 else word) + '"'
