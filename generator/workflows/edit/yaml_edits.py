"""YAML text and one change -> the same text but for that.

ruamel.yaml finds the value and quotes the new one, and only that stretch of text is replaced. Writing the whole file
back would refold every long list and move its comments.
"""

import re
from collections.abc import Sequence

from generator.base.findings import BagkitError
from generator.workflows.edit import yaml_layout as layout
from generator.workflows.edit.yaml_layout import Value
from generator.workflows.edit.yaml_spans import YamlSpan, top_mapping

# Marks what has been cut, until the space around it is tidied. No pack holds this character.
_CUT = "\0"
_COMMA = re.compile(r"(?:\s|(?<!\S)#.*)*+,")


class NotAMapping(BagkitError):
    pass


def with_value(text: str, keys: Sequence[str], value: Value, *, is_set: bool = False, order: Sequence[str] = ()) -> str:
    """If the value `is_set`, a list in any order, then the items that stay keep their places.

    A new key goes last or, if it is in `order`, after those that come before it there.
    """
    if (mapping := top_mapping(text)) is None:
        line_end = "\n" if text and not text.endswith("\n") else ""
        return f"{text}{line_end}{layout.in_block(keys, value, 0)}\n"
    while entry := mapping.entry(keys[0]):
        old = entry.children[1]
        if keys[1:] and old.kind == "mapping":
            mapping, keys = old, keys[1:]
        elif keys[1:] and (old.kind != "text" or old.text.lower() not in ("", "null", "~")):
            raise NotAMapping(f"'{keys[0]}' is not written as 'key: value' lines")
        elif is_set and not keys[1:] and _can_become(old, value):
            assert isinstance(value, list)
            return _with_items(text, old, value)
        else:
            as_typed = [entry.children[0].text, *keys[1:]]
            return _replaced(text, entry, _entry_text(text, mapping, as_typed, value, entry.start))
    if mapping.is_flow:
        return _added_in_flow(text, mapping, [_entry_text(text, mapping, keys, value, mapping.end + 1)])
    earlier = map(mapping.entry, order[: order.index(keys[0])] if keys[0] in order else ())
    end, first = max((entry.end for entry in earlier if entry), default=mapping.end), mapping.children[0].start
    return _with_line(text, end, " " * _column(text, first) + _entry_text(text, mapping, keys, value, first))


def without(text: str, keys: Sequence[str]) -> str:
    """A mapping that this leaves empty goes too."""
    path: list[tuple[YamlSpan, YamlSpan]] = []
    mapping = top_mapping(text)
    for key in keys:
        if not mapping or not (entry := mapping.entry(key)):
            return text
        path.append((mapping, entry))
        mapping = entry.children[1]
    while len(path) > 1 and len(path[-1][0].children) == 1:
        path.pop()
    holder, entry = path[-1]
    return _cut(text, holder, [entry])


def _entry_text(text: str, mapping: YamlSpan, keys: Sequence[str], value: Value, at: int) -> str:
    if mapping.is_flow:
        return layout.in_flow(keys, value, _column(text, at), _indent(text, at) + 2)
    return layout.in_block(keys, value, _column(text, at))


def _can_become(old: YamlSpan, value: Value) -> bool:
    if old.kind != "list" or not old.children or not value or not isinstance(value, list):
        return False
    return layout.has_lists(value) == any(child.kind == "list" for child in old.children)


def _with_items(text: str, old: YamlSpan, items: list[Value]) -> str:
    come, gone = list(items), []
    for child in old.children:
        if child.plain in come:
            come.remove(child.plain)
        else:
            gone.append(child)
    if old.is_flow and (_is_laid_out_plainly(text, old) or len(gone) == len(old.children)):
        typed = {str(child.plain): text[child.start : child.end] for child in old.children}
        new = [typed.get(str(item)) or layout.inline(item) for item in items]
        return _replaced(text, old, layout.bracketed(new, _column(text, old.start), _indent(text, old.start)))
    if old.is_flow:
        # What is added goes after all that is cut, so that cutting can go by the old places.
        added = _added_in_flow(text, old, [layout.inline(item) for item in come])
        return _cut(added, old, gone, is_last_cut=not come)
    indent = _column(text, _dash(text, old.children[0]))
    written = [layout.beside(item, indent + 2, indent + 2) for item in come]
    for item in reversed(written[len(gone) :]):
        text = _with_line(text, old.end, f"{' ' * indent}- {item}")
    text = _cut(text, old, gone[len(written) :])
    # A route that has changed keeps its line, and so its comment.
    for child, item in reversed(list(zip(gone, written, strict=False))):
        text = _replaced(text, child, item)
    return text


