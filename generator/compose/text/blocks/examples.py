"""Examples of play: the author's text, each step's figures as the engine played them, and diagrams."""

from generator.compose.text.scope import Scope
from generator.graphics.document import Block, Heading, Paragraph, Picture, Spread, rich

# The author's text says who did what. The engine adds the dice, and what came of them.
_HARM = ("destroy", "disable", "lose_squad", "cross_off", "lose_step", "retreat", "blocked")
_OUTCOMES = ("attack", *_HARM, "restore", "regain_step", "marker", "spend", "score", "stay", "advance", "condition")


def examples(scope: Scope) -> list[Block]:
    """Each is a chapter, so that one which is left out leaves no heading behind."""
    blocks: list[Block] = []
    for _, example in sorted(scope.game.examples.items()):
        from generator.compose.text.blocks.lexicon import lexicon
        from generator.game.examples import Spoiled, played
        from generator.play.words.cast import Cast
        from generator.play.words.narration import Narrator

        try:
            moments = played(scope.game, example.id)
        except Spoiled:
            continue  # The checks have said so.
        blocks.append(Spread(opens=True))
        blocks += [Heading(rich(example.name), 1, scope.show(example)), *scope.prose.blocks(example.text)]
        state, number = moments[-1].state, 0
        words = lexicon(scope.prose.pack, scope.game.scenarios[example.scenario], state.book.types)
        narrator = Narrator(Cast(words, state))
        for index, moment in enumerate(moments):
            told = narrator.tell(moment.events)
            figures = " ".join(line.text for line in told if line.event in _OUTCOMES or line.dice)
            if moment.step.text or figures:
                number += 1
                text = rich(scope.prose.inline(moment.step.text), " ", rich(figures, font="italic"))
                blocks.append(Paragraph(text, f"{number}.", 1))
            if moment.step.diagram:
                blocks.append(Picture("example", f"{example.id}/{index}"))
        blocks.append(Spread(opens=False))
    return blocks
