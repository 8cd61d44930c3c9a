"""A plan is a few choices that a bot's tactics carry out, such as what to buy and which way to go.

Each family lists the questions that a side faces in a battle, from its map, forces and goals. A plan answers some of
them, as in {"route": "east", "timing": "together"}, and the tactics take the first answer to each of the rest.
"""

from collections.abc import Mapping
from typing import NamedTuple


class Answer(NamedTuple):
    """`words` follow a side's name, as in "runs up the east edge". `hexes` are a route or a place to draw.

    One that `is_plain` is what any player would do, so it is no news to a designer that it is always right.
    """

    words: str
    hexes: tuple[int, ...] = ()
    is_plain: bool = False


# By question, and then by the id of each answer.
Questions = dict[str, dict[str, Answer]]
Plan = Mapping[str, str]


def known_answers(plan: object, questions: Questions) -> Plan:
    """A plan that was made for another version of a battle, or by another release, less what means nothing here.

    A first answer is dropped too, since the tactics know it only by its absence.
    """
    answers = plan.items() if isinstance(plan, Mapping) else ()
    return {key: id_ for key, id_ in answers if id_ in list(questions.get(key, ()))[1:]}
