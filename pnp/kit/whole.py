"""A whole kit: each part as a file, and all of them in kit.pdf behind a page on printing them."""

from dataclasses import replace
from pathlib import Path

from pnp.export.formats import Progress, no_progress
from pnp.export.pdf import pdf
from pnp.kit.card_sheets import CardSheets
from pnp.kit.parts import Parts
from pnp.press.marks import ruler, ruler_length
from pnp.press.paper import blank_like, turned_page
from pnp.press.tiles import assembly_map
from pnp.rulebook.pages import set_pages, text_area
from pnp.scene.emoji import CREDIT
from pnp.scene.shapes import Scene


def kit_files(parts: Parts, folder: Path, progress: Progress = no_progress) -> dict[Path, tuple[bytes, int]]:
    """Each file, with its number of pages."""
    cards = CardSheets(parts.inputs) if parts.board.game == "moose" else None
    sections = {"board": parts.board_pages}
    sections |= {"cards": cards.pages} if cards else {}
    sections |= {"pieces": parts.packed[0], "rulebook": parts.rulebook_pages}
    documents = sections | ({"backs": [cards.backs_page()]} if cards else {})
    documents["kit"] = _kit_pages(parts, sections, cards)
    files, done, total = {}, 0, sum(map(len, documents.values()))
    for name, pages in documents.items():
        files[folder / f"{name}.pdf"] = pdf(pages, f"{parts.title}: {name}"), len(pages)
        progress(done := done + len(pages), total)
    return files


def _kit_pages(parts: Parts, sections: dict[str, list[Scene]], cards: CardSheets | None) -> list[Scene]:
    if parts.options.is_duplex:
        sections = {name: _two_sided(name, pages, parts) for name, pages in sections.items()}
    guide = _guide(parts, sections, cards, 1)
    if len(guide) > 1:  # the page numbers in it depend on its own length
        guide = _guide(parts, sections, cards, len(guide))
    pages = []
    for name, section in {"printing and assembly": guide, **sections}.items():
        nested = [
            replace(page, bookmarks=tuple((1, title) for _, title in page.bookmarks)) for page in section
        ]
        inner = nested[0].bookmarks if name == "rulebook" else ()
        pages += [replace(nested[0], bookmarks=((0, name.capitalize()), *inner)), *nested[1:]]
    return pages


def _two_sided(name: str, pages: list[Scene], parts: Parts) -> list[Scene]:
    """The part on whole sheets, with nothing behind what is glued or folded, and every back the right way up."""
    if name == "cards":
        return pages
    if name in ("board", "pieces"):
        return [side for page in pages for side in (page, blank_like(page))]
    upright = parts.paper.height >= parts.paper.width
    wanted = "long-edge" if upright else "short-edge"  # the flip that turns like a book
    if name == "rulebook" and parts.options.booklet:
        # Turned to lie like the other pages, so that the printer cannot turn its two sides differently.
        pages, wanted = [turned_page(page, 90 * upright) for page in pages], "short-edge"
    if parts.options.backs != wanted:
        pages = [turned_page(page, 180) if index % 2 else page for index, page in enumerate(pages)]
    return pages + [blank_like(pages[0])] * (len(pages) % 2)


def _span(first: int, count: int) -> str:
    return f"{first}–{first + count - 1}" if count > 1 else str(first)


def _guide(
    parts: Parts, sections: dict[str, list[Scene]], cards: CardSheets | None, own_length: int
) -> list[Scene]:
    options, look = parts.options, parts.look
    firsts, page = {}, own_length + 1
    for name, pages in sections.items():
        firsts[name], page = page, page + len(pages)
    needed = cards.pages_in_play if cards else parts.packed[1] * (2 if options.is_duplex else 1)
    length = ruler_length(text_area(parts.paper).width)
    values = {
        "game": parts.board.game,
        "title": parts.title if cards else "Extreme Jungle Edition",
        "paper": parts.paper.name,
        "backs": options.backs,
        "poster": options.poster,
        "booklet": options.booklet,
        "tiles": parts.tiling.count,
        "pages": {"cards": ""} | {name: _span(firsts[name], len(pages)) for name, pages in sections.items()},
        "tonight": _span(
            firsts["board"], len(sections["board"]) + needed
        ),  # the part needed follows the board
        "table": str(parts.match),
        "ruler": length,
        "credit": CREDIT,
    }
    figures = {"ruler": ruler(look, length), "map": assembly_map(look, parts.tiling, parts.art.scene)}
    pages = set_pages("assembly.md.j2", values, figures, look, parts.paper, options.templates)
    return _two_sided("guide", pages, parts) if options.is_duplex else pages
