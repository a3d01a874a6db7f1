from concurrent.futures import ThreadPoolExecutor

from pnp.export.png import images
from pnp.scene.outlines import oval
from pnp.scene.shapes import Patch, Scene


def test_pages_can_be_rendered_from_several_threads():
    page = Scene(40, 40, tuple(Patch(oval(20, 20, size), f"#{size:06x}") for size in range(20, 0, -1)))
    with ThreadPoolExecutor(8) as threads:
        drawn = threads.map(lambda _: [image.tobytes() for image in images([page] * 5, 100)], range(60))
    assert len({image for pages in drawn for image in pages}) == 1
