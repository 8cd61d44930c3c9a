"""What a side may buy -> the forces that are worth trying, and the buying of one of them."""

from collections.abc import Callable, Iterator
from itertools import permutations

from generator.play.bots.plans import Answer, Plan, Questions
from generator.play.core.rulebook import Rulebook, UnitType
from generator.play.core.setup import Buy
from generator.play.core.state import NOBODY, State

# Of a long list, only so many units are tried alone, and so many in pairs.
_MOST_ALONE, _MOST_PAIRED = 8, 4
Worth = Callable[[UnitType], float]


def purchase_questions(book: Rulebook, side: int, worth: Worth) -> Questions:
    """An answer's id lists the units that share the points."""
    questions = {}
    for index, purchase in enumerate(book.forces[side].purchases):
        types = sorted((book.types[id_] for id_ in purchase.most), key=lambda one: -worth(one) / one.points)
        if len(types) > 1:
            answers = {"usual": Answer("buys the suggested force" if purchase.suggested else "buys a mixed force")}
            answers |= {one.id: Answer(f"buys all the {one.name} that it can") for one in types[:_MOST_ALONE]}
            for one, other in permutations(types[:_MOST_PAIRED], 2):
                answers[f"{one.id} {one.id} {other.id}"] = Answer(f"buys {one.name} and {other.name}, two parts to one")
            questions[f"buy {index}"] = answers
    return questions


def buying(state: State, plan: Plan, worth: Worth) -> Iterator[Buy]:
    """What the plan names, or else what is suggested; and then the most worth for the points, with some variety."""
    for index, purchase in enumerate(state.book.forces[state.mover].purchases):
        named = [id_ for id_ in plan.get(f"buy {index}", "").split() if id_ in purchase.most]
        shares = {
            id_: purchase.points * named.count(id_) // len(named) // state.book.types[id_].points for id_ in named
        }
        for id_, number in (shares or purchase.suggested).items():
            while state.bought[state.mover, index, id_] < number and not Buy(id_, index).refusal(state):
                yield Buy(id_, index)
    while buys := list(Buy.offers(state, NOBODY)):
        yield max(buys, key=lambda buy: _bargain(state, buy, worth))


def _bargain(state: State, buy: Buy, worth: Worth) -> float:
    type_, purchase = state.book.types[buy.of], buy.payers(state)[0]
    spent = state.bought[state.mover, purchase, buy.of] * type_.points
    return worth(type_) / type_.points * (1 - 0.7 * spent / state.book.forces[state.mover].purchases[purchase].points)