def _is_laid_out_plainly(text: str, items: YamlSpan) -> bool:
    """On one line, or just as it would be written here. Any other layout is the designer's own."""
    written, typed = text[items.start : items.end], [text[child.start : child.end] for child in items.children]
    plain = layout.bracketed(typed, _column(text, items.start), _indent(text, items.start))
    return written.startswith("[") and ("\n" not in written or written == plain)


def _added_in_flow(text: str, holder: YamlSpan, new: list[str]) -> str:
    if not new:
        return text
    if not holder.children:
        return text[: holder.end - 1] + ", ".join(new) + text[holder.end - 1 :]
    end = holder.children[-1].end
    if "\n" in text[end : holder.end]:
        has_comma = bool(_COMMA.match(text, end))
        lines = ",\n".join(layout.filled(new, _flow_indent(text, holder)))
        text = _with_line(text, end, lines + "," * has_comma)
        return text[:end] + "," * (not has_comma) + text[end:]
    for item in new:
        fits = _column(text, end) + len(item.partition("\n")[0]) + 4 <= layout.WIDTH
        addition = f", {item}" if fits else f",\n{' ' * _flow_indent(text, holder)}{item}"
        text, end = text[:end] + addition + text[end:], end + len(addition)
    return text


def _flow_indent(text: str, holder: YamlSpan) -> int:
    last = holder.children[-1].start
    return _indent(text, last) if "\n" in text[holder.start : last] else _indent(text, holder.start) + 2


def _cut(text: str, holder: YamlSpan, children: list[YamlSpan], *, is_last_cut: bool = True) -> str:
    """Comments stay, even those inside what is cut."""
    if not children:
        return text
    kept = [child for child in holder.children if child not in children]
    cuts = []
    for child in children:
        start = _dash(text, child) if holder.kind == "list" and not holder.is_flow else child.start
        cuts.append((start, child.end, child.comments(text)))
        if holder.is_flow and (comma := _COMMA.match(text, child.end)):
            cuts.append((comma.end() - 1, comma.end(), []))
    last = holder.children[-1]
    ends_in_comma = _COMMA.match(text, last.end)
    if holder.is_flow and is_last_cut and kept and last in children and not ends_in_comma:
        comma = _COMMA.match(text, kept[-1].end)
        cuts += [(comma.end() - 1, comma.end(), [])] if comma else []
    for start, end, comments in sorted(cuts, reverse=True):
        line_ends = "".join(f"{comment}\n{' ' * (_indent(text, start) + 2 * holder.is_flow)}" for comment in comments)
        text = text[:start] + line_ends + _CUT + text[end:]
    text = re.sub(rf"(?m)^[ \t]*{_CUT}[ \t{_CUT}]*\r?(\n|\Z)", "", text)
    text = re.sub(rf"(?m)(?<=\S)[ \t]*{_CUT}[ \t{_CUT}]*?(?=\r?$|[\]}}]|[ \t]+#)", "", text)
    return re.sub(rf"{_CUT}[ \t{_CUT}]*", "", text)


def _replaced(text: str, old: YamlSpan, new: str) -> str:
    """Comments inside the old value go on the lines above."""
    line, indent = old.start - _column(text, old.start), " " * _indent(text, old.start)
    comments = "".join(f"{indent}{comment}\n" for comment in old.comments(text))
    return text[:line] + comments + text[line : old.start] + new + text[old.end :]


def _with_line(text: str, after: int, line: str) -> str:
    end = text.find("\n", after)
    return f"{text}\n{line}" if end < 0 else f"{text[:end]}\n{line}{text[end:]}"


def _dash(text: str, item: YamlSpan) -> int:
    return text.rindex("-", 0, item.start)


def _column(text: str, at: int) -> int:
    return at - text.rfind("\n", 0, at) - 1


def _indent(text: str, at: int) -> int:
    before = text[at - _column(text, at) : at]
    return len(before) - len(before.lstrip(" "))
