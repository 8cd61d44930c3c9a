"""A table -> a VASSAL 3.7 module."""

from itertools import groupby
from math import ceil
from xml.etree.ElementTree import Element, SubElement, tostring

from generator.game.hexes import FILE_STEP, Point
from generator.graphics.drawing import Drawing
from generator.graphics.writers.png import LONGEST_SIDE
from generator.pack.scalars import LetteredHex
from generator.workflows.export.pictures import Pictures, Renderer, lasting_numbers, on_a_cloth
from generator.workflows.export.table import Board, Setup, Table
from generator.workflows.export.vassal_pieces import PieceWriter, as_text, joined
from generator.workflows.zips import zip_bytes

_VASSAL = "3.7.0"
_MAP = "Map"
_BOOKLET = "rules.pdf"
_PIXELS_PER_MM = 6
_RIM = 4
# The size of the room beside a map that no scenario uses.
_SPARE_ROOM = 210, 135
_EMPTY = "An empty table"
_GPIDS = 10**9
_LETTERS = 26
# A map that is read from XML has none of these unless it lists them.
_MAP_HELPERS = (
    "ForwardToKeyBuffer", "Scroller", "ForwardToChatter", "MenuDisplayer", "MapCenterer",
    "StackExpander", "PieceMover", "KeyBufferer", "CounterDetailViewer",
)  # fmt: skip
# A report that began with a name could begin with one of the signs that turn on HTML.
_MOVED = "Move: $pieceName$, from $previousLocation$ to $location$"
_PREVIEW = 120


def vassal_files(table: Table, renderer: Renderer | None = None) -> dict[str, bytes]:
    return {f"{table.id}.vmod": _Module(table, renderer).as_zip()}


def _add(parent: Element, tag: str, /, **attributes: object) -> Element:
    texts = {key: str(value).lower() if isinstance(value, bool) else str(value) for key, value in attributes.items()}
    return SubElement(parent, f"VASSAL.build.{tag}", texts)


def _xml(root: Element) -> bytes:
    return bytes(tostring(root, "UTF-8", xml_declaration=True))


