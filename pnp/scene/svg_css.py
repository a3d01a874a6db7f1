"""CSS that browsers know and resvg does not, rewritten in older words."""

import re
from xml.etree.ElementTree import Element

from pnp.scene.svg_tree import MOST_BYTES, declarations, too_intricate

_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_DEFINITION = re.compile(r"(?<![\w-])(--[\w-]+)\s*:([^;}]*)")
_SPACED_COLOR = re.compile(r"\b(rgb|hsl)a?\(([^(),]*)\)", re.IGNORECASE)
_NOT_CSS = ("href", "d", "points", "id", "class")
MOST_STEPS = 4  # from one variable to another


def simplify_css(root: Element, name: str) -> None:
    sheets = [*root.iter("style")]
    shared = dict(_DEFINITION.findall(" ".join(sheet.text or "" for sheet in sheets)))
    room = MOST_BYTES

    def plain(css: str, variables: dict[str, str]) -> str:
        def value(match: re.Match[str]) -> str:
            nonlocal room
            found = variables.get(match[1], match[2] or "").strip()
            if (room := room - len(found)) < 0:
                raise too_intricate(name)
            return found

        for _ in range(MOST_STEPS):
            css = _VARIABLE.sub(value, css)
        return _SPACED_COLOR.sub(_with_commas, css).replace("rebeccapurple", "#663399")

    def rewrite(element: Element, variables: dict[str, str]) -> None:
        if own := _DEFINITION.findall(element.get("style", "")):
            variables = variables | dict(own)
        for key, value in element.items():
            if key not in _NOT_CSS:
                element.set(key, plain(value, variables))
        if style := element.get("style"):  # resvg gives up on a style at its first variable
            element.set("style", _without_variables(style))
        for child in element:
            rewrite(child, variables)

    rewrite(root, shared)
    for sheet in sheets:
        sheet.text = _without_variables(plain(sheet.text or "", shared))
        if root.get("id") is None and ":root" in sheet.text:
            root.set("id", "pnp-root")
        sheet.text = sheet.text.replace(":root", f"#{root.get('id')}")
    style = dict(declarations(root.get("style", "")))
    if background := style.get("background-color") or style.get("background"):
        root.set("background-color", background)


def _without_variables(css: str) -> str:
    return re.sub(_DEFINITION.pattern + ";?", "", css)


def _with_commas(match: re.Match[str]) -> str:
    """`rgb(0 0 255 / 20%)` as `rgba(0,0,255,0.2)`."""
    channels, _, alpha = match[2].replace("deg", "").partition("/")
    if percent := re.fullmatch(r"\s*(\d*\.?\d+)%\s*", alpha):
        alpha = f"{float(percent[1]) / 100:f}"
    return f"{match[1]}a({','.join(channels.split())},{alpha.strip() or 1})"
