"""A pack's theme -> the plain colors, fonts and art that the graphics layer works with."""

from itertools import chain
from typing import NamedTuple

from generator.base.findings import Finding
from generator.base.settings import Settings
from generator.graphics.art.library import ArtLibrary
from generator.graphics.document import Rich, rich
from generator.graphics.palette import Palette
from generator.graphics.style import Style
from generator.graphics.typeset.faults import Faults
from generator.graphics.typeset.font_set import FontSet
from generator.graphics.typeset.typesetter import Typesetter
from generator.pack.fill import chapters
from generator.pack.model import Game
from generator.pack.pack import Pack


class Imprint(NamedTuple):
    """What every sheet says of itself. The `stamp` tells one printing from another, and is no part of any hash."""

    title: str
    stamp: Rich
    notice: Rich


def style_of(pack: Pack, settings: Settings, findings: list[Finding]) -> Style:
    theme = pack.game.theme
    sides = {id_: (side.color, side.ink) for id_, side in pack.game.sides.items()}
    palette = Palette(theme.ink, theme.ground, theme.accent, theme.marker, sides, settings.ink == "saver")
    own = {role: name for role, name in vars(theme.fonts).items() if name and role not in pack.stock_roles}
    fonts = {role: (name, pack.assets[name].data) for role, name in own.items()}
    written = chain(chapters(pack), pack.tree.texts())
    faults = Faults(findings, pack.where("title"), pack.where("theme", "fonts") if fonts else None, written)
    files = {name: (asset.source, asset.data) for name, asset in pack.assets.items()}
    # A file may have a short name too.
    kept = {pack.assets[name] for name in theme.as_drawn or () if name in pack.assets}
    as_drawn = {name for name, asset in pack.assets.items() if asset in kept}
    art = ArtLibrary(files, findings, as_drawn, gray=settings.ink == "gray")
    setter = Typesetter(FontSet(fonts, faults), palette, faults, art)
    return Style(palette, setter, art, settings.counter_size, settings.card_size, settings.scenery)


def notice_of(game: Game) -> Rich:
    return rich(*(rich(text, " ") for text in dict.fromkeys(game.notices)))


def imprint_of(pack: Pack) -> Imprint:
    version = rich("v", pack.game.version, " · ") if pack.game.version else ()
    return Imprint(pack.game.title, rich(version, pack.fingerprint), notice_of(pack.game))