class _Module:
    def __init__(self, table: Table, renderer: Renderer | None) -> None:
        self._table = table
        self._name, self._version = as_text(table.title), as_text(table.version)
        self._setups = [*table.setups, *(_empty(board, is_alone=len(table.boards) == 1) for board in table.boards)]
        self._cloths = {board: self._cloth(board) for board in table.boards}
        longest = max((max(cloth.width, cloth.height) for cloth in self._cloths.values()), default=1)
        self._scale = min(_PIXELS_PER_MM, LONGEST_SIDE / longest)
        faces = [face for token in table.tokens for face in token.faces]
        self._pictures = Pictures(table, renderer)
        self._pictures.add([*faces, table.cross, *self._cloths.values()], self._scale)
        self._gpids = lasting_numbers((token.id for token in table.tokens), _GPIDS)
        self._pieces = PieceWriter(table, self._pictures, self._scale, self._gpids)

    def _cloth(self, board: Board) -> Drawing:
        """The map, with room beside it for whatever any of its setups lays out."""
        sizes = [setup.size for setup in self._table.setups if setup.board is board]
        sizes = sizes or [(board.drawing.width + _SPARE_ROOM[0], _SPARE_ROOM[1])]
        widths, heights = zip((board.drawing.width, board.drawing.height), *sizes, strict=True)
        return on_a_cloth(board.drawing, ceil(max(widths)) + _RIM, ceil(max(heights)) + _RIM)

    def _pixel(self, at: Point) -> tuple[int, int]:
        return round(at[0] * self._scale), round(at[1] * self._scale)

    def as_zip(self) -> bytes:
        table = self._table
        files = {"buildFile.xml": _xml(self._build_file()), "moduledata": self._about(named=True)}
        files |= {f"images/{name}": data for name, data in self._pictures.files.items()}
        files |= {_save_name(index): self._save(setup) for index, setup in enumerate(self._setups)}
        return zip_bytes(files | ({_BOOKLET: table.booklet} if table.booklet else {}))

    def _about(self, *, named: bool) -> bytes:
        data = Element("data", version="1")
        facts = {"version": self._version, "VassalVersion": _VASSAL, "dateSaved": "0"}
        facts |= {"description": as_text(self._table.description)} | ({"name": self._name} if named else {})
        for tag, text in facts.items():
            SubElement(data, tag).text = text
        return _xml(data)

    def _build_file(self) -> Element:
        table = self._table
        about = {"name": self._name, "version": self._version, "description": as_text(table.description)}
        module = Element("VASSAL.build.GameModule", about, VassalVersion=_VASSAL, nextPieceSlotId=str(_GPIDS))
        _add(module, "module.BasicCommandEncoder")
        help_menu = _add(module, "module.Documentation")
        if table.booklet:
            _add(help_menu, "module.documentation.BrowserPDFFile", title="Rules", pdfFile=_BOOKLET)
        _add(module, "module.Chatter")
        _add(module, "module.GlobalOptions", autoReport="Always")
        roster = _add(module, "module.PlayerRoster", buttonText="Change side")
        for side in table.sides:
            SubElement(roster, "entry").text = as_text(side)
        for index, setup in enumerate(self._setups):
            name, file = as_text(setup.name), _save_name(index)
            _add(module, "module.PredefinedSetup", name=name, file=file, useFile=True, isMenu=False)
        if not self._setups:
            _add(module, "module.PredefinedSetup", name=_EMPTY, useFile=False, isMenu=False)
        self._add_map(module)
        self._add_palette(module)
        for number, faces in table.dice:
            name, report = f"{number if number > 1 else ''}d{faces}", "** $name$ = $result$ ** $PlayerName$"
            dice = _add(module, "module.DiceButton", name=name, text=name, nDice=number, nSides=faces, plus=0)
            dice.attrib |= {"prompt": "false", "reportTotal": "true", "reportFormat": report}
        if table.charts:
            tabs = _add(_add(module, "module.ChartWindow", name="Charts", text="Charts"), "widget.TabWidget")
            for chart in table.charts:
                _add(tabs, "widget.Chart", chartName=as_text(chart.name), fileName=self._pictures.name(chart.faces[0]))
        return module

    def _add_map(self, module: Element) -> None:
        window = _add(module, "module.Map", mapName=_MAP, allowMultiple=False, markMoved="Never", edgeWidth=0)
        window.attrib |= {"edgeHeight": "0", "moveWithinFormat": _MOVED, "moveToFormat": _MOVED}
        window.attrib |= {"createFormat": "New: $pieceName$, $location$", "changeFormat": "$message$"}
        picker = _add(window, "module.map.BoardPicker")
        for board, cloth in self._cloths.items():
            picture = self._pictures.name(cloth)
            self._add_grid(_add(picker, "module.map.boardPicker.Board", name=board.id, image=picture), board)
        if not self._cloths:
            _add(picker, "module.map.boardPicker.Board", name="table", width=2400, height=1600, color="74,82,75")
        else:
            SubElement(picker, "setup").text = _choice_of(self._table.boards[0])
        _add(window, "module.map.StackMetrics", unexSepX=8, unexSepY=8, exSepX=40, exSepY=60)
        for helper in _MAP_HELPERS:
            _add(window, f"module.map.{helper}")
        _add(window, "module.map.Zoomer", zoomLevels="0.2,0.3,0.45,0.67,1.0,1.5", zoomStart=4)

    def _add_grid(self, parent: Element, board: Board) -> None:
        """Only over the hexes, so that nothing snaps on the tracks or beside the map."""
        kind, grid = "module.map.boardPicker.board", board.grid
        path = ";".join(joined(",", *self._pixel(corner)) for corner in board.outline)
        zone = _add(_add(parent, f"{kind}.ZonedGrid"), f"{kind}.mapgrid.Zone", name="Hexes", path=path)
        zone.attrib |= {"locationFormat": "$gridLocation$", "useParentGrid": "false", "useHighlight": "false"}
        if _outruns_letters(board):
            regions = _add(zone, f"{kind}.RegionGrid", snapto=True, visible=False)
            for hex_ in grid:
                x, y = self._pixel(board.center(hex_))
                _add(regions, f"{kind}.Region", name=hex_, originx=x, originy=y)
            return
        x0, y0, dx, dy = self._spacing(board)
        hexes = _add(zone, f"{kind}.HexGrid", dx=dx, dy=dy, x0=x0, y0=y0)
        hexes.attrib |= {"sideways": str(grid.top.is_pointy).lower(), "snapTo": "true", "visible": "false"}
        hexes.attrib |= {"edgesLegal": "false", "cornersLegal": "false"}
        is_lettered = grid.named is LetteredHex
        # A letter counts from A as 0.
        columns, rows = (("A", 0, 0), ("N", 0, 1)) if is_lettered else (("N", 1, 1), ("N", 1, 1))
        numbering = _add(hexes, f"{kind}.mapgrid.HexGridNumbering", first="V" if grid.top.is_pointy else "H", sep="")
        for axis, (type_, zeros, first) in zip("hv", grid.top.swapped(columns, rows), strict=True):
            numbering.attrib |= {f"{axis}Type": type_, f"{axis}Leading": str(zeros), f"{axis}Off": str(first)}
            numbering.set(f"{axis}Descend", "false")
        numbering.attrib |= {"stagger": str(grid.leading == "even").lower(), "visible": "false"}
        numbering.set("locationFormat", "$gridLocation$")

    def _spacing(self, board: Board) -> tuple[int, int, float, float]:
        """The first hex's center, and the steps. A grid that lies sideways has x and y swapped throughout."""
        x0, y0 = board.grid.top.swapped(*self._pixel(board.center(next(iter(board.grid)))))
        size = board.hex_size * self._scale
        return x0, y0, round(size * FILE_STEP, 6), round(size, 6)

    def _snapped(self, board: Board) -> dict[Point, tuple[int, int]]:
        """For each hex's center, the pixel that VASSAL snaps to. A counter one pixel off would not be stacked on."""
        if _outruns_letters(board):
            return {}
        x0, y0, dx, dy = self._spacing(board)
        pixels, swapped = {}, board.grid.top.swapped
        for center in map(board.center, board.grid):
            x, y = swapped(*self._pixel(center))
            file = round((x - x0) / dx)
            lag = int(dy / 2) if file % 2 else 0
            pixels[center] = swapped(int(dx * file + x0), int(dy * round((y - y0 - lag) / dy) + lag + y0))
        return pixels

    def _add_palette(self, module: Element) -> None:
        tabs = _add(_add(module, "module.PieceWindow", name="Pieces", text="Pieces", hidden=False), "widget.TabWidget")
        groups = list(dict.fromkeys(token.group for token in self._table.tokens))
        in_order = sorted(self._table.tokens, key=lambda token: groups.index(token.group))
        for group, members in groupby(in_order, key=lambda token: token.group):
            tokens = list(members)
            largest = max(max(token.width, token.height) for token in tokens) * self._scale
            entries = _add(
                tabs, "widget.ListWidget", entryName=as_text(group), scale=round(min(1, _PREVIEW / largest), 3)
            )
            entries.attrib |= {"width": str(4 * _PREVIEW), "height": str(_PREVIEW), "divider": str(_PREVIEW + 10)}
            for token in tokens:
                width, height = self._pixel((token.width, token.height))
                name, gpid = as_text(token.name), self._gpids[token.id]
                slot = _add(entries, "widget.PieceSlot", entryName=name, gpid=gpid, width=width, height=height)
                slot.text = self._pieces.piece(token)

    def _save(self, setup: Setup) -> bytes:
        commands, stacks = ["begin_save"], dict[str, list[str]]()
        snapped = self._snapped(setup.board)
        for number, (token, at, ticked) in enumerate(setup.placements, 1):
            where = joined(";", _MAP, *snapped.get(at, self._pixel(at)))
            commands.append(self._pieces.piece(token, f"p{number}", where, ticked))
            if token.kind in ("counter", "marker"):
                stacks.setdefault(where, []).append(f"p{number}")
        for number, (where, ids) in enumerate(stacks.items(), 1):
            commands.append(f"+/s{number}/stack/{where};{';'.join(ids)}")
        commands += [_choice_of(setup.board), "SETUP_STACK\t", "end_save"]
        about = {"moduledata": self._about(named=True), "savedata": self._about(named=False)}
        return zip_bytes({"savedGame": joined("\x1b", *commands).encode(), **about})


def _outruns_letters(board: Board) -> bool:
    """VASSAL's own letters go on AA, BB, where the map's go on AA, AB."""
    return board.grid.named is LetteredHex and board.grid.columns > _LETTERS


def _empty(board: Board, *, is_alone: bool) -> Setup:
    return Setup(board.id, _EMPTY if is_alone else f"{_EMPTY}: {board.name}", board, [])


def _save_name(index: int) -> str:
    return f"setup-{index + 1}.vsav"


def _choice_of(board: Board) -> str:
    return joined("\t", f"{_MAP}BoardPicker", board.id, 0, 0)
