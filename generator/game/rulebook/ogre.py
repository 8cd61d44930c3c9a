"""What a rulebook needs for a game of Ogre's kind: guns, tracks, ramming, and each unit's special rules."""

from collections.abc import Collection, Mapping

from generator.base.json_text import Json
from generator.game.battle import starting_damage, turn_order
from generator.game.odds.attackers import Attacker, plain_attacks
from generator.game.possibilities import applies_in
from generator.game.routines import EffectReader
from generator.game.rulebook.forces import unit_data
from generator.game.rulebook.maps import MapData
from generator.game.ruleset import has_record_card, has_squads, kind_of, strength_of, weapons_meant
from generator.game.selectors import ids_of, matches_any
from generator.game.terrain import defense_in, value_for
from generator.pack.model import Battle, Combat, Fighter, Game, Record, Rule, System
from generator.pack.model.effects import ALWAYS

_PHASES = [{"do": "move"}, {"do": "fire"}, {"do": "second_move"}, {"do": "tidy"}]


def ogre_data(game: Game, battle: Battle, units: Mapping[str, Fighter], map_data: MapData) -> Json:
    assert game.combat is not None
    roster, combat, sides = _UnitData(game, game.combat, units, map_data), game.combat, turn_order(battle)
    for rule in sorted(game.rules.values(), key=lambda rule: (rule.order, rule.id)):
        if applies_in(rule, battle):
            roster.add_rule(rule)
    if game.score and game.score.side in sides:
        roster.add_score(sides.index(game.score.side))
    records = [unit for unit in units.values() if isinstance(unit, Record)]
    return {
        "family": "ogre",
        "phases": _PHASES,
        "track": combat.track,
        "squads_per_hex": combat.squads_per_hex,
        "ramming": _ramming(combat),
        "damage": [{record.id: starting_damage(record, battle.forces[side]) for record in records} for side in sides],
        "units": list(roster.types.values()),
        "target_lists": list(roster.target_lists),
        "routines": roster.routines,
        "not_played": roster.not_played,
    }


def _ramming(combat: Combat) -> Json | None:
    if (rules := combat.ramming) is None:
        return None
    figures = rules.model_dump(include={"per_turn", "recoil", "recoil_from_larger", "hover_attack"})
    return figures | {"disables": [face for face in range(1, combat.die + 1) if rules.disables.covers(face)]}


def _line_id(gun: Attacker) -> str:
    """A counter's only gun has none."""
    return gun.id.partition(".")[2]


