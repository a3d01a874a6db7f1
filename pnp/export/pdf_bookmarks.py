"""A PDF's table of contents."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pnp.export.pdf_file import PdfFile, pdf_text


class Bookmark(NamedTuple):
    depth: int
    title: str
    page: str  # its reference


def stored_bookmarks(bookmarks: Sequence[Bookmark], file: PdfFile) -> str:
    root = file.add({"Type": "/Outlines"})
    _hang_under(root, bookmarks, file)
    return root


def _hang_under(parent: str, bookmarks: Sequence[Bookmark], file: PdfFile) -> None:
    if not bookmarks:
        return
    starts = [index for index, bookmark in enumerate(bookmarks) if bookmark.depth <= bookmarks[0].depth]
    children = []
    for start, end in zip(starts, [*starts[1:], len(bookmarks)]):
        _, title, page = bookmarks[start]
        children.append(file.add({"Title": pdf_text(title), "Parent": parent, "Dest": [page, "/Fit"]}))
        _hang_under(children[-1], bookmarks[start + 1 : end], file)
    for before, after in pairwise(children):
        file.fill_in(before, {"Next": after})
        file.fill_in(after, {"Prev": before})
    file.fill_in(parent, {"First": children[0], "Last": children[-1], "Count": len(bookmarks)})
