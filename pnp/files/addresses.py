"""E-mail addresses, which forms collect and which no page may show."""

import re

from pnp.files.faults import LEFT_OUT
from pnp.findings import Finding, Place, caused_by, warning

_NO_PICTURE = r"(?!(?:png|jpe?g|svg|gif|webp|heic|bmp)\b)"  # as in logo@2x.png
ADDRESS = re.compile(rf"(?i)(?<![\w.+'-])[\w.+'-]++@(?:[\w-]++\.)+{_NO_PICTURE}[^\W\d_]{{2,}}")
_WITH_ITS_SIGNS = re.compile(rf"(?i)[,;]? ?[<(\[]?(?:mailto:)?{ADDRESS.pattern.removeprefix('(?i)')}[>)\]]?")


def without_addresses(text: str) -> str:
    return (
        _WITH_ITS_SIGNS.sub("", text).lstrip(",; ").strip() if "@" in text and ADDRESS.search(text) else text
    )


def address_left_out(place: Place) -> Finding:
    hint = "write a name in its place, or delete it"
    return caused_by("address", warning(LEFT_OUT, place, "an e-mail address is never printed", hint))
