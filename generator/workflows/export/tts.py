"""A table -> a Tabletop Simulator save for each setup, and the pictures that they share."""

import hashlib
import json
import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.game.hexes import Point
from generator.graphics.drawing import Drawing
from generator.workflows.export.pictures import Pictures, Renderer, lasting_numbers, named_by_content, on_a_cloth
from generator.workflows.export.table import GameBoard, GameTable, Setup, Token, TokenPlacement, one_of_each_marker

PICTURES = "pictures"
_PIXELS_PER_MM = 12
_LONGEST_SIDE = 4096
# In the program's units, which are about an inch: the table, and the size of each thing at scale 1.
_TABLE_SIZE = 50, 30
_TILE, _CARD_HEIGHT = 2, 3.06
_MOST_UNITS_PER_MM = 0.06
_FLOOR, _THICKNESS = 1.0, 0.1
# The bags, dice and booklet stand to the left of the map, in columns of so many.
_SHELF_ROWS, _BAG_SCALE = 10, 0.7
_DICE = (4, 6, 8, 10, 12, 20)
_BBCODE = re.compile(r"\[(?=/?([biusc-]|su[bp]|url[^\]]*|[0-9a-f]{2}|[0-9a-f]{6,8})\])", re.IGNORECASE)
_SEAL = b',\n "LuaScriptState": "bagkit '

Thing = dict[str, Any]


def tts_files(table: GameTable, address: str, renderer: Renderer | None = None) -> dict[str, bytes]:
    """`address` is where the folder of pictures will be found. The first setup is there under two names."""
    # The program's makers ask for RGB.
    pictures = Pictures(table, renderer, in_rgb=True)
    pictures.add([table.cross, *(face for token in table.tokens for face in _faces(token))], _PIXELS_PER_MM)
    for square in (_square(board.drawing) for board in table.boards):
        pictures.add([square], min(_PIXELS_PER_MM / 2, _LONGEST_SIDE / square.width))
    booklet = {named_by_content(table.booklet, "pdf"): table.booklet} if table.booklet else {}
    played_on = {setup.board for setup in table.setups}
    setups = [*table.setups, *(_empty(board, table) for board in table.boards if board not in played_on)]
    saves = {
        f"{table.id}-{setup.id.replace('/', '.')}.json": _Save(table, pictures, address, setup).as_json()
        for setup in setups
    }
    first = next(iter(saves.values()), None) or _Save(table, pictures, address, None).as_json()
    shared = {f"{PICTURES}/{name}": data for name, data in (pictures.files | booklet).items()}
    return {f"{table.id}.json": first, **saves, **shared}


def is_exported_save(data: bytes) -> bool:
    """Whether it is just as it was written, going by its seal."""
    return data == _sealed(data.rpartition(_SEAL)[0])


def _sealed(opening: bytes) -> bytes:
    """A save ends with a hash of the rest of it, in the free text that is kept for a script. It has no script."""
    return opening + _SEAL + hashlib.sha256(opening).hexdigest()[:16].encode() + b'"\n}\n'


def _empty(board: GameBoard, table: GameTable) -> Setup:
    """A map may have the id of a scenario that is played on another."""
    is_taken = any(setup.id == board.id for setup in table.setups)
    return Setup(f"{board.id}.empty.table" if is_taken else board.id, board.name, board, [])


def _square(drawing: Drawing) -> Drawing:
    """How an oblong tile is scaled is not documented. The spare cloth goes to the left, where nothing is laid out."""
    side = max(drawing.width, drawing.height)
    return on_a_cloth(drawing, side, side, left=side - drawing.width)


def _faces(token: Token) -> tuple[Drawing, ...]:
    return () if token.kind == "sign" else token.faces


def _as_text(name: str) -> str:
    """A name is shown as BBCode, which a space of no width disarms."""
    return _BBCODE.sub("[\u200b", name)


class _Bag(NamedTuple):
    kind: str
    name: str
    tokens: list[Token]


def _cross(table: GameTable) -> Token:
    return Token("cross", "marker", "Crossed off", "", (table.cross,))


def _bags(table: GameTable, setup: Setup | None) -> list[_Bag]:
    """Endless markers, and a bag for what else each side has."""
    bags = [_Bag("Infinite_Bag", marker.name, [marker]) for marker in one_of_each_marker(table.tokens)]
    if any(token.boxes for token in table.tokens):
        bags.append(_Bag("Infinite_Bag", "Crosses for boxes", [_cross(table)]))
    placed = {one.token for one in setup.placements} if setup else set()
    loose = [token for token in table.tokens if token.kind in ("counter", "card") and not token.is_dealt]
    spare = [token for token in (*loose, *table.decks) if token not in placed]
    for group in dict.fromkeys(token.group for token in spare):
        bags.append(_Bag("Bag", group, [token for token in spare if token.group == group]))
    return bags


