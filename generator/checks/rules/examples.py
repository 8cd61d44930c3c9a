"""Examples of play: each still plays as it is written."""

from collections.abc import Iterator

from generator.base.findings import Finding, warning
from generator.pack.model.examples import Example
from generator.pack.pack import Pack


def left_out(example: Example, reason: str) -> Finding:
    message = f"the inherited example '{example.id}' is left out: {reason}"
    hint = f"write 'examples: {{{example.id}: null}}' to drop it, and add one of your own if you like"
    return Finding("spoiled-example", "note", example.id.place, message, hint)


def check_examples(pack: Pack) -> Iterator[Finding]:
    for example in pack.game.examples.values():
        # The engine is slow to import, and most packs need none.
        from generator.game.examples import Spoiled, played

        try:
            played(pack.game, example.id)
        except Spoiled as fault:
            if pack.is_own(example):
                # Only a warning, so that a designer can still print and playtest the edit that spoiled it.
                yield warning("spoiled-example", fault.place, f"{fault.message}; the example is left out", fault.hint)
            else:
                yield left_out(example, fault.message)
