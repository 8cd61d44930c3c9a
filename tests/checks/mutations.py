"""Slips of the kind that people make while editing a pack."""

import re

_WORD = re.compile(r"[a-z][a-z0-9_.-]*[a-z0-9]")
_NUMBER = re.compile(r"(?<![\w#])[0-9]+(?![\w])")
_VALUE = re.compile(r"(?<=: )[^,{}\[\]\n#>|]+")
_NUMBERS = (
    "0",
    "1",
    "2",
    "7",
    "27",
    "99",
    "100",
    "-1",
    "0.5",
    "5+",
    "9-3",
    "4/2",
    "(1)",
    "0101",
    "0000",
    "9999",
    "999999",
)
_VALUES = (
    "null",
    '""',
    "[]",
    "{}",
    "[a, b]",
    "{a: b}",
    "true",
    "x",
    '"{{ this.name }}"',
    '"{{ roster() }}"',
    "é €😀 <b>&",
)
_KEYS = (
    "counters: 0", "counters: 3", "like: tank", "side: ogre", "kind: infantry", "kind: structure", "strength: 9",
    "order: 5", "radius: 2", "around: 0303", "hexes: []", "turns: 3", "only_in: []", "who: giant", "target: {}",
    "makes: command_post", "makes: mark_v", "instead_of: pooled", "systems: {}", "count: 30", "library: true",
    "each: units", "within: {}", "enters: []", "numbered: true", "attack: null", "text: '**'", "name: '*'",
)  # fmt: skip


def _replace(dice, text, pattern, choose):
    matches = list(pattern.finditer(text))
    if not matches:
        return text
    match = dice.choice(matches)
    return text[: match.start()] + choose(match[0]) + text[match.end() :]


def _typo(dice, text, _):
    def swap(word):
        at = dice.randrange(len(word) - 1)
        return word[:at] + word[at + 1] + word[at] + word[at + 2 :]

    return _replace(dice, text, _WORD, swap)


def _other_name(dice, text, names):
    return _replace(dice, text, dice.choice((_WORD, _VALUE)), lambda _: dice.choice(names))


def _other_number(dice, text, _):
    return _replace(dice, text, _NUMBER, lambda old: dice.choice((*_NUMBERS, str(int(old) + 1).zfill(len(old)))))


def _other_value(dice, text, _):
    return _replace(dice, text, _VALUE, lambda _: dice.choice(_VALUES))


def _lost_entry(dice, text, _):
    """A line and all that is indented under it."""
    lines = text.split("\n")
    start = dice.randrange(len(lines))
    end = start + 1
    while end < len(lines) and _indent(lines[end]) > _indent(lines[start]):
        end += 1
    return "\n".join(lines[:start] + lines[end:])


def _lost_pair(dice, text, _):
    return _replace(dice, text, re.compile(r", \w+: [^,{}\[\]\n]+"), lambda _: "")


def _extra_line(dice, text, _):
    lines = text.split("\n")
    at = dice.randrange(len(lines))
    lines.insert(at, lines[at] if dice.random() < 0.2 else " " * _indent(lines[at]) + dice.choice(_KEYS))
    return "\n".join(lines)


def _cut_short(dice, text, _):
    return text[: dice.randrange(len(text) + 1)]


def _indent(line):
    return len(line) - len(line.lstrip())


_SLIPS = (_typo, _other_name, _other_name, _other_number, _other_number, _other_value, _lost_entry, _lost_entry,
          _lost_pair, _extra_line, _extra_line, _cut_short)  # fmt: skip


def mutate(folder, dice):
    """Makes one to three slips in the pack's text files."""
    files = sorted(path for path in folder.rglob("*") if path.suffix in (".yaml", ".md"))
    texts = {path: path.read_text(encoding="utf-8") for path in files}
    names = sorted({name for text in texts.values() for name in re.findall(r"([a-z][\w-]*):", text)})
    for _ in range(dice.choice((1, 1, 1, 2, 3))):
        (path,) = dice.choices(files, [len(texts[path]) ** 0.5 + 1 for path in files])
        texts[path] = dice.choice(_SLIPS)(dice, texts[path], names)
        path.write_text(texts[path], encoding="utf-8")
