"""Files to start from."""

from pathlib import Path

from pnp import shipped
from pnp.files.notes import Notes
from pnp.files.writing import Form, form_of, tree_file
from pnp.games.registry import card_rules, game_called
from pnp.kit.reading import Reading, read_file
from pnp.kit.saving import saved
from pnp.kit.workshop import Workshop
from pnp.language.catalogue import catalogue
from pnp.language.wording import rewordable
from pnp.rulebook.templates import Templates
from pnp.scene.theme import DEFAULT_THEME

DECK, THEME = "deck", "theme"


def starter(workshop: Workshop, kind: str, target: Path) -> bytes:
    """A deck, a theme, or a game's board: with comments where there is a template for the form, else without."""
    if kind == THEME:
        return _theme_starter()
    form, templates = form_of(target), Templates(workshop.world, workshop.options.templates, catalogue())
    name = kind if kind == DECK else game_called(kind).name
    if templates.find(template := f"new-{name}{form}.j2"):
        return templates.render(template, card_rules().starter_values).encode(
            "utf-8-sig" if form is Form.CSV else "utf-8"
        )
    if found := Templates(workshop.world, None, catalogue()).find(f"new-{name}.yaml.j2"):
        file, text = found
    else:
        file = str(path := shipped.names("boards")[game_called(kind).default_board])
        text = shipped.read(path).decode()
    return saved(read_file(text.encode(), file, Path(), Reading(), Notes()), target)


def _theme_starter() -> bytes:
    comment = "The words that pnp writes on cards. {n} stands for the number of spaces."
    wording = tree_file({"wording": rewordable()}, Form.YAML, comment=comment)
    return shipped.read(shipped.names("themes")[DEFAULT_THEME]) + b"\n" + wording
