import io

import pytest
from PIL import Image

from generator.graphics import drawing
from generator.graphics.drawing import Box, Drawing, Path, rectangle
from generator.graphics.writers.png import LONGEST_SIDE, padded, pixel_size, png_files


@pytest.mark.parametrize("size", [12.7, 15.875, 16, 19.3])
def test_a_square_fills_its_picture_in_its_own_colors(size):
    shapes = (
        Path(rectangle(Box(0, 0, size, size)), "#3f6b2a"),
        Path(rectangle(Box(0, 0, size / 2, size / 2)), "#a8432a"),
    )
    [data] = png_files([Drawing(size, size, shapes)], 256 / size, {"Disclaimer": "Not for sale – Танки", "Title": ""})
    with Image.open(io.BytesIO(data)) as image:
        assert (image.size, image.text) == ((256, 256), {"Disclaimer": "Not for sale – Танки"})
        assert image.info["dpi"][0] == pytest.approx(256 / size * 25.4, abs=0.1)
        pixels = image.convert("RGB")
    assert [pixels.getpixel(spot) for spot in ((0, 0), (255, 255))] == [(0xA8, 0x43, 0x2A), (0x3F, 0x6B, 0x2A)]


def test_a_huge_map_is_scaled_to_what_a_tabletop_takes():
    assert pixel_size(Drawing(1000, 4000, ()), 6) == (LONGEST_SIDE // 4, LONGEST_SIDE)


def test_a_picture_in_bands_has_every_row_in_its_place_and_its_close_colors_apart():
    colors = [(200 + 4 * (row % 10), 216, 168 + row // 10 * 5) for row in range(40)]
    stripes = [Path(rectangle(Box(0, row * 10, 400, 10)), f"#{bytes(color).hex()}") for row, color in enumerate(colors)]
    [data] = png_files([Drawing(400, 400, tuple(stripes))], 10, {})
    with Image.open(io.BytesIO(data)) as image:
        assert (image.size, image.mode) == ((4000, 4000), "P")
        edge = image.crop((3999, 0, 4000, 4000)).convert("RGB")
    inner = [y for y in range(4000) if 0 < y % 100 < 99]
    assert [edge.getpixel((0, y)) for y in inner] == [colors[y // 100] for y in inner]


def test_in_rgb_no_color_gives_way_to_a_palette():
    colors = [f"#{n * 40_503 % 2**24:06x}" for n in range(400)]
    shades = [Path(rectangle(Box(n % 20, n // 20, 1, 1)), color) for n, color in enumerate(colors)]
    [data] = png_files([Drawing(20, 20, tuple(shades))], 10, {}, in_rgb=True)
    with Image.open(io.BytesIO(data)) as image:
        assert [f"#{bytes(image.getpixel((n % 20 * 10 + 5, n // 20 * 10 + 5))).hex()}" for n in range(400)] == colors


@pytest.mark.parametrize(("has_photo", "in_rgb"), [(False, False), (False, True), (True, False)])
def test_padding_keeps_every_pixel_and_the_metadata(has_photo, in_rgb):
    shades = [Path(rectangle(Box(n % 20, n // 20, 1, 1)), f"#{n * 40_503 % 2**24:06x}") for n in range(400)]
    Image.new("RGB", (4, 4), "red").save(photo := io.BytesIO(), "PNG")
    photos = [drawing.Image(Box(0, 0, 4, 4), drawing.Bitmap(photo.getvalue(), "PNG", "red"))] if has_photo else []
    [data] = png_files([Drawing(20, 20, (*shades, *photos))], 10, {"Disclaimer": "Not for sale – Танки"})
    with (
        Image.open(io.BytesIO(data)) as small,
        Image.open(io.BytesIO(padded(data, (230, 210), 30, "#4a524b", in_rgb=in_rgb))) as large,
    ):
        assert large.mode == ("RGB" if has_photo or in_rgb else "P")
        assert (large.text, large.info["dpi"]) == (small.text, small.info["dpi"])
        expected = Image.new("RGB", (230, 210), "#4a524b")
        expected.paste(small.convert("RGB"), (30, 0))
        assert large.convert("RGB").tobytes() == expected.tobytes()
