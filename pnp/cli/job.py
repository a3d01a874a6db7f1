"""A command's workshop, and the disk that its files go to."""

import glob
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from pnp.cli.console import Console
from pnp.kit.printed import Printed
from pnp.kit.workshop import Workshop
from pnp.machine.disk import Disk
from pnp.prose import counted, listed


class Job(NamedTuple):
    workshop: Workshop
    disk: Disk
    console: Console
    given: Mapping[str, object]  # the options on the command line alone

    def write(self, files: Mapping[Path, bytes], stale: Iterable[Path] = ()) -> list[Path]:
        written = self.disk.write(files, stale)
        self.console.results["files"] = list(map(str, written))
        return written

    def announce_paper(self) -> None:
        if self.workshop.options.paper is None:
            name = self.workshop.paper.name
            self.console.tell(
                f"Paper: {name}, going by this computer's region. --paper chooses another.", err=True
            )

    def deliver(self, printed: Printed, out: Path | None = None) -> None:
        """Write the files, and say so. `out` is the name that numbered pages were made from."""
        if printed.files:
            self.announce_paper()
        for path in self.write(printed.files, printed.stale):
            pages = printed.pages.get(path)
            self.console.tell(f"Wrote {path}" + (f" ({counted(pages, 'page')})" if pages else ""))
        if out and out.suffix.lower() != ".pdf":
            numbered = out.parent.glob(f"{glob.escape(out.stem)}-[0-9][0-9]*{out.suffix}")
            if older := sorted(path.name for path in numbered if path not in printed.files):
                self.console.tell(
                    f"Not part of this run, and left as they were: {listed(older, most=6)}", err=True
                )
        if printed.sheets:
            self.console.results["sheets"] = {str(path): sheets for path, sheets in printed.sheets.items()}
        if out and out in printed.sheets and not self.workshop.options.shop:  # a shop has its own sheets
            self.console.tell(f"It comes to {counted(printed.sheets[out], 'sheet')}.")
        if printed.note:
            self.console.tell(printed.note)
