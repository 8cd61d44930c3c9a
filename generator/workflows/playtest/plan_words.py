"""The plans that were played -> what a report says of them."""

from collections import defaultdict
from itertools import groupby

from generator.base.phrases import listed, plural
from generator.workflows.playtest.naming import percent, team
from generator.workflows.playtest.results import BattleResult
from generator.workflows.playtest.study import FULL_GAMES


def about_the_plans(result: BattleResult, side: str) -> list[str]:
    """Each choice is said once, however many of the side's plans make it."""
    name, plans = result.game.sides[side].name, result.plans(side)
    shares: dict[str, float] = defaultdict(float)
    for plan in plans:
        for choice in plan.choices:
            shares[choice] += plan.share
    always = [choice for choice in shares if all(choice in plan.choices for plan in plans)]
    sometimes = sorted((choice for choice in shares if choice not in always), key=lambda choice: -shares[choice])
    sentences = []
    if always or not sometimes:
        sentences.append(f"{name}, in every game: {'; '.join(always) or plans[0].words}.")
    for share, choices in groupby(sometimes, key=lambda choice: percent(shares[choice])):
        first, *others = choices
        sentences.append(f"{name}, {'each ' if others else ''}in {share} of games: {'; '.join([first, *others])}.")
    return sentences


def about_the_search(result: BattleResult) -> list[str]:
    """How far the plans can be trusted, and whatever one choice decides."""
    strategy, sides = result.strategy, result.book.sides
    if not any(result.seating.lineup.questions()):
        return []
    if not strategy["games"]:
        return ["With so few games there was no search: each side played its usual plan, which a player may beat."]
    sentences = []
    for side, own in zip(sides, strategy["dominant"], strict=True):
        for entry in own:
            words = result.answer(side, entry["question"], entry["answer"]).words
            lead = f"One line is always right for {team(result, side)}: it {words}"
            sentences.append(f"{lead}, and the next best choice does {entry['by'] * 100:.0f} points worse.")
    points = {side: plural(round(gain * 100), "point") for side, gain in result.best_replies.items()}
    gains = listed(f"{gain} for {team(result, side)}" for side, gain in points.items())
    sentences.append(f"The search played {plural(strategy['games'], 'game')}. Its last best replies gained {gains}.")
    if result.tally.games < FULL_GAMES:
        sentences.append(f"It is rough, with {percent(result.tally.games / FULL_GAMES)} of the usual games.")
    return sentences
