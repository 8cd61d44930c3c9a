"""A table -> a VASSAL 3.7 module."""

import hashlib
from collections.abc import Mapping
from itertools import groupby
from math import ceil
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from generator.game.hexes import Point
from generator.graphics.drawing import Drawing
from generator.graphics.writers.png import LONGEST_SIDE
from generator.workflows.export.pictures import Pictures, Renderer, lasting_numbers, on_a_cloth
from generator.workflows.export.table import GameBoard, GameTable, Setup
from generator.workflows.export.vassal_grid import SnapGrid, add
from generator.workflows.export.vassal_pieces import CROSS, PieceWriter, as_text, joined
from generator.workflows.zips import names_if_untouched, zip_bytes

_VASSAL = "3.7.0"
_MAP = "Map"
_BOOKLET = "rules.pdf"
_PIXELS_PER_MM = 6
_RIM = 4
# The size of the room beside a map that no scenario uses.
_SPARE_ROOM = 210, 135
_EMPTY = "An empty table"
_GPIDS = 10**9
# A map that is read from XML has none of these unless it lists them.
_MAP_HELPERS = (
    "ForwardToKeyBuffer", "Scroller", "ForwardToChatter", "MenuDisplayer", "MapCenterer",
    "StackExpander", "PieceMover", "KeyBufferer", "CounterDetailViewer",
)  # fmt: skip
# A report that began with a name could begin with one of the signs that turn on HTML.
_MOVED = "Move: $pieceName$, from $previousLocation$ to $location$"
_PREVIEW = 120


def vassal_files(
    table: GameTable, renderer: Renderer | None = None, terms: Mapping[str, bytes] | None = None
) -> dict[str, bytes]:
    """`terms` are licenses and notices, by file name. A module is passed on by itself, so it carries them."""
    return {f"{table.id}.vmod": zip_bytes({**_Module(table, renderer).files(), **(terms or {})})}


def is_exported_module(file: Path) -> bool:
    """VASSAL's editor, like any other program, dates what it changes in a zip."""
    return "buildFile.xml" in names_if_untouched(file)


def _xml(root: Element) -> bytes:
    return bytes(tostring(root, "UTF-8", xml_declaration=True))


