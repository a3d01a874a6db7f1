"""Pictures: finding one by name, taking in a photo, and showing any of them."""

from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, request

from pnp.files.faults import BadValue
from pnp.games.registry import card_rules
from pnp.kit.workshop import Workshop
from pnp.scene.art_files import read_art
from pnp.scene.picture_files import MOST_BYTES, PictureFile
from pnp.scene.picture_finder import PictureFinder
from pnp.scene.picture_search import ENDINGS, pictures_like
from pnp.scene.svg_links import Source
from pnp.studio.gallery import jpeg
from pnp.studio.site import here
from pnp.studio.stored import own_file, save_new, tidy_name

gallery_routes = Blueprint("gallery", __name__, url_prefix="/api")
routes = Blueprint("pictures", __name__, url_prefix="/api")
FOLDER = Path("pictures")
FOR_EVER = {"Cache-Control": "private, max-age=31536000, immutable"}
MOST_FOUND = 72
PIXELS_A_MM = 300 / 25.4  # that a picture is read with


def _width() -> int:
    return request.args.get("width", 400, int)


def _folder() -> Path:
    """That of the file which will name the picture, since its paths start there."""
    return own_file(name, here().folder).parent if (name := request.args.get("for")) else Path()


def _finder(workshop: Workshop, pixels: int) -> PictureFinder:
    side, look = max(10, min(pixels, 2000) / PIXELS_A_MM), workshop.look
    return PictureFinder(look, workshop.world, card_rules().style(look).own_pictures, width=side, height=side)


@gallery_routes.get("/picture/<key>")
def hung(key: str) -> Response:
    with here().lock:
        data = jpeg(here().gallery.scenes.get(key) or abort(404), _width())
    return Response(data, mimetype="image/jpeg", headers=FOR_EVER)


@routes.get("/pictures")
def search() -> dict[str, Any]:
    with here().lock:
        workshop = here().desk.bench().workshop
        found = pictures_like(request.args.get("like", ""), _finder(workshop, 0), _folder())
    return {"names": found[:MOST_FOUND], "more": max(0, len(found) - MOST_FOUND)}


@routes.get("/art")
def art() -> Response:
    """As pixels, so that no SVG of a user's ever reaches the browser."""
    with here().lock:
        found = _finder(here().desk.bench().workshop, _width()).art(request.args.get("name", ""), _folder())
        scene = found.scene
        data = jpeg(scene, round(_width() * min(1, scene.width / scene.height)))
    return Response(data, mimetype="image/jpeg")


@routes.post("/pictures")
def take_in() -> dict[str, str]:
    """Kept as it came, if it can be printed. The same picture is kept once."""
    site, name, start = here(), tidy_name(request.args.get("name", "")), _folder()
    if name.suffix not in ENDINGS:
        raise BadValue(f"{name} is no picture that pnp can print", "use a JPEG, PNG, HEIC, WebP, GIF or SVG")
    data, path = request.get_data(), start / FOLDER / name
    file = PictureFile(site.folder.real(path), str(name), start, site.folder)
    read_art(Source(data, str(name), file), 20, 20, (), site.folder)
    with site.lock:
        if site.folder.peek(path, MOST_BYTES) != data:
            path = save_new(path, data, site.folder)
    return {"name": path.relative_to(start).as_posix()}
