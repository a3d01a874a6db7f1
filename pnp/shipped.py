"""The boards, decks, themes and templates that come with pnp."""

from pathlib import Path


def folder(name: str) -> Path:
    """A data folder: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "data" / name
    return installed if installed.is_dir() else package.parent / name


def names(kind: str) -> dict[str, Path]:
    """The files of `boards`, `decks` or `themes`, by the name that a user types."""
    return {path.stem: path for path in sorted(folder(kind).iterdir()) if path.suffix in (".yaml", ".csv")}
