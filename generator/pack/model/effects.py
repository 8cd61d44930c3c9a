"""What a special rule does, in words that the engine can run. docs/reference/effects.md is the manual for them."""

import re
from typing import Annotated, Self

from pydantic import Field, model_validator

from generator.base.findings import Located
from generator.pack.model.base import Model, Several, Unordered
from generator.pack.parsed import Parsed, keyword, refuse
from generator.pack.scalars import Flag, Id, Ref

# Moments at which the player may choose to use a rule.
CHOICES = ("before_moving", "instead_of_moving", "instead_of_firing", "firing", "ramming")
# Moments at which a rule sets itself off. Any other `when` is a fact.
MOMENTS = (
    "game_turn_starts", "turn_starts", "moves", "rams", "rolls", "attacks", "is_attacked",
    "loses_gun", "loses_boxes", "destroys", "is_destroyed", "is_wrecked",
)  # fmt: skip
ALWAYS = "always"
# Each verb, and the keys that may go with it.
VERBS = {
    "attack": ("whom", "part", "less", "at_least"),
    "cross_off": ("whom", "part"),
    "restore": ("whom", "part"),
    "destroy": (),
    "disable": (),
    "recover": (),
    "unload": (),
    "drag": (),
    "replace": ("whom",),
    "make": ("worth",),
    "give": (),
    "mark": ("whom", "until"),
    "unmark": ("whom",),
    "set": ("to", "whom", "until"),
    "change": ("by", "whom", "until"),
    "forbid": ("whom", "until"),
    "allow": (),
    "haul": (),
    "extra_move": ("ending",),
    "withdraw": (),
    "charge": ("do",),
    "roll": (),
    "repeat": ("do",),
    "every": ("do",),
}
# All that a rule can do `always`. It can do the last two at no other time.
STANDING_VERBS = ("set", "change", "forbid", "allow", "haul")
# As an amount: the gun that the moment is about.
GUN = "gun"
_AMOUNT = re.compile(r"-?(?:[0-9][0-9_]{0,58})?[a-z][\w.-]{0,129}|[-+(]?[0-9][0-9/+–) -]{0,20}")


def _amount(text: Located) -> Located | None:
    lowered = Located(text.lower().replace("−", "-"), text.place)
    return lowered if _AMOUNT.fullmatch(lowered) else None


Amount = Annotated[
    Located, Parsed("an amount", "a number, the name of one of the rule's figures, or a path to a figure", _amount)
]
Whom = Annotated[str, keyword("self", "target", "passengers", "beside_target", "all_in_range")]


class Conditions(Model):
    """All that are given must hold."""

    die: Amount | None = None
    part: Annotated[str, keyword("track", "other")] | None = None
    harmed: Annotated[str, keyword("anyone", "friend", "enemy", "nobody")] | None = None
    killed: Flag | None = None
    is_: Unordered[Ref] = Field((), alias="is")
    target_is: Unordered[Ref] = ()
    target_is_not: Unordered[Ref] = ()
    target_has: Ref | None = None
    target_lacks: Ref | None = None
    target_move_at_least: Amount | None = None
    target_move_at_most: Amount | None = None
    move_at_most: Amount | None = None
    target_aboard: Flag | None = None
    in_range: Flag | None = None
    enemy_within: Amount | None = None
    carrying: Flag | None = None
    marked: Ref | None = None
    boxes_lost: Amount | None = None
    last_gun: Flag | None = None
    intact: Flag | None = None
    happened: Ref | None = None
    goal_is: Ref | None = None


class EffectStep(Model):
    """One verb, with the keys that go with it."""

    if_: Conditions | None = Field(None, alias="if")
    attack: Amount | None = None
    cross_off: Amount | None = None
    restore: Amount | None = None
    destroy: Whom | None = None
    disable: Whom | None = None
    recover: Whom | None = None
    unload: Whom | None = None
    drag: Whom | None = None
    replace: Ref | None = None
    make: Ref | None = None
    give: Unordered[Id] = ()
    mark: Id | None = None
    unmark: Id | None = None
    set: Annotated[str, keyword("move", "defense")] | None = None
    change: Annotated[str, keyword("move", "defense")] | None = None
    forbid: Annotated[str, keyword("moving", "firing", "being_attacked")] | None = None
    allow: Annotated[str, keyword("passengers", "endless_missiles", "lure")] | None = None
    haul: Ref | None = None
    extra_move: Amount | None = None
    withdraw: Annotated[str, keyword(GUN)] | None = None
    charge: Annotated[str, keyword("nearest")] | None = None
    roll: Annotated[str, keyword("table")] | None = None
    repeat: Amount | None = None
    every: Amount | None = None

    whom: Whom | None = None
    part: Ref | None = None
    less: Amount | None = None
    at_least: Amount | None = None
    worth: Amount | None = None
    to: Amount | None = None
    by: Amount | None = None
    until: Annotated[str, keyword("turn_ends", "next_turn", "it_moves", "game_ends")] | None = None
    ending: Annotated[str, keyword("beside_enemy")] | None = None
    do: "Several[EffectStep]" = ()

    @model_validator(mode="after")
    def _is_one_verb(self) -> Self:
        verbs = [verb for verb in VERBS if getattr(self, verb)]
        if len(verbs) != 1:
            raise refuse("a step does exactly one thing", "start each with its own '-', and one of " + ", ".join(VERBS))
        verb, keys = verbs[0], VERBS[verbs[0]]
        given = {key for key, value in self if value}
        if idle := given - {"if_", verb, *keys}:
            raise refuse(f"'{min(idle)}' means nothing with '{verb}'", f"'{verb}' takes {', '.join(('if', *keys))}")
        for key in ("to", "by", "do"):
            if key in keys and not getattr(self, key):
                raise refuse(f"'{verb}' has no '{key}'", f"add '{key}:'", "missing-key")
        return self

    @property
    def verb(self) -> str:
        return next(verb for verb in VERBS if getattr(self, verb))


class Effect(Model):
    """`when` this comes about, and `if` these hold, `do` these steps."""

    when: Id
    if_: Conditions | None = Field(None, alias="if")
    do: Several[EffectStep] = ()
    once: Annotated[str, keyword("a_turn", "a_game", "a_weapon")] | None = None
    uses: Amount | None = None
    range: Amount | None = None
    attack: Amount | None = None
    guns: Amount | None = None
    spend: Ref | None = None
    cost: Amount | None = None

    @model_validator(mode="after")
    def _suits_its_moment(self) -> Self:
        if self.when != "firing" and (self.attack or self.guns):
            raise refuse("'attack' and 'guns' here are for 'when: firing'", "to make an attack, put it under 'do'")
        if self.when != "firing" and not self.do:
            raise refuse("this effect does nothing", "add 'do:' with its steps", "missing-key")
        if self.cost and not self.spend:
            raise refuse("this has a 'cost', and nothing to spend", "add 'spend:' with a marker", "missing-key")
        if self.when == ALWAYS and (self.once or self.uses or self.spend):
            raise refuse("what holds always is neither counted nor paid for", "give it another 'when'")
        for step in self.do:
            if self.when == ALWAYS and (step.verb not in STANDING_VERBS or step.whom or step.until):
                hint = f"give it another 'when', or use {', '.join(STANDING_VERBS)}, with no 'whom' or 'until'"
                raise refuse(f"a unit cannot always '{step.verb}' like this", hint)
            if self.when != ALWAYS and (step.allow or step.haul):
                raise refuse(f"'{step.verb}' holds always, or not at all", "write 'when: always'")
        return self