class _UnitData:
    """The units' data, to which each rule adds. Guns share a few `target_lists`, and name theirs by its index."""

    def __init__(self, game: Game, combat: Combat, units: Mapping[str, Fighter], map_data: MapData) -> None:
        self._game = game
        self._combat = combat
        self._units = units
        self._map_data = map_data
        self.target_lists: dict[tuple[str, ...], int] = {}
        self.routines: list[Json] = []
        self.not_played: list[str] = []
        self.types = {id_: self._type(unit) for id_, unit in units.items()}

    def _targets(self, ids: list[str]) -> int:
        return self.target_lists.setdefault(tuple(ids), len(self.target_lists))

    def _defenses(self, unit: Fighter, defense: int | None) -> list[int]:
        return [defense_in(ground, unit, defense or 0) for ground in self._map_data.grounds]

    def _type(self, unit: Fighter) -> Json:
        data: Json = unit_data(self._combat, unit, self._map_data) | {
            "is_big": has_record_card(unit),
            "has_squads": has_squads(unit),
            "on_d": kind_of(unit).on_d,
            "second_move": (unit.move and unit.move.second) or 0,
            "is_slow": unit.move is not None and unit.move.slow,
            "die_modifier": unit.die_modifier,
            "ram": self._ram(unit),
            "routines": {},
            "changes": [],
            "allowed": {},
        }
        guns = {_line_id(gun): gun for gun in plain_attacks(self._game, unit)}
        if isinstance(unit, Record):
            data |= {"defense": 0, "carry": 0, "track_name": unit.track.name}
            data["moves"] = [unit.track.move_at(left) for left in range(unit.track.total + 1)]
            data["lines"] = [self._system(unit, system) for system in unit.systems_by_range]
            data["stores"] = [
                {"id": id_, "name": store.name, "rounds": store.count, "lost_with_rack": store.lost_with_rack}
                for id_, store in sorted(unit.stores.items())
            ]
        else:
            data |= {"defense": unit.defense or 0, "carry": unit.carry or 0, "track_name": "", "stores": []}
            data["moves"] = [unit.move.first if unit.move else 0]
            data["lines"] = [
                {"id": id_, "name": gun.part, "count": gun.count // strength_of(unit), "one_shot": gun.one_shot}
                for id_, gun in guns.items()
            ]
        data |= {"defenses": self._defenses(unit, data["defense"]), "ways": []}
        for line in data["lines"]:
            if gun := guns.get(line["id"]):
                data["ways"].append(self._way(data, gun))
        return data

    def _way(self, type_: Json, gun: Attacker, target_who: Collection[str] = ()) -> Json:
        """A gun that is rated Attack 0 may aim at anything, since it may pool."""
        worth = None if gun.pooled_worth is None else str(gun.pooled_worth)
        targets = ids_of(self._units, () if worth else gun.only_against)
        if target_who:
            targets = ids_of({id_: self._units[id_] for id_ in targets}, target_who)
        return {
            "id": _line_id(gun),
            "line": [line["id"] for line in type_["lines"]].index(_line_id(gun)),
            "attack": gun.attack,
            "range": gun.range,
            "targets": self._targets(targets),
            "pooled_worth": worth,
        }

    def _system(self, record: Record, system: System) -> Json:
        return system.model_dump(include={"name", "count", "defense", "one_shot"}) | {
            "id": system.id,
            "defenses": self._defenses(record, system.defense),
            "is_restricted": bool(system.only_against),
            "store": sorted(record.stores).index(system.fires_from) if system.fires_from else None,
        }

    def _ram(self, unit: Fighter) -> Json:
        if (rules := self._combat.ramming) is None:
            return {}
        return {
            "treads": value_for(rules.treads, unit) or 0,
            "dice": value_for(rules.dice, unit) or 0,
            "is_crushed": matches_any(unit, (*rules.crushed, *rules.buildings)),
            "is_building": matches_any(unit, rules.buildings),
            "is_hover": matches_any(unit, rules.hovers),
        }

    def add_rule(self, rule: Rule) -> None:
        routines = EffectReader(self._game, rule, self._units).routines(rule)
        if not routines and not rule.restates:
            self.not_played.append(f"rules.{rule.id}")
        for routine in routines:
            self.routines.append(routine)
            for id_ in ids_of(self._units, rule.who):
                self._install(routine, self.types[id_], rule)

    def add_score(self, side: int) -> None:
        assert self._game.score is not None
        for _, event in sorted(self._game.score.events.items()):
            if event.when is None:
                self.not_played.append(f"score.events.{event.id}")
                continue
            routine = EffectReader(self._game, event, self._units).scoring(event, side)
            self.routines.append(routine)
            for id_ in ids_of(self._units, event.who):
                self.types[id_]["routines"].setdefault(routine["when"], []).append(routine["id"])
        rows = self._game.score.results.values()
        self.not_played += sorted(f"score.results.{row.id}" for row in rows if not row.is_playable)

    def _install(self, routine: Json, type_: Json, rule: Rule) -> None:
        if routine["when"] == "firing":
            self._add_ways(routine, type_, rule)
        elif routine["when"] != ALWAYS:
            type_["routines"].setdefault(routine["when"], []).append(routine["id"])
        for step in routine["do"] if routine["when"] == ALWAYS else ():
            if step["verb"] == "allow":
                type_["allowed"][step["name"]] = routine["id"]
            type_["changes"] += step.get("changes", ())

    def _add_ways(self, routine: Json, type_: Json, rule: Rule) -> None:
        guns = plain_attacks(self._game, self._units[type_["id"]])
        for gun in weapons_meant(guns, rule.who, replacing=True):
            shot = gun.fired_specially(routine["attack"], routine["range"], routine["guns"])
            id_ = f"{_line_id(gun)}:{routine['id'].removeprefix('rules.')}"
            special = {"id": id_, "routine": routine["id"], "guns": routine["guns"]}
            type_["ways"].append(self._way(type_, shot, rule.target_who) | special)
