"""A token -> the text by which VASSAL knows a piece: a basic piece, wrapped in traits."""

import re
from collections.abc import Collection
from urllib.parse import quote

from generator.workflows.export.table import Token

_FLIP, _CLONE, _DELETE = "70,130", "67,130", "68,130"  # Ctrl+F, Ctrl+C and Ctrl+D
# Keys from here up have a name and no keystroke.
_NAMED_KEYS = 57358
_OPENS_MARKUP = re.compile(r"<(?=[a-zA-Z/!?])|\$(?=[^$]+\$)")
CROSS = "cross.png"


def joined(delimiter: str, *fields: object) -> str:
    """As VASSAL's SequenceEncoder does it."""
    texts = []
    for text in map(str, fields):
        escaped = text.replace(delimiter, f"\\{delimiter}")
        is_ambiguous = text.startswith("\\") or (text.startswith("'") and text.endswith("'"))
        texts.append(f"'{escaped}'" if is_ambiguous else escaped)
    return delimiter.join(texts)


def as_text(name: str) -> str:
    """VASSAL takes a last backslash for an escape, a first brace for a script, a tag for HTML and $a$ for a value."""
    text = _OPENS_MARKUP.sub("\\g<0>\u200b", " ".join(name.split()))
    if text.startswith("{"):
        text = f"\u200b{text}"
    return f"{text} " if text.endswith("\\") else text


class PieceWriter:
    def __init__(self, scale: float, gpids: dict[str, int]) -> None:
        self._scale = scale
        self._gpids = gpids

    def pictures(self, token: Token) -> list[str]:
        """A name for each face. A saved game holds these, so they must last from one version to the next."""
        return [f"{self._gpids[token.id]}-{number}.png" for number in range(1, len(token.faces) + 1)]

    def deck(self, token: Token, id_: str, where: str) -> list[str]:
        """Its cards, and then the deck that holds them. A card is drawn at random, or chosen from a list."""
        ids = [f"{id_}c{number}" for number in range(1, len(token.cards) + 1)]
        cards = [self.piece(card, card_id, where) for card, card_id in zip(token.cards, ids, strict=True)]
        has_backs = len(token.cards[0].faces) > 1
        size = round(token.width * self._scale), round(token.height * self._scale)
        face_down, name = "Always" if has_backs else "Never", as_text(token.name)
        type_ = joined(";", "deck", "true", "255,255,255", *size, face_down, "Always", "true", "true", "false")
        type_ += ";" + joined(";", "", "", "", name)
        state = f"{where};{str(has_backs).lower()};{','.join(ids)}"
        return [*cards, "+/" + joined("/", id_, type_, state)]

    def piece(
        self,
        token: Token,
        id_: str = "null",
        where: str = "null;0;0",
        ticked: Collection[int] = (),
        *,
        is_flipped: bool = False,
    ) -> str:
        """As it is in the palette, unless it has an id and a place: its map, x and y."""
        front, *others = self.pictures(token)
        type_ = joined(";", "piece", "", "", front, as_text(token.name))
        state = f"{where};{self._gpids[token.id]};0"
        for trait, own_state in self._traits(token, others, ticked, is_flipped):
            type_, state = joined("\t", trait, type_), joined("\t", own_state, state)
        return "+/" + joined("/", id_, type_, state)

    def _traits(
        self, token: Token, faces: list[str], ticked: Collection[int], is_flipped: bool
    ) -> list[tuple[str, str]]:
        """Each with its state, from the innermost."""
        traits = []
        box_keys = [f"{_NAMED_KEYS + index},0,box{index}" for index in range(len(token.boxes))]
        for index, (key, (part, rank, box)) in enumerate(zip(box_keys, token.boxes, strict=True)):
            size = round(box.width * self._scale)
            x = round((box.center[0] - token.width / 2) * self._scale)
            y = round((box.center[1] - token.height / 2) * self._scale)
            # When a saved game is refreshed, a layer gets the state of the old one with its name.
            layer = _layer(f"{quote(part, safe=' ')} {rank + 1}", "", key, [CROSS], x, y)
            traits.append((layer, "2" if index in ticked else "1"))
            traits.append((f"button;{key};{x - size // 2};{y - size // 2};{size};{size};", ""))
        # After the boxes, so that the back of a card covers its crosses.
        if faces and token.is_dealt:
            # A mask: whoever draws it sees its front while it is selected, and the others only its back.
            traits.append((f"obs;{_FLIP};{faces[0]};Show or hide;P;Card;player:", "null;"))
        elif faces:
            sides = _layer("Side", "Flip" if len(faces) == 1 else "Next step", _FLIP, faces, 0, 0)
            traits.append((sides, "2" if is_flipped else "1"))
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
