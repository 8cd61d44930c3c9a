"""A report's chapters -> text for a terminal, or Markdown for posting."""

from collections.abc import Iterator

from generator.base.phrases import harmless, terminal_width
from generator.workflows.columns import PROSE_WIDTH, padded, wrapped
from generator.workflows.markdown import escaped
from generator.workflows.playtest.sections import Chapter, Section

_NAME_WIDTH = 56
_BAR = 12


def as_text(chapters: list[Chapter], notes: list[str], closing: str) -> str:
    lines = []
    if len(chapters) > 1:
        for chapter in chapters:
            lines += wrapped(f"{chapter.title}. {chapter.lead}", "", "  ")
        lines.append("")
    for chapter in chapters:
        title = harmless(chapter.title)
        lines += [title, "=" * min(PROSE_WIDTH, terminal_width(title)), *wrapped(chapter.lead)]
        for sentence in chapter.omissions:
            lines += wrapped(sentence, "! ", "  ")
        lines += [*wrapped(chapter.method), ""]
        for section in chapter.sections:
            lines += _text_table(section) if section.rows else [harmless(section.title)]
            for sentence in section.sentences:
                lines += wrapped(sentence, "  ", "    ")
            lines.append("")
    for sentence in (*notes, closing):
        lines += wrapped(sentence)
    return "\n".join(lines)


def _text_table(section: Section) -> Iterator[str]:
    """The title stands in for the first heading. A long name runs on, with its figures on its last line."""
    rows = [[harmless(section.title), *map(harmless, section.headings[1:]), ""]]
    for row in section.rows:
        *earlier, last = wrapped(row.cells[0], "  ", "    ", _NAME_WIDTH) or [""]
        rows += [[line] + [""] * len(row.cells) for line in earlier]
        rows.append([last, *map(harmless, row.cells[1:]), "#" * round(_BAR * (row.share or 0))])
    return ("  ".join(cells).rstrip() for cells in padded(rows, flush_right=range(1, len(section.headings))))


def as_markdown(title: str, chapters: list[Chapter], notes: list[str], closing: str) -> str:
    blocks = [f"## {escaped(title)}: playtest"]
    if len(chapters) > 1:
        blocks.append("\n".join(f"- **{escaped(chapter.title)}:** {escaped(chapter.lead)}" for chapter in chapters))
    for chapter in chapters:
        blocks += [f"### {escaped(chapter.title)}", f"**{escaped(chapter.lead)}**"]
        blocks += [f"> {escaped(sentence)}" for sentence in chapter.omissions]
        blocks.append(escaped(chapter.method))
        for section in chapter.sections:
            blocks.append(f"#### {escaped(section.title)}")
            if section.rows:
                blocks.append(_markdown_table(section))
            blocks += map(_paragraph, section.sentences)
    return "\n\n".join([*blocks, "---", *map(_paragraph, (*notes, closing))])


def _paragraph(sentence: str) -> str:
    """It may start with a name, and a name such as "1. Army" would start a list."""
    text = escaped(sentence)
    return text if text[:1].isalpha() or text[:1] == "\\" else f"&#{ord(text[0])};{text[1:]}"


def _markdown_table(section: Section) -> str:
    lines = [" | ".join(map(escaped, cells)) for cells in (section.headings, *(row.cells for row in section.rows))]
    lines.insert(1, " | ".join(["---", *("--:" for _ in section.headings[1:])]))
    return "\n".join(f"| {line} |" for line in lines)
