"""The YAML parser's complaint -> a finding that names what the writer did."""

import re

import yaml

from generator.base import limits
from generator.base.findings import Finding, PackError, Place, Source, error

QUOTE_IT = "put the whole value in quotes"
_NO_SPACE = re.compile(r"[ -]*\w[\w-]*:([^ \t/])")
_HASH_IN_BRACKETS = re.compile(r" (#[^\s,}\]]{1,40})[^#]*[}\]]")
_NEEDS_QUOTES = re.compile(r": .*(: |:$)|(:|^ *-) (\{\{|\[\[|[*@`%]|([\"']).*\4 *\w)")


def malformed(place: Place, message: str, hint: str) -> PackError:
    return PackError(error("yaml-syntax", place, message, hint))


def too_deep(place: Place) -> Finding:
    return limits.over_limit(place, "this is nested too deep", f"{limits.NESTING} levels")


def syntax_error(source: Source, problem: yaml.YAMLError) -> Finding:
    mark = getattr(problem, "problem_mark", None)
    cause = str(getattr(problem, "problem", None) or getattr(problem, "reason", "unreadable"))
    context = getattr(problem, "context", None) or ""
    if re.search("flow (mapping|sequence)|quoted scalar|simple key", context):
        # The parser gives up some way past an unclosed bracket or quote; point at where it opened.
        mark, cause = getattr(problem, "context_mark", mark), f"{cause} {context}"
    place = Place(source).moved_to(min(mark.index, len(source.text.rstrip())) if mark else 0)
    if "nesting depth" in cause:
        # The parser looks ahead, and may reach a limit of its own before the reader reaches ours.
        return too_deep(place)
    line = place.source_line[:1000]
    if "\t" in line[: len(line) - len(line.lstrip())]:
        tab = place._replace(column=line.index("\t") + 1)
        return error("tab-indent", tab, "this line is indented with a tab", "indent with spaces")
    if line.startswith("```"):
        return error("yaml-syntax", place, "this is a Markdown code fence, not YAML", "delete both lines of ```")
    if "flow" in context and (lost := _HASH_IN_BRACKETS.search(line)):
        message = f"{lost[1]} is read as a comment, because it has no quotes"
        return error("lost-to-comment", place._replace(column=lost.start(1) + 1), message, QUOTE_IT)
    # A key with no space after it is read as text that runs on, so the parser may notice a line late.
    for suspect in (place, place._replace(line=max(1, place.line - 1))):
        if tight := _NO_SPACE.match(suspect.source_line[:200]):
            found = "a no-break space" if tight[1] == "\xa0" else "no space"
            place = suspect._replace(column=tight.end())
            return error("yaml-syntax", place, f"there is {found} after this colon", "type a plain space there")
    hint = "check the indent, and that every bracket and quote is closed"
    if _NEEDS_QUOTES.search(line):
        hint = f"if this is text that holds ': ' or starts with a sign, {QUOTE_IT}; otherwise {hint}"
    return error("yaml-syntax", place, f"this is not valid YAML: {cause}", hint)
