"""Plain values as YAML, JSON and tables that read back the same."""

import csv
import io
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from pathlib import Path

import yaml

from pnp.files.values import Drawing
from pnp.findings import OptionError


class Form(StrEnum):
    YAML = ".yaml"
    JSON = ".json"
    CSV = ".csv"
    TSV = ".tsv"

    @property
    def is_table(self) -> bool:
        return self in (Form.CSV, Form.TSV)


def form_of(target: Path) -> Form:
    try:
        return Form(target.suffix.lower().replace(".yml", ".yaml"))
    except ValueError:
        raise OptionError(
            f"{target} should end in .yaml, .json, .csv or .tsv; any spreadsheet opens a .csv"
        ) from None


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = "|" if isinstance(text, Drawing) else None if text.isprintable() else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", str(text), style)


_Dumper.add_multi_representer(str, _Dumper.represent_text)
_Dumper.add_representer(str, _Dumper.represent_text)


def tree_file(values: Mapping[str, object], form: Form, *, comment: str = "", compact: bool = False) -> bytes:
    """`compact` puts each innermost list on one line."""
    if form is Form.JSON:
        return (json.dumps(values, indent=2, ensure_ascii=False) + "\n").encode()
    lines = [f"# {line}\n" for line in comment.splitlines()]
    for key, value in values.items():
        flow = None if compact and isinstance(value, list | dict) else False
        lines.append(
            yaml.dump(
                {key: value},
                Dumper=_Dumper,
                default_flow_style=flow,
                sort_keys=False,
                allow_unicode=True,
                width=math.inf,
            )
        )
    return "".join(lines).encode()


def table_file(rows: Iterable[Sequence[object]], form: Form) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter="\t" if form is Form.TSV else ",").writerows(rows)
    # Excel needs the byte-order mark to see that a file is UTF-8, and other programs stumble over it.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")