def _dice(table: GameTable) -> list[int]:
    """The faces of each, with as many of a kind as are ever rolled at once."""
    most = {faces: number for number, faces in sorted(table.dice) if faces in _DICE}
    return [faces for faces, number in most.items() for _ in range(number)]


class _Shelf:
    """Room for so many things, in the program's units, since a bag does not shrink with the map."""

    def __init__(self, count: int) -> None:
        self._count = count
        # A crowded shelf has more and smaller places, and so keeps to about a third of the table.
        self._rows = max(_SHELF_ROWS, math.ceil(math.sqrt(2 * count)))
        self._step = _TABLE_SIZE[1] / self._rows
        self.scale = _SHELF_ROWS / self._rows
        self.width = math.ceil(count / self._rows) * self._step

    def places(self) -> Iterator[Point]:
        """From the middle of its right edge."""
        for index in range(self._count):
            column, row = divmod(index, self._rows)
            yield -(column + 0.5) * self._step, (row + 0.5 - min(self._count, self._rows) / 2) * self._step


class _Save:
    def __init__(self, table: GameTable, pictures: Pictures, address: str, setup: Setup | None) -> None:
        self._table = table
        self._pictures = pictures
        self._address = address
        self._setup = setup
        self._things: list[tuple[str, Thing]] = []
        self._cards = 0
        drawing = setup.board.drawing if setup else Drawing(300, 300, ())
        right, bottom = setup.size if setup else (300, 300)
        side = max(drawing.width, drawing.height)
        self._bags, self._dice = _bags(table, setup), _dice(table)
        self._shelf = _Shelf(len(self._bags) + len(self._dice) + bool(table.booklet))
        self._left, bottom = drawing.width - side, max(bottom, side)
        room = _TABLE_SIZE[0] - self._shelf.width
        self._scale = min(_MOST_UNITS_PER_MM, room / (right - self._left), _TABLE_SIZE[1] / bottom)
        self._middle = (self._left - self._shelf.width / self._scale + right) / 2, bottom / 2

    def as_json(self) -> bytes:
        table, setup = self._table, self._setup
        things = [self._board(setup.board), *self._placed(setup.placements)] if setup else []
        things += self._shelved()
        self._give_guids()
        hexes = [setup.board.center(hex_) for hex_ in setup.board.grid] if setup else []
        save = {
            "SaveName": _as_text(f"{table.title}: {setup.name}" if setup else table.title),
            "GameMode": _as_text(table.title),
            "Date": "",
            "VersionNumber": "",
            "Table": "Table_RPG",
            "Sky": "Sky_Museum",
            "Note": "",
            "TabStates": {"0": {"title": "About", "body": _as_text(f"{table.description}\n\n{table.notice}".strip())}},
            "SnapPoints": [{"Position": dict(zip("xyz", self._position(at, 1), strict=True))} for at in hexes],
            "ObjectStates": things,
        }
        return _sealed(json.dumps(save, ensure_ascii=False, indent=1).encode().removesuffix(b"\n}"))

    def _position(self, at: Point, layer: float) -> tuple[float, float, float]:
        """Y is up, and the top of the map is toward +Z."""
        x, z = (at[0] - self._middle[0]) * self._scale, (self._middle[1] - at[1]) * self._scale
        return round(x, 4), round(_FLOOR + layer * 1.5 * _THICKNESS, 4), round(z, 4)

    def _thing(self, kind: str, id_: str, name: str, at: Point, scale: float = 1, layer: float = 1) -> Thing:
        transform = dict(zip(("posX", "posY", "posZ"), self._position(at, layer), strict=True))
        transform |= {"rotX": 0, "rotY": 180, "rotZ": 0, "scaleX": round(scale, 5), "scaleY": 1}
        transform["scaleZ"] = transform["scaleX"]
        thing: Thing = {"Name": kind, "Transform": transform, "Nickname": _as_text(name), "Description": ""}
        thing |= {"ColorDiffuse": {"r": 1, "g": 1, "b": 1}, "Locked": False, "Grid": True, "Snap": True}
        self._things.append((id_, thing))
        return thing

    def _give_guids(self) -> None:
        seen, ids = Counter[str](), []
        for id_, _ in self._things:
            seen[id_] += 1
            ids.append(f"{id_} {seen[id_]}")
        numbers = lasting_numbers(ids, 16**6)
        for id_, (_, thing) in zip(ids, self._things, strict=True):
            thing["GUID"] = f"{numbers[id_]:06x}"

    def _url(self, drawing: Drawing) -> str:
        return self._address + self._pictures.name(drawing)

    def _tile(self, id_: str, name: str, faces: tuple[Drawing, ...], at: Point, layer: float) -> Thing:
        """Steps beyond its two sides are further states."""
        thing = self._thing("Custom_Tile", id_, name, at, faces[0].width * self._scale / _TILE, layer)
        thing["CustomImage"] = {
            "ImageURL": self._url(faces[0]),
            "ImageSecondaryURL": self._url(faces[:2][-1]),
            "CustomTile": {"Type": 0, "Thickness": _THICKNESS, "Stackable": False, "Stretch": True},
        }
        if faces[2:]:
            thing["States"] = {"2": self._tile(id_, name, faces[2:], at, layer)}
        return thing

    def _board(self, board: GameBoard) -> Thing:
        square = _square(board.drawing)
        middle = board.drawing.width - square.width / 2, square.height / 2
        return self._locked(self._tile(f"map {board.id}", board.name, (square,), middle, 0))

    def _token(self, token: Token, at: Point, layer: float = 1) -> Thing:
        if token.kind == "sign":
            sign = self._thing("3DText", token.id, "", at, layer=0)
            sign["Transform"] |= {"rotX": 90, "rotY": 0}
            sign["Text"] = {"Text": _as_text(token.name), "colorstate": sign["ColorDiffuse"], "fontSize": 28}
            return self._locked(sign)
        if token.kind == "deck":
            return self._deck(token, at)
        if token.kind != "card":
            return self._tile(token.id, token.name, token.faces, at, layer)
        card = self._thing("CardCustom", token.id, token.name, at, token.height * self._scale / _CARD_HEIGHT, 0)
        sheet: Thing = {"FaceURL": self._url(token.faces[0]), "BackURL": self._url(token.faces[-1])}
        sheet |= {"NumWidth": 1, "NumHeight": 1, "BackIsHidden": True, "UniqueBack": False}
        self._cards += 1
        card.update(CardID=100 * self._cards, CustomDeck={str(self._cards): sheet}, Snap=False)
        return card

    def _deck(self, token: Token, at: Point) -> Thing:
        """Face down, if its cards have backs."""
        deck = self._thing("Deck", token.id, token.name, at, token.height * self._scale / _CARD_HEIGHT)
        deck["Transform"]["rotZ"] = 180 if token.cards[0].faces[1:] else 0
        cards = [self._token(card, at) for card in token.cards]
        sheets = {number: sheet for card in cards for number, sheet in card["CustomDeck"].items()}
        deck.update(DeckIDs=[card["CardID"] for card in cards], CustomDeck=sheets, ContainedObjects=cards, Snap=False)
        return deck

    def _locked(self, thing: Thing) -> Thing:
        thing["Locked"] = True
        return thing

    def _placed(self, placements: list[TokenPlacement]) -> list[Thing]:
        things, piles = [], Counter[Point]()
        for token, (x, y), ticked, is_flipped in placements:
            piles[x, y] += 1
            things.append(self._token(token, (x, y), piles[x, y]))
            if is_flipped:
                things[-1]["Transform"]["rotZ"] = 180
            for across, down in (token.boxes[index].box.center for index in sorted(ticked)):
                at = x - token.width / 2 + across, y - token.height / 2 + down
                things.append(self._token(_cross(self._table), at))
        return things

    def _shelved(self) -> list[Thing]:
        """The bags, the dice and the booklet."""
        things, scale = [], self._shelf.scale
        places = ((self._left + x / self._scale, self._middle[1] + y / self._scale) for x, y in self._shelf.places())
        for kind, name, tokens in self._bags:
            at = next(places)
            bag = self._thing(kind, f"bag {name}", name, at, _BAG_SCALE * scale)
            bag["Transform"]["scaleY"] = bag["Transform"]["scaleX"]
            bag["ContainedObjects"] = [self._token(token, at) for token in tokens]
            things.append(bag)
        things += [self._thing(f"Die_{faces}", "die", "", next(places), layer=4) for faces in self._dice]
        if booklet := self._table.booklet:
            book = self._thing("Custom_PDF", "booklet", "Rules", next(places), scale)
            url = self._address + named_by_content(booklet, "pdf")
            book["CustomPDF"] = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
            things.append(book)
        return things
