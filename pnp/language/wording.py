"""The lines that a theme or pnp.toml may reword, under `wording`."""

import re
from collections.abc import Mapping

from pnp.files.faults import BadValue
from pnp.language.catalogue import Catalogue, catalogue
from pnp.prose import listed

SECTION = "cards"


def rewordable() -> dict[str, str]:
    return catalogue().section(SECTION)


def reworded(words: Catalogue, wording: Mapping[str, str]) -> Catalogue:
    return Catalogue({**words.lines, **{f"{SECTION}.{name}": line for name, line in wording.items()}})


def checked_wording(name: str, text: str) -> str:
    """A reworded line, if it keeps the blanks of the line that it replaces."""
    wanted, given = (set(re.findall(r"\{\w*\}", line)) for line in (rewordable()[name], text))
    if wanted - given:
        raise BadValue(f"{name} lacks {listed(wanted - given)}", "put it where the number or name belongs")
    if odd := given - wanted - ({"{n}"} if name.endswith("_one") else set()):
        raise BadValue(f"nothing fills in {listed(sorted(odd))} in {name}", "take it out")
    return text
