"""Units, systems and special rules -> everything that can make an attack."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.pack.model import Fighter, Game, Record, Rule
from generator.rules.selectors import matches, matches_any


@dataclass(frozen=True)
class Attacker:
    """One gun or one squad, of the `count` that its `owner` has. `part` names it within the owner.

    With a `rule` it is another way to fire the weapon `weapon`. `together` is how many pool in the attack.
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

    @property
    def name(self) -> str:
        name = f"{self.owner.short or self.owner.name} {self.part}".strip()
        return name + f" x{self.together}" * (self.together > 1) + (f" ({self.rule.name})" if self.rule else "")

    @property
    def sure_boxes(self) -> int | None:
        """What a rule takes off a track with no roll."""
        return self.rule and self.rule.number("treads")

    def can_fire_on(self, unit: Fighter) -> bool:
        allowed = self.rule.target.who if self.rule and self.rule.target else ()
        return all(not selectors or matches_any(unit, selectors) for selectors in (self.only_against, allowed))

    def pooled(self, number: int) -> "Attacker":
        return replace(self, id=f"{self.id}:{number}", attack=self.attack * number, together=number, count=1)


def weapons_of(unit: Fighter) -> list[Attacker]:
    if isinstance(unit, Record):
        return [
            Attacker(f"{unit.id}.{s.id}", unit, s.name, s.attack, s.range or 0, s.count, s.one_shot, s.only_against)
            for s in unit.systems_by_range
            if s.attack is not None
        ]
    squads = unit.strength or 1
    if unit.weapons:
        return [
            Attacker(
                f"{unit.id}.{w.id}",
                unit,
                w.label,
                w.attack or 0,
                w.range or 0,
                (w.missiles or w.count) * squads,
                bool(w.missiles),
            )
            for w in unit.armament
        ]
    return [] if unit.attack is None else [Attacker(str(unit.id), unit, "", unit.attack, unit.range or 0, squads)]


def is_way_to_fire(rule: Rule) -> bool:
    """Any other rule with an `attack` figure is an attack that the unit suffers."""
    aimed = rule.number("range") is not None or rule.instead_of or any("." in selector for selector in rule.who)
    return rule.number("attack") is not None and bool(aimed)


def special_attacks(game: Game, unit: Fighter) -> Iterator[Attacker]:
    weapons = weapons_of(unit)
    for rule in game.rules.values():
        if not is_way_to_fire(rule) or not (chosen := [s for s in rule.who if matches(unit, s)]):
            continue
        # A big unit's rule that names none of its systems is a weapon of its own.
        own = [] if isinstance(unit, Record) else weapons[:1]
        for weapon in [w for w in weapons if w.part and w.id in chosen] or own or [Attacker(unit.id, unit, "", 0, 0)]:
            reach = rule.number("range")
            yield replace(
                weapon,
                id=f"{weapon.id}.{rule.id}",
                attack=rule.number("attack") or 0,
                range=weapon.range if reach is None else reach,
                count=1 if rule.instead_of == "pooled" else weapon.count,
                rule=rule,
                weapon=weapon.id,
            )


def attackers_of(game: Game, unit: Fighter) -> list[Attacker]:
    """Each weapon, a whole unit of several squads, and each special attack."""
    weapons = weapons_of(unit)
    squads = 1 if isinstance(unit, Record) else unit.strength or 1
    whole = [weapon.pooled(squads) for weapon in weapons[:1] if squads > 1]
    return [*weapons, *whole, *special_attacks(game, unit)]
