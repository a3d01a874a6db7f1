"""The YAML files that ship. What they hold is kept, so that a small job need not import a parser."""

import re
from pathlib import Path
from typing import Any

from pnp import shipped
from pnp.cache import kept
from pnp.files.values import Items, Pairs, Scalar, Value
from pnp.findings import Place


def shipped_sections(path: Path, only: str = "") -> dict[str, dict[str, str]]:
    """Of a language."""

    def parsed() -> dict[str, dict[str, str]]:
        import yaml

        text = data.decode()
        if only:
            text = "".join(re.findall(rf"(?m)^{only}:.*(?:\n(?!\w).*)*", text))
        return yaml.load(text, yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader) or {}

    data = shipped.read(path)
    return kept(f"languages/{path.name}/{only or 'whole'}", parsed, source=data, code=(__name__, "yaml"))


def shipped_tree(path: Path, name: str) -> Value:
    """Findings call it `name`."""

    def parsed() -> tuple[Any, ...]:
        from pnp.files.text import decode
        from pnp.files.tree import read_tree

        return _plain(read_tree(decode(data, name, None, []), name))

    data = shipped.read(path)
    code = __name__, "pnp.files.text", "pnp.files.tree", "pnp.files.tree_builder", "pnp.findings", "yaml"
    return _value(kept(f"trees/{name}", parsed, source=data, code=code))


def _plain(value: Value) -> tuple[Any, ...]:
    match value:
        case Scalar(text, place, comment, lines):
            return "scalar", tuple(place), (text, comment, lines)
        case Items(items, place):
            return "items", tuple(place), [_plain(item) for item in items]
        case Pairs(pairs, place):
            return "pairs", tuple(place), [(_plain(key), _plain(inner)) for key, inner in pairs]


def _value(plain: tuple[Any, ...]) -> Value:
    kind, place, content = plain
    if kind == "items":
        return Items([_value(item) for item in content], Place(*place))
    if kind == "pairs":
        return Pairs([(_value(key), _value(inner)) for key, inner in content], Place(*place))
    text, comment, lines = content
    return Scalar(text, Place(*place), comment, lines)
