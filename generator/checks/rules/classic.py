"""Classic rules: each key of `play`, and each result's `do`, has what it needs in order to work."""

from collections.abc import Callable, Iterator

from generator.base.findings import Finding, Located, Place, error, warning
from generator.base.phrases import listed
from generator.checks.context import Context
from generator.game.play_rules import may_bombard, result_steps
from generator.game.ruleset import figure_of, has_record_card, has_squads, steps_of
from generator.game.selectors import fighters, is_among
from generator.pack.model import Combat, Fighter, PlayRules, Unit
from generator.pack.model.combat import CombatResult
from generator.pack.scalars import Allowance

_DRAWN_AS = {"hexes": "in hexes", "hexsides": "on hexsides", "routes": "as a route"}


def idle(place: Place, what: str, why: str, remedy: str) -> Finding:
    """A key that is read and printed, and that can never matter."""
    return warning("idle-rule", place, f"{what} does nothing, since {why}", f"{remedy}, or take it out")


def check_play(context: Context) -> Iterator[Finding]:
    game = context.game
    if context.has_lost("play", "combat", "units", "terrain", "maps") or context.is_doubted("play"):
        return
    units = [unit for unit in fighters(game) if not context.pack.is_from_library(unit)]
    if game.combat:
        for code, result in (game.combat.results or {}).items():
            yield from _result(context, code, result)
        yield from _steps(context, game.combat, units)
    if game.play is None:
        return
    if not (game.combat and game.combat.has_own_results):
        message = "'play' needs a combat table with results of its own"
        yield error("missing-key", context.pack.where("play", key=True), message, "add 'results' under 'combat'")
        return
    yield from _phases(context, game.play, units)
    yield from _fighting(context, game.play, game.combat, units)
    yield from _terrain(context, game.play)
    yield from _strangers(context, units)


def _result(context: Context, code: str, result: CombatResult) -> Iterator[Finding]:
    keys = ("combat", "results", code)
    if context.game.play and result.do is None and not result.text:
        message = f"nothing says what the result '{result.name}' does"
        hint = "add 'do', as in {retreat: defender}, or [] for no effect"
        yield warning("missing-key", context.pack.where(*keys, key=True), message, hint)
    hurt, gone = set[str](), set[str]()
    for index, step in enumerate(result.do or ()):
        place, what = context.pack.where(*keys, "do", index), f"'{step.verb}: {step.role}'"
        if step.role in gone:
            yield idle(place, what, f"the {step.role} is eliminated before it", "put it first")
        elif step.match and not hurt - {step.role}:
            yield idle(place, what, "the other side has lost nothing before it", "put it after that side's loss")
        hurt.add(step.role)
        if step.eliminate:
            gone.add(step.role)


def _steps(context: Context, combat: Combat, units: list[Fighter]) -> Iterator[Finding]:
    """`how_to_play()` tells players that a last step lost is the end of a unit. Otherwise the result has to."""
    single = [unit for unit in units if isinstance(unit, Unit) and not unit.back]
    is_explained = any("how_to_play" in chapter.text for chapter in context.pack.booklet.values())
    if not single or (is_explained and len(single) < len(units)):
        return
    for code, result in (combat.results or {}).items():
        if any(step.lose_step for step in result.do or ()) and not result.text:
            lack = "no unit has a" if len(single) == len(units) else f"'{single[0].id}' has no"
            message = f"'{result.name}' takes a step, and {lack} reduced side"
            hint = "give units a 'back', or say in the result's 'text' that a unit with one step is eliminated"
            yield warning("no-steps", context.pack.where("combat", "results", code, "do"), message, hint)
            return


