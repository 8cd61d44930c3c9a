"""Amounts: each one in an effect or a condition comes to a figure of the right sort."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from generator.base import limits
from generator.base.findings import Finding, Located, error
from generator.checks.context import Context
from generator.game.amounts import Amounts, Unplayable
from generator.pack.model.effects import GUN, Conditions, Effect, EffectStep

_Part = Conditions | Effect | EffectStep
_NUMBERS = {
    Conditions: ("target_move_at_least", "target_move_at_most", "move_at_most", "enemy_within", "boxes_lost"),
    Effect: ("uses", "range", "attack", "guns", "cost"),
    EffectStep: (
        "attack",
        "cross_off",
        "restore",
        "extra_move",
        "repeat",
        "every",
        "less",
        "at_least",
        "worth",
        "by",
        "to",
    ),
}
_LEAST = {"guns": 1, "every": 1, "worth": 1, "by": -999}


def check_amounts(context: Context, amounts: Amounts, parts: Iterable[_Part]) -> Iterator[Finding]:
    for part in parts:
        for amount, read in _with_readers(amounts, part):
            try:
                read(amount)
            except Unplayable as fault:
                section = amount.removeprefix("-").partition(".")[0]
                if "." not in amount or not context.has_lost(section, "ratings"):
                    yield error("bad-amount", fault.place, fault.message, fault.hint)


def _with_readers(amounts: Amounts, part: _Part) -> Iterator[tuple[Located, Callable[[Located], object]]]:
    if isinstance(part, Conditions) and part.die:
        yield part.die, amounts.faces
    for key in _NUMBERS[type(part)]:
        amount = getattr(part, key)
        if amount is None or (isinstance(part, EffectStep) and key in ("attack", "cross_off") and amount == GUN):
            continue
        if isinstance(part, EffectStep) and part.set == "move":
            yield amount, amounts.move
        elif key == "repeat":
            yield amount, partial(amounts.number, most=limits.REPEATS)
        else:
            yield amount, partial(amounts.number, least=_LEAST.get(key, 0))
