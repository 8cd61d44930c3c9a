"""A board's hexes -> a VASSAL grid that snaps to them, and names them as they are printed."""

from xml.etree.ElementTree import Element, SubElement

from generator.game.hexes import FILE_STEP, Point
from generator.pack.scalars import LetteredHex
from generator.workflows.export.table import GameBoard
from generator.workflows.export.vassal_pieces import joined

_LETTERS = 26


def add(parent: Element, tag: str, /, **attributes: object) -> Element:
    texts = {key: str(value).lower() if isinstance(value, bool) else str(value) for key, value in attributes.items()}
    return SubElement(parent, f"VASSAL.build.{tag}", texts)


class SnapGrid:
    def __init__(self, board: GameBoard, pixels_per_mm: float) -> None:
        self._board = board
        self._scale = pixels_per_mm
        # VASSAL's own letters go on AA, BB, where the map's go on AA, AB.
        outruns_letters = board.grid.named is LetteredHex and board.grid.column_numbers[-1] > _LETTERS
        # Its hex grid cannot leave a hex out, either.
        self._lists_each_hex = outruns_letters or bool(board.grid.omit)

    def _pixel(self, at: Point) -> tuple[int, int]:
        return round(at[0] * self._scale), round(at[1] * self._scale)

    def add_to(self, parent: Element) -> None:
        """Only over the hexes, so that nothing snaps on the tracks or beside the map."""
        kind, grid = "module.map.boardPicker.board", self._board.grid
        path = ";".join(joined(",", *self._pixel(corner)) for corner in self._board.outline)
        zone = add(add(parent, f"{kind}.ZonedGrid"), f"{kind}.mapgrid.Zone", name="Hexes", path=path)
        zone.attrib |= {"locationFormat": "$gridLocation$", "useParentGrid": "false", "useHighlight": "false"}
        if self._lists_each_hex:
            regions = add(zone, f"{kind}.RegionGrid", snapto=True, visible=False)
            for hex_ in grid:
                x, y = self._pixel(self._board.center(hex_))
                add(regions, f"{kind}.Region", name=hex_, originx=x, originy=y)
            return
        x0, y0, dx, dy = self._spacing()
        hexes = add(zone, f"{kind}.HexGrid", dx=dx, dy=dy, x0=x0, y0=y0)
        hexes.attrib |= {"sideways": str(grid.top.is_pointy).lower(), "snapTo": "true", "visible": "false"}
        hexes.attrib |= {"edgesLegal": "false", "cornersLegal": "false"}
        is_lettered = grid.named is LetteredHex
        # A letter counts from A as 0.
        columns = ("A", 0, grid.first.column - 1) if is_lettered else ("N", 1, grid.first.column)
        rows = ("N", 0 if is_lettered else 1, grid.first.row)
        numbering = add(hexes, f"{kind}.mapgrid.HexGridNumbering", first="V" if grid.top.is_pointy else "H", sep="")
        for axis, (type_, zeros, first) in zip("hv", grid.top.swapped(columns, rows), strict=True):
            numbering.attrib |= {f"{axis}Type": type_, f"{axis}Leading": str(zeros), f"{axis}Off": str(first)}
            numbering.set(f"{axis}Descend", "false")
        first_file, _ = grid.top.swapped(*grid.first)
        numbering.attrib |= {"stagger": str(grid.lattice.lag(first_file) == 1).lower(), "visible": "false"}
        numbering.set("locationFormat", "$gridLocation$")

    def _spacing(self) -> tuple[int, int, float, float]:
        """The first hex's center, and the steps. A grid that lies sideways has x and y swapped throughout."""
        x0, y0 = self._board.grid.top.swapped(*self._pixel(self._board.center(next(iter(self._board.grid)))))
        size = self._board.hex_size * self._scale
        return x0, y0, round(size * FILE_STEP, 6), round(size, 6)

    def snapped(self) -> dict[Point, tuple[int, int]]:
        """For each hex's center, the pixel that VASSAL snaps to. A counter one pixel off would not be stacked on."""
        if self._lists_each_hex:
            return {}
        x0, y0, dx, dy = self._spacing()
        pixels, swapped = {}, self._board.grid.top.swapped
        for center in map(self._board.center, self._board.grid):
            x, y = swapped(*self._pixel(center))
            file = round((x - x0) / dx)
            lag = int(dy / 2) if file % 2 else 0
            pixels[center] = swapped(int(dx * file + x0), int(dy * round((y - y0 - lag) / dy) + lag + y0))
        return pixels
