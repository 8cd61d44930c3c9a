"""Any part of the model -> the text in it, in the order of its fields."""

from collections.abc import Iterable

from generator.pack.model.base import Model
from generator.pack.nodes import Wording


def texts_in(value: object) -> list[str]:
    """With the keys of its mappings."""
    texts: list[str] = []
    _gather([value], texts)
    return texts


def all_wording(value: object) -> list[Wording]:
    """The text that may hold Markdown and look-ups."""
    return [text for text in texts_in(value) if isinstance(text, Wording)]


def _gather(values: Iterable[object], texts: list[str]) -> None:
    # Most fields are empty, and the test for a model is the slowest, so it comes last.
    for value in filter(None, values):
        if isinstance(value, str):
            texts.append(value)
        elif isinstance(value, (tuple, list)):
            _gather(value, texts)
        elif isinstance(value, dict):
            _gather(value, texts)
            _gather(value.values(), texts)
        elif not isinstance(value, int) and isinstance(value, Model):
            _gather(vars(value).values(), texts)
