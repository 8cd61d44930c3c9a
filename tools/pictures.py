"""Makes docs/kit.png, the README's picture, from the real PDFs of the default kit."""

import json
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

import generator

PICTURE = Path(__file__).parent.parent / "docs" / "kit.png"
SIZE = (1600, 800)
TABLE = "#4a443c"
PER_MM = 3.4
# Drawn larger and then reduced, for smooth edges on what lies askew.
OVERSAMPLE = 2


def cut_out(kit: Path, file: str, page: int, box: list[float] | None = None) -> Image.Image:
    scale = PER_MM * OVERSAMPLE
    with pypdfium2.PdfDocument(kit / file) as document:
        image = document[page - 1].render(scale=scale * 25.4 / 72).to_pil().convert("RGBA")
    if box is None:
        return image
    x, y, width, height = (round(length * scale) for length in box)
    return image.crop((x, y, x + width, y + height))


def lay(table: Image.Image, piece: Image.Image, x: float, y: float, degrees: float) -> None:
    """Centers a piece at x, y (in pixels of the finished picture), with a soft shadow."""
    padded = Image.new("RGBA", (piece.width + 80, piece.height + 80))
    padded.paste(piece, (40, 40))
    turned = padded.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    left, top = round(x * OVERSAMPLE - turned.width / 2), round(y * OVERSAMPLE - turned.height / 2)
    shadow = turned.getchannel("A").filter(ImageFilter.GaussianBlur(7)).point(lambda level: level * 0.5)
    table.paste("black", (left + 4, top + 7), shadow)
    table.paste(turned, (left, top), turned)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        kit = generator.build("orks-and-ogre", folder).folder
        faces = json.loads((kit / "manifest.json").read_bytes())["pieces"]
        fronts = {face["id"]: face for face in faces if face["face"] == "front"}

        def piece(id_: str) -> Image.Image:
            return cut_out(kit, fronts[id_]["file"], fronts[id_]["page"], fronts[id_]["box_mm"])

        table = Image.new("RGB", (SIZE[0] * OVERSAMPLE, SIZE[1] * OVERSAMPLE), TABLE)
        lay(table, piece("map-field-2"), 905, 445, 0)
        lay(table, cut_out(kit, "booklet.pdf", 16), 425, 530, -4)
        lay(table, cut_out(kit, "booklet.pdf", 1), 205, 275, 5)
        lay(table, piece("scenario-loot-da-doom-tank"), 1420, 240, -5)
        lay(table, piece("record-gargant"), 1290, 570, 4)
        # Hexes of that map tile, by column from its left edge and by row.
        on_the_map = {
            "gargant-1": (1, 4), "battlewagon-1": (2, 5), "nobz-1": (4, 5), "trukk-1": (3, 7), "boyz-1": (2, 8),
            "buggy-1": (3, 2), "mek-1": (2, 6), "looted_tread-1": (3, 5), "mark_v-1": (4, 4), "buggy-2": (4, 8),
        }  # fmt: skip
        left, top = 905 - fronts["map-field-2"]["box_mm"][2] * PER_MM / 2, 445 - 253.8 * PER_MM / 2
        for index, (id_, (column, row)) in enumerate(on_the_map.items()):
            x, y = 13.1 + 19.05 * column, 22 * row - 10.6 + 11 * (column % 2)
            lay(table, piece(id_), left + x * PER_MM, top + y * PER_MM, index * 5 % 13 - 6)
    table.resize(SIZE, Image.Resampling.LANCZOS).quantize(255, dither=Image.Dither.NONE).save(PICTURE, optimize=True)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
