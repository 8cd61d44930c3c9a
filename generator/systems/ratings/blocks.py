"""The tables and logs that a pack with `ratings` can call from its text."""

from collections import Counter

from generator.compose.text.blocks.figures import NONE, figure
from generator.compose.text.blocks.roster import in_the_bag
from generator.compose.text.scope import Scope, anchor_of, choose
from generator.game.ruleset import has_squads
from generator.game.selectors import fighter
from generator.graphics.document import Block, Boxes, Heading, Paragraph, Rich, Run, joined, rich, run, table
from generator.pack.expressions import BadLookup
from generator.pack.model import Game, Unit, Weapon
from generator.pack.model.ratings import Ratings
from generator.systems.ratings.derive import rate_damage
from generator.systems.ratings.formulas import Rated, decimal, pool, rate_defense, rate_move, rate_range

OVERRUN_TAG = "overrun"


def _ratings(game: Game) -> Ratings:
    if game.ratings is None:
        raise BadLookup("this pack has no 'ratings'", "extend ogre-2300, or take this block out", "unknown-id")
    return game.ratings


def _converted(game: Game, id_: str) -> Unit:
    units = {key: unit for key, unit in game.units.items() if unit.has_statistics}
    return choose(units, [id_], "converted unit")[0]


def _converted_in_the_bag(scope: Scope, selectors: tuple[str, ...]) -> list[Unit]:
    return [unit for unit in in_the_bag(scope, selectors) if isinstance(unit, Unit) and unit.has_statistics]


def _linked_name(unit: Unit) -> Run:
    return run(unit.short_name, "bold", link=f"#{anchor_of(unit)}")


def ratings_table(scope: Scope, *selectors: str) -> list[Block]:
    """Every figure and weapon of these converted units, a line each."""
    classes = _ratings(scope.game).classes
    rows = []
    for unit in _converted_in_the_bag(scope, selectors):
        move = f"{figure(unit.move)}*" if OVERRUN_TAG in unit.tags else figure(unit.move)
        by_hand = NONE if unit.attack is None else f"{unit.attack}/{unit.range}"
        main = unit.armament[0].notation if unit.armament else by_hand
        guns = "\n".join(weapon.notation for weapon in unit.armament[1:] if not weapon.missiles)
        missiles = "\n".join(weapon.notation for weapon in unit.armament[1:] if weapon.missiles)
        unit_class = classes[unit.unit_class].name if unit.unit_class else NONE
        rows.append([_linked_name(unit), figure(unit.defense), move, main, guns or NONE, missiles or NONE, unit_class])
    return [table(["Unit", "Def.", "Move", "Main", "Second", "Missiles", "Class"], rows, "lcccccl")] if rows else []


def statistics_table(scope: Scope, *selectors: str) -> list[Block]:
    """What these units were converted from."""
    rows = []
    for unit in _converted_in_the_bag(scope, selectors):
        armor, speed = (NONE if statistic is None else decimal(statistic) for statistic in (unit.armor, unit.speed))
        rows.append([_linked_name(unit), armor, speed, joined("\n", map(_source, unit.armament)) or NONE])
    return [table(["Unit", "Armor", "Speed", "Weapons"], rows, "lccl")] if rows else []


def _source(weapon: Weapon) -> Rich:
    given = {"DP {}": weapon.dp, "tamped EP {}" if weapon.tamped else "EP {}": weapon.ep, "{} m": weapon.meters}
    statistics = ", ".join(words.format(decimal(number)) for words, number in given.items() if number is not None)
    return rich(run(weapon.label, tone="muted"), " ", statistics)


def class_table(scope: Scope) -> list[Block]:
    """What each class moves like, and what it costs in each kind of battle."""
    game, ratings = scope.game, _ratings(scope.game)
    rows = []
    for unit_class in sorted(ratings.classes.values(), key=lambda unit_class: (unit_class.name, unit_class.id)):
        terrain, cost = fighter(game, unit_class.terrain), fighter(game, unit_class.cost)
        if terrain and cost and cost.points is not None:
            in_ogre = NONE if has_squads(terrain) else cost.points * ratings.ogre_cost_factor
            rows.append([run(unit_class.name, "bold"), terrain.name, cost.name, cost.points, in_ogre])
    return [table(["Class", "Terrain as", "Bought as", "Points", "In Ogre"], rows, "lllcc")] if rows else []


def conversion(scope: Scope, id_: str) -> list[Block]:
    """How one unit came by its figures, step by step."""
    ratings, unit = _ratings(scope.game), _converted(scope.game, id_)
    defense = None if unit.armor is None else rate_defense(ratings, unit.kind, unit.armor)
    move = None if unit.speed is None else rate_move(ratings, unit.kind, unit.speed)
    rows = [_step(rich("Defense"), defense, unit.defense), _step(rich("Move"), move, unit.move)]
    for weapon in unit.armament:
        reach = None if weapon.meters is None else rate_range(ratings, weapon.meters)
        rows.append(_step(rich(weapon.label, "\xa0Attack"), rate_damage(ratings, weapon), weapon.attack))
        rows.append(_step(rich(weapon.label, "\xa0Range"), reach, weapon.range))
    return [table([unit.short_name, "Working", "Rating"], rows, "llc")]


def _step(name: Rich, rated: Rated[object] | None, printed: object) -> list[object]:
    if rated is None:
        working = "set in the roster"
    else:
        working = rated.working if rated.value == printed else f"{rated.working}; overridden in the roster"
    return [name, working, run(printed, "bold")]


def pooled_fire(scope: Scope, id_: str, number: str = "1") -> list[Block]:
    """A worked example: this many of a unit fire all of their guns at one target."""
    unit = _converted(scope.game, id_)
    if not (number.isascii() and number.isdigit() and len(number) < 4 and int(number)):
        raise BadLookup(f"'{number[:40]}' is not a number of units", "write a whole number from 1 to 999", "bad-value")
    guns: Counter[int] = Counter()
    for weapon in unit.armament:
        if not weapon.missiles:
            guns[weapon.attack or 0] += weapon.count * int(number)
    if sum(guns.values()) < 2:
        raise BadLookup(f"that is not enough guns of '{id_}' to pool", "name a unit with guns, or more of it")
    total = pool(_ratings(scope.game), ((count, attack) for attack, count in guns.items()))
    words = rich(f"{number}\xa0×\xa0", unit.short_name, f", every gun at one target: {total.working}.")
    return [Paragraph(rich(run("Example. ", "italic"), words))]


def missile_log(scope: Scope, *selectors: str) -> list[Block]:
    """Boxes for each missile of each counter in the kit."""
    chosen = {unit.id for unit in in_the_bag(scope, selectors)}
    blocks: list[Block] = []
    for batch in scope.mix.batches:
        unit = batch.component
        if isinstance(unit, Unit) and unit.id in chosen:
            for mark in batch.letters:
                for weapon in (weapon for weapon in unit.armament if weapon.missiles):
                    count = weapon.missiles or 0
                    scope.prose.spend(10 * count, weapon.id.place)
                    fire = rich(weapon.label, f" {weapon.attack}/{weapon.range}", tone="muted")
                    name = rich(unit.short_name, f" {mark}".rstrip())
                    blocks += [Heading(name, 3, aside=fire), Boxes(count, name=f"{unit.id} {mark} {weapon.id}")]
    return blocks or [Paragraph(rich("No unit here carries missiles."))]
