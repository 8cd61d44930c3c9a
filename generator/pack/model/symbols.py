"""The words for map symbols: branches, which combine, and sizes. `compose/pieces/counters/symbols.py` draws them."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from generator.base.findings import Located, suggest
from generator.pack.parsed import Parsed, refuse

# In the order in which they are spoken, each with its other names.
BRANCHES = {
    "heavy": (),
    "airborne": ("parachute", "paratroop", "paratroops", "paratroopers", "para"),
    "glider": ("airlanding", "air landing"),
    "airmobile": ("air assault", "air mobile", "heliborne"),
    "mountain": ("alpine",),
    "amphibious": (),
    "motorized": ("motorised", "motor", "mot", "truck"),
    "wheeled": (),
    "bicycle": ("cyclist",),
    "ski": (),
    "armor": (
        "armour", "armored", "armoured", "tank", "tanks", "panzer", "mechanized", "mechanised", "mech",
        "self propelled", "tracked",
    ),
    "naval": ("navy",),
    "cavalry": ("cav", "horse", "reconnaissance", "recon", "recce", "scout"),
    "infantry": ("inf", "foot", "rifle", "rifles"),
    "machine gun": ("machinegun", "machine guns", "mg"),
    "anti tank": ("antitank", "anti armor", "at"),
    "air defense": ("air defence", "anti aircraft", "antiaircraft", "aa", "flak"),
    "rocket": ("rockets",),
    "artillery": ("arty", "guns", "field artillery"),
    "mortar": ("mortars",),
    "missile": ("missiles",),
    "engineer": ("engineers", "pioneer", "pioneers", "sapper", "sappers"),
    "bridging": ("bridge", "pontoon"),
    "signal": ("signals",),
    "medical": ("medic", "hospital"),
    "supply": ("logistics",),
    "transport": ("transportation",),
    "maintenance": ("repair",),
    "helicopter": ("helicopters", "rotary wing", "aviation"),
    "aircraft": ("fixed wing", "air"),
    "special forces": ("commando", "commandos", "sf"),
    "military police": ("police", "mp"),
    "garrison": ("fortress", "static"),
    "headquarters": ("hq",),
    "unknown": ("untried",),
}  # fmt: skip
_COMPOUNDS = {
    "marine": ("naval", "infantry"),
    "marines": ("naval", "infantry"),
    "panzergrenadier": ("armor", "infantry"),
    "tank destroyer": ("armor", "anti tank"),
    "assault gun": ("armor", "artillery"),
    "armored car": ("wheeled", "armor", "cavalry"),
}
_MEANINGS = _COMPOUNDS | {word: (branch,) for branch, others in BRANCHES.items() for word in (branch, *others)}

# Smallest first, each with the mark that stands above the frame.
SIZES = {
    "squad": "o",
    "section": "oo",
    "platoon": "ooo",
    "company": "i",
    "battalion": "ii",
    "regiment": "iii",
    "brigade": "x",
    "division": "xx",
    "corps": "xxx",
    "army": "xxxx",
    "army group": "xxxxx",
}
_SIZE_WORDS = (
    {size: size for size in SIZES}
    | {mark: size for size, mark in SIZES.items()}
    | {"troop": "platoon", "battery": "company", "squadron": "company", "front": "army group"}
    | {"plt": "platoon", "coy": "company", "bn": "battalion", "rgt": "regiment", "bde": "brigade", "div": "division"}
)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,+/_.-]+", text.lower())


def branches_in(symbol: str) -> list[str]:
    """Each branch that the words name, once, in the order of `BRANCHES`."""
    words, found = _words(symbol[:200]), set[str]()
    while words:
        length = 2 if " ".join(words[:2]) in _MEANINGS else 1
        name = " ".join(words[:length])
        if name not in _MEANINGS:
            hint = "write it under 'size'" if name in _SIZE_WORDS else suggest(name, _MEANINGS)
            raise refuse(f"no symbol is called '{name[:60]}'", hint)
        found.update(_MEANINGS[name])
        del words[:length]
    return [branch for branch in BRANCHES if branch in found]


def _symbol(text: str) -> str:
    """As it is spoken, so that every spelling of one symbol gives the same game."""
    branches = branches_in(text)
    if "armor" in branches[:-1]:
        adjective = {"infantry": "mechanized", "artillery": "self-propelled"}.get(branches[-1], "armored")
        branches[branches.index("armor")] = adjective
    return " ".join(branches).replace("anti tank", "anti-tank")


def _size(text: str) -> str:
    name = " ".join(_words(text))
    if name not in _SIZE_WORDS:
        raise refuse(f"'{text[:60]}' is not the size of a unit", suggest(name, SIZES))
    return _SIZE_WORDS[name]


def _as_words(value: object) -> object:
    if isinstance(value, list) and value and all(isinstance(word, Located) for word in value):
        return Located(" ".join(value), value[0].place)
    return value


_SYMBOL = Parsed(
    "a symbol",
    "branches, such as infantry or motorized artillery",
    lambda text: _symbol(text) or None,
    schema={"type": ["string", "array"], "examples": list(BRANCHES)},
)
Symbol = Annotated[str, _SYMBOL, BeforeValidator(_as_words)]
UnitSize = Annotated[str, Parsed("a size", "division or XX", _size, schema={"type": "string", "examples": list(SIZES)})]
