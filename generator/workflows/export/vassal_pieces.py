"""A token -> the text by which VASSAL knows a piece: a basic piece, wrapped in traits."""

import re
from collections.abc import Collection

from generator.workflows.export.pictures import Pictures
from generator.workflows.export.table import Table, Token

_FLIP, _CLONE, _DELETE = "70,130", "67,130", "68,130"  # Ctrl+F, Ctrl+C and Ctrl+D
# Keys from here up have a name and no keystroke.
_NAMED_KEYS = 57358
_TAG = re.compile(r"<(?=[a-zA-Z/!?])")


def joined(delimiter: str, *fields: object) -> str:
    """As VASSAL's SequenceEncoder does it."""
    texts = []
    for text in map(str, fields):
        escaped = text.replace(delimiter, f"\\{delimiter}")
        is_ambiguous = text.startswith("\\") or (text.startswith("'") and text.endswith("'"))
        texts.append(f"'{escaped}'" if is_ambiguous else escaped)
    return delimiter.join(texts)


def as_text(name: str) -> str:
    """VASSAL would take a last backslash for an escape, a first brace for a script, and a tag for HTML."""
    text = _TAG.sub("<\u200b", " ".join(name.split()))
    if text.startswith("{"):
        text = f"\u200b{text}"
    return f"{text} " if text.endswith("\\") else text


class PieceWriter:
    def __init__(self, table: Table, pictures: Pictures, scale: float, gpids: dict[str, int]) -> None:
        self._pictures = pictures
        self._scale = scale
        self._gpids = gpids
        self._cross = pictures.name(table.cross)

    def piece(self, token: Token, id_: str = "null", where: str = "null;0;0", ticked: Collection[int] = ()) -> str:
        """As it is in the palette, unless it has an id and a place: its map, x and y."""
        front, *others = map(self._pictures.name, token.faces)
        type_ = joined(";", "piece", "", "", front, as_text(token.name))
        state = f"{where};{self._gpids[token.id]};0"
        for trait, own_state in self._traits(token, others, ticked):
            type_, state = joined("\t", trait, type_), joined("\t", own_state, state)
        return "+/" + joined("/", id_, type_, state)

    def _traits(self, token: Token, faces: list[str], ticked: Collection[int]) -> list[tuple[str, str]]:
        """Each with its state, from the innermost."""
        traits = []
        box_keys = [f"{_NAMED_KEYS + index},0,box{index}" for index in range(len(token.boxes))]
        for index, (key, box) in enumerate(zip(box_keys, token.boxes, strict=True)):
            size = round(box.width * self._scale)
            x = round((box.center[0] - token.width / 2) * self._scale)
            y = round((box.center[1] - token.height / 2) * self._scale)
            traits.append((_layer(f"Box{index}", "", key, [self._cross], x, y), "2" if index in ticked else "1"))
            traits.append((f"button;{key};{x - size // 2};{y - size // 2};{size};{size};", ""))
        # After the boxes, so that the back of a card covers its crosses.
        if faces:
            traits.append((_layer("Side", "Flip" if len(faces) == 1 else "Next step", _FLIP, faces, 0, 0), "1"))
        if token.kind in ("card", "sign"):
            # It ignores the grid and never stacks, so a pointer can stand on it.
            traits.append(("immob;g;N;R;", ""))
        traits += [(f"clone;Clone;{_CLONE};", ""), (f"delete;Delete;{_DELETE};", "")]
        traits.append(_report([_CLONE, _DELETE], "$menuCommand$: $oldPieceName$"))
        if faces:
            traits.append(_report([_FLIP], "$menuCommand$: $newPieceName$, $location$"))
        if box_keys:
            traits.append(_report(box_keys, "Box changed: $newPieceName$"))
        return traits


def _report(keys: list[str], words: str) -> tuple[str, str]:
    """Tells the other players."""
    return f"report;{joined(',', *keys)};{words};;;;false", "-1"


def _layer(name: str, menu: str, key: str, pictures: list[str], x: int, y: int) -> str:
    """Shows nothing at first. Each press of its key shows the next picture, and after the last, nothing again."""
    levels, names = joined(",", "", *pictures), "," * len(pictures)
    return f"emb2;;128;;{menu};128;;;128;;;;1;false;{x};{y};{levels};{names};true;{name};;;false;;1;1;true;;{key};;;1.0"
