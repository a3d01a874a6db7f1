"""Taking a font into the studio's folder, since the studio reads nothing outside it."""

from pathlib import Path

from flask import Blueprint, abort

from pnp.machine.fonts import is_installed
from pnp.scene.font_files import file_and_face
from pnp.studio.site import asked, here
from pnp.studio.stored import save_new, tidy_name

routes = Blueprint("fonts", __name__, url_prefix="/api/fonts")
FOLDER = Path("fonts")


@routes.post("/installed")
def take_installed() -> dict[str, str]:
    """Only a font that a hint may have named is copied. The answer names the copy as the settings will."""
    site, written = here(), asked("font", str)
    if not is_installed(Path(written)):
        abort(403, "that is no font that is installed on this computer")
    file, face = file_and_face(written, lambda name: Path(name).is_file())
    data, path = Path(file).read_bytes(), FOLDER / tidy_name(file)
    with site.lock:
        if site.folder.peek(path, len(data) + 1) != data:
            path = save_new(path, data, site.folder)
    return {"name": path.as_posix() + (face and f"#{face}")}
