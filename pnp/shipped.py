"""The data that comes with pnp, from boards to drawings: the only files that the core opens itself."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# Inside the package once installed, and beside it in a checkout.
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
ROOTS = [ROOT]  # and those of any games that bring their own files
THEME_FILE = "theme.yaml"  # in a theme that is a folder


def files(kind: str) -> list[Path]:
    """What is in `boards`, `decks`, `themes`, `templates`, `languages` or a folder of `art`."""
    return [path for root in ROOTS for path in sorted(root.glob(f"{kind}/*.*"), key=lambda path: path.stem)]


def names(kind: str) -> dict[str, Path]:
    """The files of `boards`, `decks` or `themes`, by the name that a user types."""
    folders = {
        path.parent.name: path for root in ROOTS for path in sorted(root.glob(f"{kind}/*/{THEME_FILE}"))
    }
    return {path.stem: path for path in files(kind) if path.suffix in (".yaml", ".csv")} | folders


def tree(folder: Path) -> dict[str, bytes]:
    """Every file of a theme's folder, by its path from there."""
    return {path.relative_to(folder).as_posix(): read(path) for path in folder.rglob("*.*")}


def read(path: Path) -> bytes:
    """One of these files, or one of an installed package's."""
    return path.read_bytes()
