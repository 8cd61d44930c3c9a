"""Reads a module as VASSAL 3.7 does, with none of the exporter's code."""

import io
import math
import zipfile
from dataclasses import dataclass
from xml.etree import ElementTree

from PIL import Image


def split(text, delimiter):
    """A delimiter after a backslash is text, and quotes around a whole field are dropped."""
    fields = []
    for part in text.split(delimiter):
        if fields and fields[-1].endswith("\\"):
            fields[-1] = fields[-1][:-1] + delimiter + part
        else:
            fields.append(part)
    return [field[1:-1] if len(field) > 1 and field[0] == field[-1] == "'" else field for field in fields]


@dataclass
class Piece:
    """`traits` are each a list of fields and a state, from the innermost."""

    id: str
    name: str
    front: str
    gpid: int
    at: tuple
    traits: list

    @classmethod
    def read(cls, command):
        _, id_, type_, state = split(command, "/")
        traits = []
        while not type_.startswith("piece;"):
            (own_type, type_), (own_state, state) = split(type_, "\t"), split(state, "\t")
            traits.insert(0, (split(own_type, ";"), own_state))
        _, _, _, front, name = split(type_, ";")
        _, x, y, gpid, _ = split(state, ";")
        return cls(id_, name, front, int(gpid), (int(x), int(y)), traits)

    def having(self, kind):
        return [(fields, state) for fields, state in self.traits if fields[0] == kind]

    @property
    def faces(self):
        flips = [fields for fields, _ in self.having("emb2") if fields[4]]
        masks = [fields[2] for fields, _ in self.having("obs")]
        return [self.front, *masks, *(split(flips[0][16], ",")[1:] if flips else [])]

    @property
    def boxes(self):
        """Each one's layer, and whether it is crossed off."""
        return [(fields, state == "2") for fields, state in self.having("emb2") if not fields[4]]


def _all(element, name):
    return [inner for inner in element.iter() if inner.tag.rpartition(".")[2] == name]


class Board:
    def __init__(self, element, picture):
        self.picture = picture
        self.per_mm = picture.info["dpi"][0] / 25.4
        (zone,) = _all(element, "Zone")
        self._outline = [tuple(map(int, corner.split(","))) for corner in zone.get("path").split(";")]
        self._regions = {(int(r.get("originx")), int(r.get("originy"))): r.get("name") for r in _all(zone, "Region")}
        if not self._regions:
            grid, self._numbering = _all(zone, "HexGrid")[0].attrib, _all(zone, "HexGridNumbering")[0].attrib
            self._x0, self._y0, self._dx, self._dy = (
                int(grid["x0"]),
                int(grid["y0"]),
                *map(float, (grid["dx"], grid["dy"])),
            )
            self._turn = -1 if grid["sideways"] == "true" else 1

    def pixel(self, at):
        return round(at[0] * self.per_mm), round(at[1] * self.per_mm)

    def is_on_hexes(self, at):
        x, y = at
        edges = zip(self._outline, [*self._outline[1:], self._outline[0]], strict=True)
        return sum((b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in edges) % 2 == 1

    def snap(self, at):
        if not self.is_on_hexes(at):
            return at
        return min(self._regions or self._centers_near(at), key=lambda center: math.dist(center, at))

    def _centers_near(self, at):
        x, y = at[:: self._turn]
        column, row = round((x - self._x0) / self._dx), round((y - self._y0) / self._dy)
        for nx in range(column - 1, column + 2):
            for ny in range(row - 1, row + 2):
                lag = int(self._dy / 2) if nx % 2 else 0
                yield (int(self._dx * nx + self._x0), int(self._dy * ny + lag + self._y0))[:: self._turn]

    def name(self, at):
        """Of the hex where a piece that is dropped here lands, or None."""
        if not self.is_on_hexes(at):
            return None
        if self._regions:
            return self._regions[self.snap(at)]
        x, y = self.snap(at)[:: self._turn]
        column = math.floor((x - self._x0) / self._dx + 0.5)
        row = math.floor((y - self._y0 - column % 2 * self._dy / 2) / self._dy + 0.5)
        row += column % 2 if self._numbering["stagger"] == "true" else 0
        parts = [self._label("h", column), self._label("v", row)]
        return self._numbering["sep"].join(parts if self._numbering["first"] == "H" else reversed(parts))

    def _label(self, axis, index):
        number = index + int(self._numbering[f"{axis}Off"])
        if self._numbering[f"{axis}Type"] == "A":
            return chr(ord("A") + number % 26) * (number // 26 + 1)
        return str(number).zfill(int(self._numbering[f"{axis}Leading"]) + 1)


@dataclass
class Save:
    """`decks` has, by name, whether each lies face down, and its cards."""

    board: Board
    pieces: list
    stacks: list
    decks: dict

    @property
    def on_hexes(self):
        return sorted((self.board.name(p.at), p.name) for p in self.pieces if self.board.is_on_hexes(p.at))

    def named(self, name):
        return [piece for piece in self.pieces if piece.name == name]


class Module:
    def __init__(self, folder):
        (file,) = folder.glob("*.vmod")
        self.zip = zipfile.ZipFile(io.BytesIO(file.read_bytes()))
        self.root = ElementTree.fromstring(self.zip.read("buildFile.xml"))
        self.palette = {tab.get("entryName"): [Piece.read(slot.text) for slot in tab] for tab in self.all("ListWidget")}
        self.pieces = [piece for pieces in self.palette.values() for piece in pieces]
        drawn = [board for board in self.all("Board") if board.get("image")]
        self.boards = {board.get("name"): Board(board, self.picture(board.get("image"))) for board in drawn}
        self.setups = {setup.get("name"): setup.get("file") for setup in self.all("PredefinedSetup")}

    def all(self, name):
        return _all(self.root, name)

    def picture(self, name):
        return Image.open(io.BytesIO(self.zip.read(f"images/{name}")))

    def save(self, name):
        with zipfile.ZipFile(io.BytesIO(self.zip.read(self.setups[name]))) as save:
            first, *commands, last = split(save.read("savedGame").decode(), "\x1b")
        assert (first, last) == ("begin_save", "end_save")
        (board,) = (split(command, "\t")[1] for command in commands if command.startswith("MapBoardPicker"))
        added = [(split(command, "/"), command) for command in commands if command.startswith("+/")]
        pieces = [Piece.read(command) for fields, command in added if not fields[2].startswith(("stack", "deck;"))]
        stacks = [split(fields[3], ";")[3:] for fields, _ in added if fields[2] == "stack"]
        by_id, decks = {piece.id: piece for piece in pieces}, {}
        for type_, state in ((split(f[2], ";"), split(f[3], ";")) for f, _ in added if f[2].startswith("deck;")):
            decks[type_[13]] = state[3] == "true", [by_id[id_] for id_ in split(state[4], ",")]
        return Save(self.boards[board], pieces, stacks, decks)
