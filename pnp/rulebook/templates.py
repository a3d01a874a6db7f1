"""Jinja2 templates, in a sandbox. A user's folder overrides the shipped one file by file."""

import re
import traceback
from collections.abc import Mapping
from pathlib import Path

import jinja2
from jinja2.sandbox import SandboxedEnvironment

from pnp import shipped
from pnp.files.text import MEGABYTE, decode, read_bytes
from pnp.files.typed import BadValue
from pnp.findings import FileError, Place, refusal

_INCLUDED = re.compile(r"""\b(?:include|import|from|extends)\s+["']([^"']+)""")


class Unprintable(BadValue):
    """Something in a rendered template that cannot be set. `written` is the text to look for in its source."""

    def __init__(self, written: str, message: str, hint: str, code: str = "bad-value") -> None:
        super().__init__(message, hint, code)
        self.written = written


def _as_text(value: object) -> str:
    """Every value is escaped before it meets Markdown, so that a card called `*Go*` keeps its stars."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", re.sub(r"[^\S\xa0]+", " ", str(value)))


def template_path(name: str, folder: Path | None) -> Path:
    return folder / name if folder and (folder / name).is_file() else shipped.folder("templates") / name


def _source(path: Path) -> str:
    return decode(read_bytes(path, str(path), MEGABYTE), str(path), None, [])


def place_of(written: str, name: str, folder: Path | None) -> Place:
    """The first line with `written` in a template, or in one that it includes."""
    names = [name]
    for wanted in names:
        path = template_path(wanted, folder)
        if Path(wanted).name != wanted or not path.is_file():
            continue
        for number, line in enumerate(_source(path).split("\n"), 1):
            if (start := line.find(written)) >= 0:
                return Place(str(path), number, start + 1, line, start, len(written))
            names += [other for other in _INCLUDED.findall(line) if other not in names]
    return Place(str(template_path(name, folder)))


def render(name: str, values: Mapping[str, object], folder: Path | None = None) -> str:
    sources: dict[str, str] = {}

    def load(wanted: str) -> tuple[str, str, None] | None:
        path = template_path(wanted, folder)
        if Path(wanted).name != wanted or not path.is_file():
            return None
        sources[str(path)] = _source(path)
        return sources[str(path)], str(path), None

    environment = SandboxedEnvironment(
        loader=jinja2.FunctionLoader(load),
        undefined=jinja2.StrictUndefined,
        autoescape=".html" in name,
        finalize=_as_text if ".md" in name else None,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    try:
        return environment.get_template(name).render(values)
    except FileError:
        raise
    except Exception as problem:  # a template is a small program, and can fail in any way
        frames = [frame for frame in traceback.extract_tb(problem.__traceback__) if frame.filename in sources]
        file, line = (
            (frames[-1].filename, frames[-1].lineno or 1) if frames else (str(template_path(name, folder)), 1)
        )
        source = "".join(sources.get(file, "").split("\n")[line - 1 : line])
        message = f"the template fails: {getattr(problem, 'message', None) or problem}"
        hint = f"it may use: {', '.join(values) or 'no values'}"
        raise refusal("bad-file", Place(file, line, None, source), message, hint) from None
