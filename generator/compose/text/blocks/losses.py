"""Where a side keeps the total of its losses, for the conditions that they cause."""

from generator.compose.text.blocks.naming import all_of
from generator.game.battle import turn_order
from generator.game.play_rules import sides_affected
from generator.game.ruleset import stat_names
from generator.graphics.document import Blanks, Block, Boxes, Paragraph, rich, run
from generator.pack.model import Battle, Game

# Past this, a total is quicker to write than to count.
_MOST_BOXES = 100


def loss_tracks(game: Game, battle: Battle) -> list[Block]:
    """Boxes for each side and stat. A total never falls, so it needs no marker."""
    blocks: list[Block] = []
    for side in turn_order(battle):
        for stat, limits in _limits(game, battle, side).items():
            title, most = f"{game.sides[side].name} losses", limits[-1][0]
            causes = all_of(f"{name} at\xa0{total}" for total, name in limits)
            lead = rich(run(f"{title}.", "bold"), f" Count {stat_names(game)[stat]}: {causes}.")
            tally = Boxes(most, name=f"{title} {stat}") if most <= _MOST_BOXES else Blanks([rich("Total")])
            blocks += [Paragraph(lead, keep_with_next=True), tally]
    return blocks


def _limits(game: Game, battle: Battle, side: str) -> dict[str, list[tuple[int, str]]]:
    """By stat, each total that causes a condition, with its name. The lowest is first."""
    limits: dict[str, list[tuple[int, str]]] = {}
    for condition in game.conditions.values():
        if side in sides_affected(game, battle, condition):
            for stat, total in condition.after_losing.items():
                limits.setdefault(stat, []).append((total, condition.name))
    return {stat: sorted(limits[stat]) for stat in sorted(limits)}
