"""Pages as the files that a name's ending asks for."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from pathlib import Path

from pnp.export.flip import Flip
from pnp.findings import OptionError
from pnp.scene.shapes import Scene

SUFFIXES = (".pdf", ".svg", ".png")
USUAL_DPI = 300
Progress = Callable[[int, int], None]


class Service(StrEnum):
    TABLETOP_SIMULATOR = "tabletop-simulator"
    GAME_CRAFTER = "game-crafter"
    MAKE_PLAYING_CARDS = "make-playing-cards"


def no_progress(done: int, total: int) -> None:
    """For a caller that shows none."""


def check_suffix(target: Path) -> str:
    if target.suffix.lower() not in SUFFIXES:
        raise OptionError(f"{target} should end in {' or '.join(SUFFIXES)}")
    return target.suffix.lower()


def exported(
    pages: Sequence[Scene],
    target: Path,
    title: str,
    dpi: float | None = None,
    progress: Progress = no_progress,
    language: str = "",
    *,
    flip: Flip | None = None,
) -> dict[Path, bytes]:
    """One PDF, or one SVG or PNG a page: `cards-01.png` and so on where there are several."""

    def counted() -> Iterator[Scene]:
        for done, page in enumerate(pages, 1):
            yield page
            progress(done, len(pages))

    suffix = check_suffix(target)
    if suffix == ".pdf":
        from pnp.export.pdf import pdf

        return {target: pdf(counted(), title, language, flip=flip)}
    if suffix == ".svg":
        from pnp.export.svg import svg

        files = [svg(page, title, language) for page in counted()]
    else:
        from pnp.export.png import pngs

        files = [data for _, data in zip(counted(), pngs(pages, dpi or USUAL_DPI), strict=True)]
    if len(files) == 1:
        return {target: files[0]}
    digits = max(2, len(str(len(files))))
    return {
        target.with_stem(f"{target.stem}-{number:0{digits}}"): data for number, data in enumerate(files, 1)
    }
