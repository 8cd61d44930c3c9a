"""A variant as blocks: only what it prints differently from its scenario."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

from generator.base.phrases import natural
from generator.compose.text.blocks import forces, victory, victory_points
from generator.compose.text.blocks.logistics import logistics
from generator.compose.text.blocks.naming import setup_order, unit_list
from generator.compose.text.blocks.placing import hex_list
from generator.compose.text.blocks.rules import brief_blocks, in_print_order, lead_in, led_by
from generator.compose.text.scope import Scope
from generator.compose.text.setup_plan import placed_counters, zone_uses
from generator.graphics.document import (
    Block,
    Callout,
    Listing,
    Paragraph,
    Rich,
    TextTable,
    flatten,
    joined,
    plain,
    rich,
    texts,
)
from generator.pack.model import Battle, Force, Game, Rule, Scenario

_PLAY_WITH_CHANGES = "Play the scenario with these changes."


def variants_of(scenario: Scenario) -> list[Battle]:
    return sorted(scenario.variants.values(), key=lambda variant: (variant.number or 0, natural(variant.id)))


def own_rules(game: Game, battle: Battle) -> list[Rule]:
    return in_print_order(rule for rule in game.rules.values() if battle.full_id in rule.only_in)


def variant_card(scope: Scope, scenario: Battle, variant: Battle) -> list[Block]:
    blocks = scope.prose.blocks(variant.text) + differences(scope, scenario, variant)
    blocks += brief_blocks(scope.prose, own_rules(scope.game, variant))
    return blocks + _own_turn_track(scope.game, scenario, variant)


def variant_footnote(scope: Scope, scenario: Battle, variant: Battle) -> list[Block]:
    """The same in less room, for the foot of the scenario's card."""
    blocks = [block for block in variant_card(scope, scenario, variant) if block != _lead(_PLAY_WITH_CHANGES)]
    return [Callout(led_by(lead_in(f"Variant: {variant.name}")._replace(tone="accent"), blocks))]


def _lead(words: str) -> Paragraph:
    return Paragraph(rich(words), keep_with_next=True)


def differences(scope: Scope, scenario: Battle, variant: Battle) -> list[Block]:
    game, prose = scope.game, scope.prose

    def changed(what: str, printed: Callable[[Battle], list[Block]]) -> list[Block]:
        after = printed(variant)
        return _changed_blocks(what, printed(scenario), after)

    general = _changed_sentences(forces.sequence(game, scenario), forces.sequence(game, variant))
    absent = (side for side in setup_order(scenario) if side not in variant.forces)
    general += [rich(game.sides[side].name, " takes no part.") for side in absent]
    blocks: list[Block] = [Paragraph(joined(" ", general))] if general else []
    for side in setup_order(variant):
        blocks += _changed_force(game, scenario, variant, side) + _changed_orders(scope, scenario, variant, side)
    blocks += changed("reinforcements", partial(forces.reinforcements, game))
    blocks += changed("special set-up", lambda battle: prose.blocks(battle.setup))
    victories = changed("victory conditions", partial(victory.victories, game, prose))
    amendments = victory.amendments(game, prose, scenario, variant)
    blocks += amendments or victories
    if variant.victory_points or variant.is_graded:
        blocks += changed("ending", partial(victory.ending, game))
    blocks += changed("victory points", partial(victory_points.awards, game))
    if variant.victory_points:
        blocks += changed("margins", partial(victory_points.margins, game))
    if not blocks:
        return []
    lead = _PLAY_WITH_CHANGES
    if (victories and not amendments) or any(isinstance(block, TextTable | Listing) for block in blocks):
        lead += " A list or table here replaces the scenario’s."
    return [_lead(lead), *blocks]


def _changed_force(game: Game, scenario: Battle, variant: Battle, side: str) -> list[Block]:
    units = forces.strength(game, variant, side, ", ")
    purchases = forces.purchases(game, variant, side)
    if side in scenario.forces:
        units = _changed_blocks("units", forces.strength(game, scenario, side, ", "), units)
        units = _left_out(game, side, scenario.forces[side], variant.forces[side]) or units
        what = f"purchases for {game.sides[side].name}"
        purchases = _changed_blocks(what, forces.purchases(game, scenario, side), purchases)
    return units + purchases


def _left_out(game: Game, side: str, before: Force, after: Force) -> list[Block]:
    """A force that only lacks a few of its units is not listed again."""
    had, has = Counter(before.units), Counter(after.units)
    if not has < had or len(had - has) >= len(+has):
        return []
    name = rich(game.sides[side].name, ":", font="bold")
    return [Paragraph(rich(name, " Leave out ", unit_list(game, had - has), "."))]


def _changed_orders(scope: Scope, scenario: Battle, variant: Battle, side: str) -> list[Block]:
    game, is_new = scope.game, side not in scenario.forces
    before = {} if is_new else side_orders(scope, scenario, side)
    after = side_orders(scope, variant, side)
    hexes = hex_list(game, variant, side)
    if hexes and not is_new and _words(hexes) != _words(hex_list(game, scenario, side)):
        # The sentence that leads to the list may be the same, and is printed again with it.
        del before["set-up"]
    is_placed_anew = plain(before.get("set-up", ())) != plain(after["set-up"])
    return forces.orders_item(game, side, _changed_sentences(before, after)) + (hexes if is_placed_anew else [])


def _own_turn_track(game: Game, scenario: Battle, variant: Battle) -> list[Block]:
    """Its own track, unless the scenario's will do."""
    same_arrivals = _words(forces.reinforcements(game, variant)) == _words(forces.reinforcements(game, scenario))
    if same_arrivals and (variant.turns or 0) <= (scenario.turns or 0):
        return []
    return forces.turn_track(game, variant)


def side_orders(scope: Scope, battle: Battle, side: str) -> dict[str, Rich]:
    orders = forces.orders(scope.game, scope.prose, battle, side)
    orders |= logistics(scope.game, battle, side)
    return orders | {"leaving the map": victory.ways_off(scope.game, battle, side)}


def sets_up_differently(game: Game, scenario: Battle, variant: Battle) -> bool:
    """Whether its diagram differs by more than reinforcements, which their table tells well enough."""

    def shown(battle: Battle) -> tuple[object, ...]:
        zones = {use for use in zone_uses(battle) if use.turn is None}
        return battle.map, placed_counters(game.maps[battle.map], battle), zones

    return shown(scenario) != shown(variant)


def _words(blocks: list[Block]) -> list[str]:
    return [plain(text) for block in flatten(blocks) for text in texts(block)]


def _changed_blocks(what: str, before: list[Block], after: list[Block]) -> list[Block]:
    if _words(after) == _words(before):
        return []
    return after or [Paragraph(rich(f"No {what}."))]


def _changed_sentences(before: Mapping[str, Rich], after: Mapping[str, Rich]) -> list[Rich]:
    return [
        words or rich(f"No {what}.") for what, words in after.items() if plain(words) != plain(before.get(what, ()))
    ]
