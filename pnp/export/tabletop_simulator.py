"""A saved object for Tabletop Simulator, with the images that it names."""

import json
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from pnp.export.png import pngs
from pnp.export.stems import Stems
from pnp.language.catalogue import Catalogue
from pnp.scene.shapes import Scene

MOST_COLUMNS, MOST_ROWS, MOST_PIXELS = 10, 7, 4096
# A cube's faces 1 to 6: the corners of each, anticlockwise from its bottom left as seen from outside.
_CUBE = (
    ((-1, 1, 1), (1, 1, 1), (1, 1, -1), (-1, 1, -1)),
    ((-1, -1, 1), (1, -1, 1), (1, 1, 1), (-1, 1, 1)),
    ((1, -1, 1), (1, -1, -1), (1, 1, -1), (1, 1, 1)),
    ((-1, -1, -1), (-1, -1, 1), (-1, 1, 1), (-1, 1, -1)),
    ((1, -1, -1), (-1, -1, -1), (-1, 1, -1), (1, 1, -1)),
    ((-1, -1, -1), (1, -1, -1), (1, -1, 1), (-1, -1, 1)),
)


class SavedObject:
    def __init__(self, folder: Path, address: Callable[[str], str], words: Catalogue) -> None:
        """`address` gives the URL of a file in the folder, by its name."""
        self.folder, self.address, self.words = folder, address, words
        self.files: dict[Path, bytes] = {}
        self.objects: list[dict[str, Any]] = []
        self._serial, self._stems = 0, Stems()

    def _file(self, name: str, data: bytes) -> str:
        self.files[self.folder / name] = data
        return self.address(name)

    def _image(self, name: str, scene: Scene, pixels: float) -> str:
        return self._file(f"{name}.png", next(pngs([scene], pixels / max(scene.width, scene.height) * 25.4)))

    def _state(
        self, kind: str, nickname: str, x: float, z: float, scale: float = 1, **more: Any
    ) -> dict[str, Any]:
        self._serial += 1
        transform = {
            "posX": x,
            "posY": 2,
            "posZ": z,
            "rotX": 0,
            "rotY": 180,
            "rotZ": 180 if "Deck" in kind else 0,
        }
        return {
            "GUID": f"{self._serial:06x}",
            "Name": kind,
            "Nickname": nickname,
            "Transform": transform | dict.fromkeys(("scaleX", "scaleY", "scaleZ"), scale),
            "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
            **more,
        }

    def add_board(self, scene: Scene) -> None:
        image = {
            "ImageURL": self._image("board", scene, MOST_PIXELS),
            "WidthScale": scene.width / scene.height,
        }
        self.objects.append(
            self._state("Custom_Board", self.words("export.board"), 0, 0, 1.5, CustomImage=image)
        )

    def add_figures(self, pieces: Sequence[tuple[str, Scene, int]]) -> None:
        urls: dict[Scene, str] = {}
        standing = [(name, face) for name, face, copies in pieces for _ in range(copies)]
        for index, (name, face) in enumerate(standing):
            if face not in urls:
                urls[face] = self._image(self._stems.of(name, face), face, 512)
            image = {"ImageURL": urls[face], "ImageSecondaryURL": urls[face]}
            x, z = -17 - 1.5 * (index // 14), 10 - 1.5 * (index % 14)
            self.objects.append(self._state("Figurine_Custom", name, x, z, 0.6, CustomImage=image))

    def add_mat(self, name: str, mat: Scene, counters: Sequence[tuple[str, Scene, int]]) -> None:
        """Flat tiles, with the counters in rows beside the mat."""

        def image(name: str, face: Scene, pixels: int) -> dict[str, object]:
            url = self._image(self._stems.of(name, face), face, pixels)
            return {"ImageURL": url, "CustomTile": {"Type": 0, "Thickness": 0.1, "Stretch": True}}

        self.objects.append(self._state("Custom_Tile", name, 23, 9, 4, CustomImage=image(name, mat, 2048)))
        for column, (title, face, copies) in enumerate(counters):
            tile = image(title, face, 256)
            self.objects += [
                self._state("Custom_Tile", title, 22 + column, 2 - row, 0.3, CustomImage=tile)
                for row in range(copies)
            ]

    def add_dice(self, faces: Sequence[Scene], count: int) -> None:
        """As a model with its own texture map, since the save format documents models and not the dice template."""
        side = faces[0].width
        texture = Scene(
            3 * side, 2 * side, tuple(face.at(i % 3 * side, i // 3 * side) for i, face in enumerate(faces))
        )
        lines = []
        for index, corners in enumerate(_CUBE):
            lines += ["v " + " ".join(f"{part / 2:g}" for part in corner) for corner in corners]
            lines += [
                f"vt {(index % 3 + u) / 3:.4f} {(1 - index // 3 + v) / 2:g}"
                for u, v in ((0, 0), (1, 0), (1, 1), (0, 1))
            ]
            lines.append("vn " + " ".join(f"{sum(parts) / 4:g}" for parts in zip(*corners)))
            for triangle in ((1, 2, 3), (1, 3, 4)):
                lines.append(
                    "f " + " ".join(f"{4 * index + n}/{4 * index + n}/{index + 1}" for n in triangle)
                )
        mesh = {
            "MeshURL": self._file("die.obj", "\n".join([*lines, ""]).encode()),
            "DiffuseURL": self._image("die", texture, 1536),
            "Convex": True,
            "MaterialIndex": 0,
            "TypeIndex": 2,  # a die
        }
        self.objects += [
            self._state("Custom_Model", self.words("export.die"), 17 + 2 * index, -4, CustomMesh=mesh)
            for index in range(count)
        ]

    def add_deck(self, name: str, cards: Sequence[tuple[str, Scene, int]], back: Scene, z: float) -> None:
        """Each card is its title, its face and its copies. Copies share a slot on a sheet."""
        stem = self._stems.of(name, back)
        back_url = self._image(f"{stem}-back", back, 1024)
        sheets: dict[str, object] = {}
        contained = []
        for first in range(0, len(cards), MOST_COLUMNS * MOST_ROWS):
            batch = cards[first : first + MOST_COLUMNS * MOST_ROWS]
            columns = max(2, min(MOST_COLUMNS, math.ceil(math.sqrt(len(batch) * back.height / back.width))))
            rows = max(2, math.ceil(len(batch) / columns))
            if rows > MOST_ROWS:
                columns, rows = MOST_COLUMNS, MOST_ROWS
            # Whole pixels for each card, or its neighbours would show at its edges.
            across = min(750, MOST_PIXELS // columns, int(MOST_PIXELS // rows * back.width / back.height))
            height = int(across * back.height / back.width) * back.width / across
            slots = (
                face.at(i % columns * back.width, i // columns * height)
                for i, (_, face, _) in enumerate(batch)
            )
            sheet = Scene(columns * back.width, rows * height, tuple(slots))
            key = len(self.files)  # any number that no other sheet has
            sheets[str(key)] = entry = {
                "FaceURL": self._file(
                    f"{stem}-{len(sheets) + 1}.png", next(pngs([sheet], across / back.width * 25.4))
                ),
                "BackURL": back_url,
                "NumWidth": columns,
                "NumHeight": rows,
                "BackIsHidden": True,
                "UniqueBack": False,
            }
            for slot, (title, _, copies) in enumerate(batch):
                card: dict[str, Any] = {"CardID": 100 * key + slot, "CustomDeck": {str(key): entry}}
                contained += [self._state("Card", title, 18, z, **card) for _ in range(copies)]
        ids = [card["CardID"] for card in contained]
        deck = self._state(
            "DeckCustom", name, 18, z, DeckIDs=ids, CustomDeck=sheets, ContainedObjects=contained
        )
        self.objects.append(deck if len(contained) > 1 else contained[0])

    def finished(self, name: str, title: str, thumbnail: Scene) -> dict[Path, bytes]:
        self._image(name, thumbnail, 256)
        self._file(
            f"{name}.json", json.dumps({"SaveName": title, "ObjectStates": self.objects}, indent=1).encode()
        )
        return self.files
