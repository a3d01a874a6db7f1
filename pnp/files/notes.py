"""What there is to say about the reading of one file."""

from dataclasses import dataclass, field

from pnp.findings import Finding


@dataclass
class Notes:
    findings: list[Finding] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)  # above the header, and not printed
    headings: set[int] = field(default_factory=set)  # rows that were read as settings, and may be only titles
    other_sheets: dict[str, str] = field(
        default_factory=dict
    )  # that hold something: the flags that would read each
