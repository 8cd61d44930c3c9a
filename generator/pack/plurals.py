"""The `plural` of a look-up, which makes a noun agree with its number."""

import re

_ASKED = re.compile(r" \| plural\('([a-z ]+)'\) \}\}")


def both_forms(noun: str) -> tuple[str, str]:
    """The singular and the plural of a regular English noun, given either."""
    if re.search("[^s]s$", noun):
        return re.sub("(?<=[^aeiou])ies$", "ys", re.sub("(x|ch|sh|ss)es$", r"\1s", noun))[:-1], noun
    if re.search("[^aeiou]y$", noun):
        return noun, f"{noun[:-1]}ies"
    return noun, f"{noun}es" if noun.endswith(("x", "ch", "sh", "ss")) else f"{noun}s"


def without_plurals(text: str) -> str:
    """With each noun simply after its look-up. Asking it to agree is no change to the game."""
    return _ASKED.sub(r" }} \1", text)
