"""A board's picture, for the page's `BoardPicture`."""

import base64
import io
from typing import Any

from pnp.export.png import images
from pnp.scene.shapes import Scene

PIXELS_ACROSS = 1100


class Painter:
    """Not for two threads at once."""

    def update(self, scene: Scene, shown: Any) -> dict[str, Any]:
        """What brings a page to this scene. `shown` is the page's own word for what it has, or None."""
        file = io.BytesIO()
        next(images([scene], PIXELS_ACROSS / scene.width * 25.4)).save(file, "JPEG", quality=85)
        return {"address": f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"}