def _phases(context: Context, play: PlayRules, units: list[Fighter]) -> Iterator[Finding]:
    where, game = context.pack.where, context.game
    if not play.has_phase("fight"):
        message = "no phase has 'do: fight', so no unit ever attacks"
        yield warning("missing-key", where("play", "phases", key=True), message, "add {name: Combat, do: fight}")
    for index, phase in enumerate(play.phases):
        place, what = where("play", "phases", index), f"the phase '{phase.name}'"
        own = [unit for unit in units if not phase.side or unit.side in (None, phase.side)]
        acting = [unit for unit in own if is_among(unit, phase.who)]
        reducible = [unit for unit in acting if isinstance(unit, Unit) and unit.back]
        forces = [f for battle in game.battles for side, f in battle.forces.items() if phase.side in (None, side)]
        if own and not acting:
            yield idle(place, what, f"no unit of {phase.side or 'any side'} is among its 'who'", "name others")
        elif phase.do == "rally" and acting and not reducible:
            yield idle(place, what, "none of its units has a reduced side", "give them a 'back'")
        elif phase.do == "rally" and acting and (stat := play.rally.stat):
            if all(figure_of(step, stat) is None for unit in reducible for step in steps_of(unit)[1:]):
                yield idle(place, what, f"none of its reduced units has a number for '{stat}'", "give them one")
        elif phase.do == "replace" and forces and not any(force.replacements for force in forces):
            yield idle(place, what, "no force has 'replacements' for it", "give one some")
    if (play.rally.stat or play.rally.rested) and not play.has_phase("rally"):
        yield idle(where("play", "rally", key=True), "'rally'", "no phase has 'do: rally'", "add one")


def _fighting(context: Context, play: PlayRules, combat: Combat, units: list[Fighter]) -> Iterator[Finding]:
    game, retreat = context.game, play.retreat

    def at(*keys: str) -> tuple[Place, str]:
        return context.pack.where("play", *keys, key=True), f"'{keys[-1]}'"

    if play.zones_of_control is None:
        no_zones = "there are no zones of control", "add 'zones_of_control'"
        if play.attacks.compulsory:
            yield idle(*at("attacks", "compulsory"), *no_zones)
        if retreat.into_zones != "never":
            yield idle(*at("retreat", "into_zones"), *no_zones)
    if retreat.displace and not combat.units_per_hex:
        yield idle(*at("retreat", "displace"), "no hex is ever full", "add 'units_per_hex' under 'combat'")
    if retreat.model_fields_set and combat.is_all_data and not any(result_steps(game, "retreat")):
        yield idle(*at("retreat"), "no result makes a unit retreat", "give one 'do: {retreat: defender}'")
    if play.bombardment and units and not any(may_bombard(game, unit) for unit in units):
        yield idle(*at("bombardment"), "none of its units has a 'range' of 2 or more", "give them one")


def _terrain(context: Context, play: PlayRules) -> Iterator[Finding]:
    named: list[tuple[Located, str]] = [(id_, "routes") for phase in play.phases for id_ in phase.along]
    if play.zones_of_control:
        named += [(id_, "hexsides") for id_ in play.zones_of_control.not_across]
    if play.bombardment:
        named += [(id_, "hexes") for id_ in play.bombardment.blocked_by]
    boards = context.game.maps.values()
    for id_, way in named:
        if boards and not any(id_ in getattr(board, way) for board in boards):
            yield idle(id_.place, f"'{id_}' here", f"no map has it {_DRAWN_AS[way]}", f"list it under a map's '{way}'")


def _strangers(context: Context, units: list[Fighter]) -> Iterator[Finding]:
    """What only a game like Ogre has rules for."""
    traits: dict[str, Callable[[Fighter], object]] = {
        "a record card": has_record_card,
        "squads": has_squads,
        "a Move in two parts or in brackets": lambda unit: unit.move and unit.move != Allowance(unit.move.first),
    }
    for trait, has in traits.items():
        if odd := [unit for unit in units if has(unit)]:
            names = listed((f"'{unit.id}'" for unit in odd), most=3)
            message = f"{names} {'has' if len(odd) == 1 else 'have'} {trait}, which the rules in 'play' do not cover"
            hint = "make it a unit of one of your own 'kinds', with a plain Move and perhaps a 'back'"
            yield warning("idle-rule", odd[0].id.place, message, hint)
