"""Opening, editing and saving a file. The page holds the draft, so that nothing is lost if the server stops."""

import base64
import binascii
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from flask import Blueprint, abort

from pnp.files.document import is_workbook
from pnp.files.faults import too_large
from pnp.files.text import MEGABYTE, MOST_BYTES, read_bytes
from pnp.findings import FileError, Place
from pnp.kit.editing.board_edits import board_as_csv, edited_board
from pnp.kit.editing.deck_edits import edited_deck
from pnp.kit.editing.settings_edits import edited_settings
from pnp.kit.editing.theme_edits import edited_theme
from pnp.kit.sources import Draft
from pnp.kit.workshop import Workshop
from pnp.machine.disk import stamps
from pnp.studio.board_view import board_draft_view
from pnp.studio.deck_imports import saved_as_csv
from pnp.studio.deck_view import deck_draft_view
from pnp.studio.desk import digest
from pnp.studio.look_views import settings_view, theme_view
from pnp.studio.problems import problem_json
from pnp.studio.site import Site, asked, here
from pnp.studio.stored import MISSING, own_file, save_new, save_over, version_now, version_of

routes = Blueprint("documents", __name__, url_prefix="/api")
PATIENCE = 2.0  # seconds, since a browser has only six connections for all its tabs
POLL = 0.2


class Editor(NamedTuple):
    edited: Callable[[bytes, str, Mapping[str, Any], Workshop], bytes]
    view: Callable[[Site, Draft, Mapping[str, Any]], dict[str, Any]]  # given what the page has and wants
    as_csv: Callable[[bytes, str, Workshop], bytes] | None = None  # of a workbook
    may_be_missing: bool = False  # then it starts empty


EDITORS = {
    "deck": Editor(edited_deck, deck_draft_view, saved_as_csv),
    "board": Editor(edited_board, board_draft_view, board_as_csv),
    "settings": Editor(edited_settings, settings_view, may_be_missing=True),
    "theme": Editor(edited_theme, theme_view),
}


def asked_draft() -> Draft:
    name = asked("name", str)
    own_file(name, here().folder)
    try:
        return Draft(name, base64.b64decode(asked("content", str), validate=True))
    except (binascii.Error, ValueError):
        abort(400, "the request's content is damaged")


def _editor() -> Editor:
    return EDITORS.get(asked("kind", str)) or abort(400, "there is no such kind of file")


def _described(draft: Draft) -> dict[str, Any]:
    return {
        "name": draft.name,
        "content": base64.b64encode(draft.data).decode(),
        "version": version_of(draft.data),
        "isWorkbook": is_workbook(draft.data),
    }


@routes.post("/open")
def open_file() -> dict[str, Any]:
    name, folder = asked("name", str), here().folder
    path = own_file(name, folder)
    if _editor().may_be_missing and not folder.is_file(path):
        return _described(Draft(name, b"")) | {"version": MISSING}
    return _described(Draft(name, read_bytes(folder, path, name=name)))


@routes.post("/edit")
def edit() -> dict[str, Any]:
    """The draft with the edits made. It is saved, if that is asked for, over the `known` version alone."""
    site, editor, draft, known = here(), _editor(), asked_draft(), asked("known", str)
    edits, wants_saving = asked("edits", list, []), asked("save", bool, False)
    if not all(isinstance(each, Mapping) for each in edits):
        abort(400, "an edit should be an object")
    with site.lock:
        workshop, converted = site.desk.bench().workshop, None
        if is_workbook(draft.data) and editor.as_csv and wants_saving:
            beside = site.folder.free_name(Path(draft.name).with_suffix(".csv")).as_posix()
            draft, known = Draft(beside, editor.as_csv(draft.data, draft.name, workshop)), MISSING
            converted = _described(draft)
        for each in edits:
            draft = draft._replace(data=editor.edited(draft.data, draft.name, each, workshop))
        if len(draft.data) > MOST_BYTES:
            raise too_large(Place(draft.name), f"the file would be over {MOST_BYTES // MEGABYTE} MB")
        view = editor.view(site, draft, asked("view", dict, {}))
        saving = _saved(site, draft, known) if wants_saving else None
    return _described(draft) | {"view": view, "saving": saving, "converted": converted}


def _saved(site: Site, draft: Draft, known: str) -> dict[str, Any]:
    path, folder = Path(draft.name), site.folder
    try:
        if is_workbook(folder.peek(path, 8)):
            abort(403, "a workbook is never rewritten")
        # It may be there already, if the answer to an earlier try was lost.
        if folder.peek(path, MOST_BYTES + 1) == draft.data != b"" or save_over(
            path, draft.data, known, folder
        ):
            return {"state": "saved"}
        return {"state": "conflict", "theirs": _version(site, path) or MISSING}
    except FileError as failure:
        return {"state": "failed", "problem": problem_json(failure)}


@routes.post("/copy")
def save_copy() -> dict[str, str]:
    draft = asked_draft()
    with here().lock:
        return {"name": save_new(Path(draft.name), draft.data, here().folder).as_posix()}


@routes.post("/watch")
def watch() -> dict[str, Any]:
    """Answers once a file is no longer the version that the page has, or anything else that was read has changed."""
    site, known, after = here(), asked("versions", dict), asked("after", str, "")
    paths = {name: own_file(name, site.folder) for name in known}
    others = (site.folder.inputs | _listed(site)) - set(paths.values())
    first = stamps(paths.values())

    def versions() -> dict[str, str]:
        found = {name: _version(site, path) for name, path in paths.items()}
        return {name: known[name] if version is None else version for name, version in found.items()}

    def rest() -> str:
        return digest(site.setup.run, stamps(others))

    if versions() == known:
        site.wait_for(lambda: stamps(paths.values()) != first or rest() != after, PATIENCE, POLL)
    if MISSING in (set(versions().values()) - set(known.values())):
        site.closing.wait(0.3)  # some editors move a file away before they put the new one there
    return {"versions": versions(), "rest": rest()}


def _listed(site: Site) -> set[Path]:
    """So that a new file is noticed too."""
    return {
        Path(name)
        for name in site.folder.names_in(Path())[:1000]
        if site.folder.is_file(Path(name)) and name[0] != "."
    }


def _version(site: Site, path: Path) -> str | None:
    """None while another program keeps it from being read."""
    try:
        return version_now(path, site.folder)
    except OSError:
        return None
