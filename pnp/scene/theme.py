"""Themes: the colours, and any lines that are reworded."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pnp import shipped
from pnp.files import typed
from pnp.files.faults import BAD_FILE, BadValue
from pnp.files.text import decode, read_bytes
from pnp.files.tree import read_tree
from pnp.files.values import Pairs, Value, fields_of, is_empty, noting, prose_of, text_of
from pnp.files.world import World
from pnp.findings import FileError, Finding, Place, errors_in, refusal
from pnp.language.wording import checked_wording, rewordable
from pnp.prose import listed, quoted
from pnp.scene.colors import hex_color

DEFAULT_THEME = "color"


class Theme(NamedTuple):
    colors: Mapping[str, str]
    wording: Mapping[str, str]
    line_art: bool = False
    places: Mapping[str, Place] = {}  # of the colours that its own file gives
    file: str = ""
    pure_black: bool = False

    def place_of(self, color: str) -> Place:
        return self.places.get(color, Place(self.file, 1))


def load_theme(name: str, world: World) -> Theme:
    """A file or, where there is none, a shipped theme."""
    if world.is_file(Path(name)):
        return _read(read_bytes(world, Path(name), name=name), name)
    known = shipped.names("themes")
    for spelling in (*known, "colour"):
        if typed.key(spelling) == typed.key(name):
            return shipped_theme(spelling if spelling in known else DEFAULT_THEME)
    raise refusal(
        BAD_FILE, Place(name), "there is no such theme or file", f"use {listed([*known, 'a file'], 'or')}"
    )


@cache
def shipped_theme(name: str) -> Theme:
    return _read(shipped.read(shipped.names("themes")[name]), name, is_root=name == DEFAULT_THEME)


def _read(data: bytes, name: str, is_root: bool = False) -> Theme:
    findings: list[Finding] = []
    root = read_tree(decode(data, name, None, findings), name)
    if not isinstance(root, Pairs):
        raise refusal(BAD_FILE, root.place, "this is no theme", "pnp new theme writes one to start from")
    keys = {key: key for key in ("format", "base", "line_art", "pure_black", "colors", "wording")} | {
        "colours": "colors"
    }
    fields = dict(fields_of(root, keys, findings))
    theme = Theme({}, {}) if is_root else shipped_theme(DEFAULT_THEME)
    if "base" in fields and not is_root:
        with noting(findings, fields["base"].place):
            theme = shipped_theme(
                typed.one_of(text_of(fields["base"], "base"), shipped.names("themes"), "shipped theme")
            )
    colors, wording = dict(theme.colors), dict(theme.wording)
    switches = {"line_art": theme.line_art, "pure_black": theme.pure_black}
    for key in (key for key in fields if key in switches):
        with noting(findings, fields[key].place):
            answer = typed.one_of(text_of(fields[key], key), ("true", "false", "yes", "no"), "yes or no")
            switches[key] = answer in ("true", "yes")
    places = {}
    for key, value in _section(fields.get("colors"), theme.colors, findings):
        with noting(findings, value.place):
            color = hex_color(text_of(value, key))
            if color is None:
                found = (
                    "has no colour"
                    if is_empty(value)
                    else f"is {quoted(text_of(value, key))}, which is no colour"
                )
                raise BadValue(
                    f"{key} {found}", 'write a name such as white, or a code in quotes such as "#1c5a43"'
                )
            colors[key], places[key] = color, value.place
    for key, value in _section(fields.get("wording"), rewordable(), findings):
        with noting(findings, value.place):
            wording[key] = checked_wording(key, prose_of(value, key, findings))
    if errors_in(findings):
        raise FileError(*findings)
    return Theme(
        colors, wording, switches["line_art"] or switches["pure_black"], places, name, switches["pure_black"]
    )


def _section(
    value: Value | None, known: Mapping[str, str], findings: list[Finding]
) -> list[tuple[str, Value]]:
    if isinstance(value, Pairs):
        names = known or [text_of(label, "a key") for label, _ in value.pairs]
        return fields_of(value, {name: name for name in names}, findings)
    if value is not None and not is_empty(value):
        with noting(findings, value.place):
            raise BadValue(
                "this should be a list of name: value lines", "pnp new theme writes one to start from"
            )
    return []