class _Module:
    def __init__(self, table: GameTable, renderer: Renderer | None) -> None:
        self._table = table
        self._name = as_text(table.title)
        self._setups = [*table.setups, *(_empty(board, is_alone=len(table.boards) == 1) for board in table.boards)]
        self._cloths = {board: self._cloth(board) for board in table.boards}
        longest = max((max(cloth.width, cloth.height) for cloth in self._cloths.values()), default=1)
        self._scale = min(_PIXELS_PER_MM, LONGEST_SIDE / longest)
        faces = [face for token in table.tokens for face in token.faces]
        self._pictures = Pictures(table, renderer)
        self._pictures.add([*faces, table.cross, *self._cloths.values()], self._scale)
        self._gpids = lasting_numbers((token.id for token in table.tokens), _GPIDS)
        self._pieces = PieceWriter(self._scale, self._gpids)
        self._images = self._named_images()
        # VASSAL caches a picture by its name and the module's version, so other pictures need another version.
        contents = " ".join(f"{name} {content}" for name, content in sorted(self._images.items()))
        self._version = f"{as_text(table.version)}-{hashlib.sha256(contents.encode()).hexdigest()[:6]}"

    def _named_images(self) -> dict[str, str]:
        """What each picture is called in the module, and in `_pictures`."""
        images = {name: name for name in map(self._pictures.name, self._cloths.values())}
        for token in self._table.tokens:
            images.update(zip(self._pieces.pictures(token), map(self._pictures.name, token.faces), strict=True))
        return images | {CROSS: self._pictures.name(self._table.cross)}

    def _cloth(self, board: GameBoard) -> Drawing:
        """The map, with room beside it for whatever any of its setups lays out."""
        sizes = [setup.size for setup in self._table.setups if setup.board is board]
        sizes = sizes or [(board.drawing.width + _SPARE_ROOM[0], _SPARE_ROOM[1])]
        widths, heights = zip((board.drawing.width, board.drawing.height), *sizes, strict=True)
        return on_a_cloth(board.drawing, ceil(max(widths)) + _RIM, ceil(max(heights)) + _RIM)

    def _pixel(self, at: Point) -> tuple[int, int]:
        return round(at[0] * self._scale), round(at[1] * self._scale)

    def files(self) -> dict[str, bytes]:
        table = self._table
        files = {"buildFile.xml": _xml(self._build_file()), "moduledata": self._about(named=True)}
        files |= {f"images/{name}": self._pictures.files[content] for name, content in self._images.items()}
        files |= {_save_name(index): self._save(setup) for index, setup in enumerate(self._setups)}
        return files | ({_BOOKLET: table.booklet} if table.booklet else {})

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
        add(module, "module.BasicCommandEncoder")
        help_menu = add(module, "module.Documentation")
        if table.booklet:
            add(help_menu, "module.documentation.BrowserPDFFile", title="Rules", pdfFile=_BOOKLET)
        add(module, "module.Chatter")
        add(module, "module.GlobalOptions", autoReport="Always")
        roster = add(module, "module.PlayerRoster", buttonText="Change side")
        for side in table.sides:
            SubElement(roster, "entry").text = as_text(side)
        for index, setup in enumerate(self._setups):
            name, file = as_text(setup.name), _save_name(index)
            add(module, "module.PredefinedSetup", name=name, file=file, useFile=True, isMenu=False)
        if not self._setups:
            add(module, "module.PredefinedSetup", name=_EMPTY, useFile=False, isMenu=False)
        self._add_map(module)
        self._add_palette(module)
        for number, faces in table.dice:
            name, report = f"{number if number > 1 else ''}d{faces}", "** $name$ = $result$ ** $PlayerName$"
            dice = add(module, "module.DiceButton", name=name, text=name, nDice=number, nSides=faces, plus=0)
            dice.attrib |= {"prompt": "false", "reportTotal": "true", "reportFormat": report}
        if table.charts:
            tabs = add(add(module, "module.ChartWindow", name="Charts", text="Charts"), "widget.TabWidget")
            for chart in table.charts:
                add(tabs, "widget.Chart", chartName=as_text(chart.name), fileName=self._pieces.pictures(chart)[0])
        return module

    def _add_map(self, module: Element) -> None:
        window = add(module, "module.Map", mapName=_MAP, allowMultiple=False, markMoved="Never", edgeWidth=0)
        window.attrib |= {"edgeHeight": "0", "moveWithinFormat": _MOVED, "moveToFormat": _MOVED}
        window.attrib |= {"createFormat": "New: $pieceName$, $location$", "changeFormat": "$message$"}
        picker = add(window, "module.map.BoardPicker")
        for board, cloth in self._cloths.items():
            picture = self._pictures.name(cloth)
            SnapGrid(board, self._scale).add_to(
                add(picker, "module.map.boardPicker.Board", name=board.id, image=picture)
            )
        if not self._cloths:
            add(picker, "module.map.boardPicker.Board", name="table", width=2400, height=1600, color="74,82,75")
        else:
            SubElement(picker, "setup").text = _choice_of(self._table.boards[0])
        add(window, "module.map.StackMetrics", unexSepX=8, unexSepY=8, exSepX=40, exSepY=60)
        for helper in _MAP_HELPERS:
            add(window, f"module.map.{helper}")
        add(window, "module.map.Zoomer", zoomLevels="0.2,0.3,0.45,0.67,1.0,1.5", zoomStart=4)

    def _add_palette(self, module: Element) -> None:
        tabs = add(add(module, "module.PieceWindow", name="Pieces", text="Pieces", hidden=False), "widget.TabWidget")
        groups = list(dict.fromkeys(token.group for token in self._table.tokens))
        in_order = sorted(self._table.tokens, key=lambda token: groups.index(token.group))
        for group, members in groupby(in_order, key=lambda token: token.group):
            tokens = list(members)
            largest = max(max(token.width, token.height) for token in tokens) * self._scale
            entries = add(
                tabs, "widget.ListWidget", entryName=as_text(group), scale=round(min(1, _PREVIEW / largest), 3)
            )
            entries.attrib |= {"width": str(4 * _PREVIEW), "height": str(_PREVIEW), "divider": str(_PREVIEW + 10)}
            for token in tokens:
                width, height = self._pixel((token.width, token.height))
                name, gpid = as_text(token.name), self._gpids[token.id]
                slot = add(entries, "widget.PieceSlot", entryName=name, gpid=gpid, width=width, height=height)
                slot.text = self._pieces.piece(token)

    def _save(self, setup: Setup) -> bytes:
        commands, stacks = ["begin_save"], dict[str, list[str]]()
        snapped = SnapGrid(setup.board, self._scale).snapped()
        for number, (token, at, ticked, is_flipped) in enumerate(setup.placements, 1):
            where = joined(";", _MAP, *snapped.get(at, self._pixel(at)))
            if token.kind == "deck":
                commands += self._pieces.deck(token, f"p{number}", where)
            else:
                commands.append(self._pieces.piece(token, f"p{number}", where, ticked, is_flipped=is_flipped))
            if token.kind in ("counter", "marker"):
                stacks.setdefault(where, []).append(f"p{number}")
        for number, (where, ids) in enumerate(stacks.items(), 1):
            commands.append(f"+/s{number}/stack/{where};{';'.join(ids)}")
        commands += [_choice_of(setup.board), "SETUP_STACK\t", "end_save"]
        about = {"moduledata": self._about(named=True), "savedata": self._about(named=False)}
        return zip_bytes({"savedGame": joined("\x1b", *commands).encode(), **about})


def _empty(board: GameBoard, *, is_alone: bool) -> Setup:
    return Setup(board.id, _EMPTY if is_alone else f"{_EMPTY}: {board.name}", board, [])


def _save_name(index: int) -> str:
    return f"setup-{index + 1}.vsav"


def _choice_of(board: GameBoard) -> str:
    return joined("\t", f"{_MAP}BoardPicker", board.id, 0, 0)
