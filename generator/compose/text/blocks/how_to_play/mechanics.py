"""What a kit uses of the classic rules, and how a rule is set down."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from generator.compose.text.blocks.naming import one_of
from generator.compose.text.lessons import Lesson, lessons
from generator.compose.text.scope import Scope
from generator.game.play_rules import result_steps, sides_affected
from generator.game.ruleset import stat_names
from generator.game.terrain import is_on_a_route
from generator.graphics.document import Beside, Block, Paragraph, Picture, rich, run
from generator.pack.expressions import BadLookup
from generator.pack.model import Battle, Combat, Condition, Force, Game, Goal, PlayRules, Terrain, Unit
from generator.pack.model.victory import Award

_DIAGRAM_WIDTH = 44


@dataclass(frozen=True, eq=False)
class Mechanics:
    """Where the kit has no scenarios or maps yet, the whole pack counts."""

    scope: Scope
    game: Game
    play: PlayRules
    combat: Combat

    @classmethod
    def of(cls, scope: Scope) -> "Mechanics":
        game = scope.game
        if game.play is None or game.combat is None:
            hint = "state the rules under 'play' and 'combat', as 'bagkit new DIR --template classic' does"
            raise BadLookup("this pack has no 'play' to write rules from", hint, "unknown-id")
        return cls(scope, game, game.play, game.combat)

    @property
    def battles(self) -> list[Battle]:
        return self.scope.mix.battles

    @cached_property
    def forces(self) -> list[Force]:
        return [force for battle in self.battles for force in battle.forces.values()]

    @cached_property
    def deeds(self) -> list[Goal | Award]:
        """All that wins a battle or earns points in one."""
        return [goal for b in self.battles for goal in b.goals] + [award for b in self.battles for award in b.awards]

    @cached_property
    def units(self) -> list[Unit]:
        return [unit for unit in self.scope.mix.components if isinstance(unit, Unit)]

    @cached_property
    def conditions(self) -> list[Condition]:
        every = sorted(self.game.conditions.values(), key=lambda condition: (condition.name, condition.id))
        return [c for c in every if not self.battles or any(sides_affected(self.game, b, c) for b in self.battles)]

    @cached_property
    def has_steps(self) -> bool:
        return any(unit.back for unit in self.units)

    @property
    def has_zones(self) -> bool:
        return self.play.zones_of_control is not None

    @property
    def has_stacks(self) -> bool:
        return self.combat.units_per_hex != 1

    @cached_property
    def has_arrivals(self) -> bool:
        return any(force.arrives or force.enters for force in self.forces)

    @cached_property
    def has_barriers(self) -> bool:
        return any(terrain.barrier for terrain in (*self.terrain("hexes"), *self.terrain("hexsides")))

    @cached_property
    def _lessons(self) -> dict[str, Lesson]:
        return lessons(self.game, self.scope.mix)

    def does(self, verb: str) -> bool:
        """Whether any result in the table does this."""
        return any(result_steps(self.game, verb))

    @property
    def has_long_retreats(self) -> bool:
        return any(step.hexes > 1 for step in result_steps(self.game, "retreat"))

    def has_cards(self, lasts: str) -> bool:
        return any(condition.card and condition.lasts == lasts for condition in self.conditions)

    def has_condition_that(self, *keys: str) -> bool:
        return any(condition.changes(*keys) for condition in self.conditions)

    def terrain(self, drawn_as: str) -> list[Terrain]:
        """That which the maps have as `hexes`, `hexsides` or `routes`."""
        ids = {id_ for board in self.scope.mix.maps for id_ in getattr(board, drawn_as)}
        return [terrain for terrain in self.game.terrain.values() if terrain.id in ids]

    def any_terrain(self, ids: Collection[str]) -> str:
        """As in "a Cliff or River"."""
        names = sorted(self.game.terrain[id_].name for id_ in ids)
        return f"{'an' if names[0][0] in 'AEIOUaeiou' else 'a'} {one_of(names)}" if names else ""

    def is_bridged(self, ids: Collection[str]) -> bool:
        """Whether a route crosses a hexside of this terrain."""
        return any(is_on_a_route(board, hexsides=ids) for board in self.scope.mix.maps)

    def stat(self, key: str) -> str:
        return stat_names(self.game)[key]

    def diagram(self, name: str) -> list[Block]:
        if (lesson := self._lessons.get(name)) is None:
            return []
        return [Beside(Picture("lesson", name, _DIAGRAM_WIDTH), [Paragraph(rich(lesson.caption, font="italic"))])]


def when(applies: object, words: str) -> str:
    return words if applies else ""


def rule(lead: str, *sentences: str) -> list[Block]:
    """A paragraph of those sentences that apply, or none. Its `lead`, if it has one, is a run-in heading."""
    if not (words := " ".join(filter(None, sentences))):
        return []
    return [Paragraph(rich(run(f"{lead}.", "bold"), " ", words) if lead else rich(words))]


def numbered(*items: object) -> list[Block]:
    return [Paragraph(rich(item), f"{number}.", 1, tight=True) for number, item in enumerate(filter(None, items), 1)]
