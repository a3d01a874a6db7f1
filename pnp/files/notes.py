"""What there is to say about the reading of one file."""

from dataclasses import dataclass, field

from pnp.findings import Finding
from pnp.remedies import UseColumns


@dataclass
class Notes:
    findings: list[Finding] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)  # above the header, and not printed
    headings: set[int] = field(default_factory=set)  # rows that were read as settings, and may be only titles
    # Those that hold something, each with the columns to read it by, or None if it holds no board and no deck.
    other_sheets: dict[str, UseColumns | None] = field(default_factory=dict)
