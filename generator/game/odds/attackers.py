"""Units, systems and special rules -> everything that can make an attack."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from generator.game.combat import is_way_to_fire
from generator.game.selectors import matches_any
from generator.pack.model import Fighter, Game, Record, Rule


@dataclass(frozen=True)
class Attacker:
    """One gun or one squad, of the `count` that its `owner` has. `part` names it within the owner.

    With a `rule` it is another way to fire the weapon `weapon`. `together` is how many pool in the attack.
    A weapon that is rated Attack 0 has a `pooled_worth`, and may fire on anything when it pools.
    """

    id: str
    owner: Fighter
    part: str
    attack: int
    range: int
    count: int = 1
    one_shot: bool = False
    only_against: tuple[str, ...] = ()
    rule: Rule | None = None
    weapon: str = ""
    together: int = 1
    pooled_worth: Fraction | None = None

    @property
    def name(self) -> str:
        name = f"{self.owner.short_name} {self.part}".strip()
        return name + f" x{self.together}" * (self.together > 1) + (f" ({self.rule.name})" if self.rule else "")

    @property
    def fire(self) -> str:
        """Attack and Range, as the counter has them."""
        return f"{0 if self.pooled_worth is not None and self.together == 1 else self.attack}/{self.range}"

    @property
    def sure_boxes(self) -> int:
        """What a rule takes off a track with no roll."""
        return max(0, self.rule.number("treads") or 0) if self.rule else 0

    @property
    def restrictions(self) -> tuple[frozenset[str], ...]:
        """A target has to match something in each of these."""
        allowed = self.rule.target.who if self.rule and self.rule.target else ()
        return tuple(frozenset(selectors) for selectors in (self.only_against, allowed) if selectors)

    def can_fire_on(self, unit: Fighter) -> bool:
        return all(matches_any(unit, selectors) for selectors in self.restrictions)

    def pooled(self, number: int) -> "Attacker":
        pool = replace(self, id=f"{self.id}:{number}", attack=self.attack * number, together=number, count=1)
        if self.pooled_worth is None:
            return pool
        return replace(pool, attack=int(self.pooled_worth * number), only_against=())


def weapons_of(game: Game, unit: Fighter) -> list[Attacker]:
    weapons = _as_rated(unit)
    if (ratings := game.ratings) is None:
        return weapons
    alone, pooled = ratings.zero_attack_alone, ratings.zero_attack_pooled
    return [
        weapon if weapon.attack else replace(weapon, attack=alone, only_against=("infantry",), pooled_worth=pooled)
        for weapon in weapons
    ]


def _as_rated(unit: Fighter) -> list[Attacker]:
    if isinstance(unit, Record):
        return [
            Attacker(f"{unit.id}.{s.id}", unit, s.name, s.attack, s.range or 0, s.count, s.one_shot, s.only_against)
            for s in unit.systems_by_range
            if s.attack is not None
        ]
    squads, weapons = unit.strength or 1, []
    for w in unit.armament:
        count = (w.missiles or w.count) * squads
        weapons.append(
            Attacker(f"{unit.id}.{w.id}", unit, w.label, w.attack or 0, w.range or 0, count, bool(w.missiles))
        )
    if weapons or unit.attack is None:
        return weapons
    return [Attacker(str(unit.id), unit, "", unit.attack, unit.range or 0, squads)]


def special_attacks(game: Game, unit: Fighter) -> Iterator[Attacker]:
    weapons = weapons_of(game, unit)
    for rule in game.rules.values():
        if not is_way_to_fire(rule) or not matches_any(unit, rule.who):
            continue
        usual = weapons[:1] if not isinstance(unit, Record) else weapons if rule.instead_of else []
        # A rule that is no way to fire one of the unit's weapons is a weapon of its own.
        for weapon in [w for w in weapons if w.id in rule.who] or usual or [Attacker(unit.id, unit, "", 0, 0)]:
            attack, reach = rule.number("attack"), rule.number("range")
            guns = weapon.count if rule.instead_of == "pooled" else 1
            yield replace(
                weapon,
                id=f"{weapon.id}.{rule.id}",
                attack=weapon.attack * guns if attack is None else attack,
                range=weapon.range if reach is None else reach,
                count=weapon.count // guns,
                rule=rule,
                weapon=weapon.id,
            )


def attackers_of(game: Game, unit: Fighter) -> list[Attacker]:
    """Each weapon, a whole unit of several squads, and each special attack."""
    weapons = weapons_of(game, unit)
    squads = 1 if isinstance(unit, Record) else unit.strength or 1
    whole = [weapon.pooled(squads) for weapon in weapons[:1] if squads > 1]
    return [*weapons, *whole, *special_attacks(game, unit)]
