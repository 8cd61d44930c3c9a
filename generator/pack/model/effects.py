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
    """The attack die shows this, such as `1` or `5-6`."""
    part: Annotated[str, keyword("track", "other")] | None = None
    """The aim is at the `track`, or at any `other` thing."""
    harmed: Annotated[str, keyword("anyone", "friend", "enemy", "nobody")] | None = None
    """The shot or the steps so far harmed `anyone`, a `friend`, an `enemy` or `nobody`."""
    killed: Flag | None = None
    """They destroyed a unit (`true` or `false`)."""
    is_: Unordered[Ref] = Field((), alias="is")
    """The unit is one of these ids, tags or kinds."""
    target_is: Unordered[Ref] = ()
    """The target is one of these ids, tags or kinds."""
    target_is_not: Unordered[Ref] = ()
    """The target is none of them."""
    target_has: Ref | None = None
    """The target has a record `card`, some `track`, or a gun of this id."""
    target_lacks: Ref | None = None
    """The target lacks a record `card`, any `track`, or a gun of this id."""
    target_move_at_least: Amount | None = None
    """The target had this Move or more before the attack."""
    target_move_at_most: Amount | None = None
    """The target had this Move or less before the attack."""
    move_at_most: Amount | None = None
    """The unit is down to this Move."""
    target_aboard: Flag | None = None
    """The target is a passenger (`true` or `false`)."""
    in_range: Flag | None = None
    """The gun reaches the target (`true` or `false`)."""
    enemy_within: Amount | None = None
    """An enemy that still has an Attack is this near."""
    carrying: Flag | None = None
    """The unit hauls a marker (`true` or `false`)."""
    marked: Ref | None = None
    """The unit has this mark."""
    boxes_lost: Amount | None = None
    """The unit has lost this many boxes of track in this side's turn."""
    last_gun: Flag | None = None
    """The gun is the last of its name (`true` or `false`)."""
    intact: Flag | None = None
    """The gun is of a system that has lost none (`true` or `false`)."""
    happened: Ref | None = None
    """Any unit has given this fact in this game."""
    goal_is: Ref | None = None
    """A victory in this scenario is to `achieve` this fact."""


class EffectStep(Model):
    """One verb, with the keys that go with it."""

    if_: Conditions | None = Field(None, alias="if")
    """The step is taken only if these hold."""
    attack: Amount | None = None
    """Rolls this Attack on the combat table. `gun` is the Attack of the moment's gun."""
    cross_off: Amount | None = None
    """Takes this many boxes with no roll. `gun` takes the moment's gun."""
    restore: Amount | None = None
    """Gives back this many boxes."""
    destroy: Whom | None = None
    """Destroys whom it names."""
    disable: Whom | None = None
    """Gives whom it names a D."""
    recover: Whom | None = None
    """Clears the D of whom it names."""
    unload: Whom | None = None
    """Sets whom it names down in its carrier's hex."""
    drag: Whom | None = None
    """Moves whom it names one hex, the way that the target last went."""
    replace: Ref | None = None
    """Swaps a counter for one of this unit."""
    make: Ref | None = None
    """Puts this marker in the unit's hex, or this unit there or beside it."""
    give: Unordered[Id] = ()
    """Gives these facts."""
    mark: Id | None = None
    """Puts on a mark, which is any word or a marker's id."""
    unmark: Id | None = None
    """Takes that mark off."""
    set: Annotated[str, keyword("move", "defense")] | None = None
    """Sets `move` or `defense` `to` an amount."""
    change: Annotated[str, keyword("move", "defense")] | None = None
    """Changes `move` or `defense` `by` an amount."""
    forbid: Annotated[str, keyword("moving", "firing", "being_attacked")] | None = None
    """Stops `moving`, `firing` or `being_attacked`."""
    allow: Annotated[str, keyword("passengers", "endless_missiles", "lure")] | None = None
    """With `passengers`, it carries one counter that fits the rule's `target`. With `endless_missiles`, it fires one a
    turn for ever. With `lure`, its `charge` counts the rule's `target`, which wins ties."""
    haul: Ref | None = None
    """Lets it pick up this marker, as many as its `carry`."""
    extra_move: Amount | None = None
    """Lets it move this far at once, in its own turn."""
    withdraw: Annotated[str, keyword(GUN)] | None = None
    """`withdraw: gun`, at the moment `rolls`, takes its shot out of the attack."""
    charge: Annotated[str, keyword("nearest")] | None = None
    """`charge: nearest` sends it at the nearest unit of either side, which is the target of the steps in `do`."""
    roll: Annotated[str, keyword("table")] | None = None
    """`roll: table` rolls on the rule's `roll` table, and takes that row's `do`."""
    repeat: Amount | None = None
    """Takes the steps in `do` this many times."""
    every: Amount | None = None
    """`every: 5` takes the steps in `do` for each 5 boxes of the target's track that this rule has seen lost."""

    whom: Whom | None = None
    """Left out, `target` for `attack`, `cross_off`, `restore` and `replace`, and `self` for `mark`, `unmark`, `set`,
    `change` and `forbid`."""
    part: Ref | None = None
    """For `attack`, `cross_off` and `restore`: `track` or a system's id. Left out, `cross_off` takes the track, and
    `restore` the player's choice or the track."""
    less: Amount | None = None
    """For `attack`: so much is taken off the Attack."""
    at_least: Amount | None = None
    """For `attack`: the least that `less` leaves."""
    worth: Amount | None = None
    """For `make`: the marker's worth."""
    to: Amount | None = None
    """For `set`: the amount."""
    by: Amount | None = None
    """For `change`: the amount."""
    until: Annotated[str, keyword("turn_ends", "next_turn", "it_moves", "game_ends")] | None = None
    """Left out, `game_ends` for `mark`, and `turn_ends` for `set`, `change` and `forbid`. `next_turn` is the start of
    its side's next turn."""
    ending: Annotated[str, keyword("beside_enemy")] | None = None
    """For `extra_move`: where the move must end."""
    do: "Several[EffectStep]" = ()
    """For `charge`, `repeat` and `every`: the steps."""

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
    """A moment, or a fact."""
    if_: Conditions | None = Field(None, alias="if")
    """All of these must hold."""
    do: Several[EffectStep] = ()
    """The steps, in order."""
    once: Annotated[str, keyword("a_turn", "a_game", "a_weapon")] | None = None
    """How often each unit may use it: once `a_turn`, `a_game`, or `a_weapon` (for each name of gun)."""
    uses: Amount | None = None
    """How often each side may use it in a game."""
    range: Amount | None = None
    """How far off a chosen target, or `all_in_range`, may be. Left out, any distance. With `firing`, the Range."""
    attack: Amount | None = None
    """With `firing`, the shot's Attack. It is for the systems in `who`, or else every gun on a record card, or else the
    gun on the counter."""
    guns: Amount | None = None
    """With `firing`, how many guns the shot takes. Left out, one."""
    spend: Ref | None = None
    """A marker that it uses up, from the unit's hex or the next."""
    cost: Amount | None = None
    """The worth that it spends. Left out, 1."""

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
