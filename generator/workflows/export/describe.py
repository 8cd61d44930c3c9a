"""A laid-out kit -> its table."""

from generator.compose.pieces.maps.hex_map import MARGIN
from generator.compose.pieces.maps.parts import MapPainter
from generator.game.hexes import Grid
from generator.graphics.drawing import Box, Drawing, Path, line, rectangle
from generator.graphics.typeset.forms import BOX
from generator.pack.model import Game
from generator.press.layout import Layout
from generator.press.output.files import kit_pdf, whole_map
from generator.workflows.export.setups import SetupBuilder
from generator.workflows.export.table import GameBoard, GameTable
from generator.workflows.export.tokens import Tokens


def describe_table(layout: Layout, booklet: bytes | None = None) -> GameTable:
    """`booklet` is the layout's own, if its PDF has been made already."""
    pack, artwork, tokens = layout.pack, layout.artwork, Tokens(layout)
    game, mix = pack.game, artwork.scope.mix
    boards = {id_: _board(layout, id_) for id_ in layout.tilings}
    setups = [SetupBuilder(game, artwork.style, tokens, boards[battle.map], battle).setup() for battle in mix.battles]
    signs = [token for setup in setups for token, *_ in setup.placements if token.kind == "sign"]
    sides = [side for battle in mix.battles for side in battle.forces] or [b.side for b in mix.batches if b.side]
    if artwork.booklet and not booklet:
        booklet = kit_pdf(layout, "rules", artwork.booklet.pages)
    return GameTable(
        id=str(pack.id),
        title=str(pack.title),
        version=pack.version or pack.fingerprint,
        description=artwork.scope.prose.one_line(game.description) if game.description else "",
        notice=pack.notice,
        sides=list(dict.fromkeys(str(game.sides[side].name) for side in sides)),
        dice=_dice(game),
        boards=list(boards.values()),
        tokens=[*tokens.counters, *tokens.cards, *signs],
        decks=[deck for deck, _ in tokens.decks],
        charts=tokens.aids,
        setups=setups,
        cross=_cross(artwork.style.palette.accent),
        booklet=booklet,
    )


def _board(layout: Layout, id_: str) -> GameBoard:
    drawn, map_ = layout.tilings[id_].board, layout.pack.game.maps[id_]
    hexes = MapPainter(map_, drawn.hex_size).frame._replace(x=MARGIN, y=MARGIN)
    return GameBoard(id_, str(drawn.name), whole_map(layout.job, drawn), Grid.of(map_), drawn.hex_size, hexes)


def _dice(game: Game) -> list[tuple[int, int]]:
    dice = {(1, rule.die) for rule in game.rules.values() if rule.roll}
    if game.combat:
        dice |= {(1, game.combat.die), (game.combat.dice or 1, game.combat.die)}
    return sorted(dice or {(1, 6)})


def _cross(color: str) -> Drawing:
    """Solid, so that a box that is crossed off shows from across the table."""
    near, far = 0.9, BOX - 0.9
    strokes = line((near, near), (far, far)) + line((near, far), (far, near))
    return Drawing(BOX, BOX, (Path(rectangle(Box(0, 0, BOX, BOX)), color), Path(strokes, None, "#ffffff", 0.6)))
