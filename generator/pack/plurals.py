"""The `plural` of a look-up, which makes a noun agree with its number."""

import re


def both_forms(noun: str) -> tuple[str, str]:
    """The singular and the plural of a regular English noun, given either."""
    if re.search("[^s]s$", noun):
        return re.sub("(?<=[^aeiou])ies$", "ys", re.sub("(x|ch|sh|ss)es$", r"\1s", noun))[:-1], noun
    if re.search("[^aeiou]y$", noun):
        return noun, f"{noun[:-1]}ies"
    return noun, f"{noun}es" if noun.endswith(("x", "ch", "sh", "ss")) else f"{noun}s"
