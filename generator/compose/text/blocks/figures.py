"""How a number, or the lack of one, is printed."""

from collections.abc import Iterable

from generator.graphics.document import Rich, rich, run

NONE = "–"


def figure(value: object) -> str:
    return NONE if value is None else str(value)


def true_minus(numbers: object) -> str:
    return str(numbers).replace("-", "−")


def signed(number: int) -> str:
    return true_minus(f"{number:+}")


def labeled_figures(figures: Iterable[tuple[str, object]], gap: str = "\xa0 ") -> Rich:
    """As in "Attack 4  Range 2", without those that are None."""
    given = ((label, value) for label, value in figures if value is not None)
    return rich(*(rich(run(label, tone="muted"), "\xa0", run(value, "bold"), gap) for label, value in given))
