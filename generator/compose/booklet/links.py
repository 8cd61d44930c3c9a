"""The booklet's blocks -> the same, with an anchor for each heading, and every link sure of its target."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from generator.base.findings import Finding, suggest, warning
from generator.graphics.document import Block, Heading, Paragraph, Run, flatten, texts, with_runs


def linked(chapters: dict[str, list[Block]], findings: list[Finding]) -> list[Block]:
    """A link is `#name`, or `#chapter#name` if it was written as one to a file."""
    blocks, anchors, targets = list[Block](), {"credits"}, dict[str, str]()
    for chapter, own in chapters.items():
        repeats = Counter[str]()
        for block in own:
            if isinstance(block, Heading) or (isinstance(block, Paragraph) and block.names):
                is_taken = block.anchor in anchors or not block.anchor
                anchor = f"{block.anchor}.{len(blocks)}" if is_taken else str(block.anchor)
                block = replace(block, anchor=anchor)
                anchors.add(anchor)
                targets.setdefault(f"#{chapter}#", f"#{anchor}")
                for name in block.names:
                    # GitHub numbers the headings of one file that are alike.
                    numbered = f"{name}-{repeats[name]}" if repeats[name] else name
                    repeats[name] += 1
                    for link in (f"#{numbered}", f"#{chapter}#{numbered}"):
                        targets.setdefault(link, f"#{anchor}")
            blocks.append(block)
    named = [block for block in flatten(blocks) if isinstance(block, Heading | Paragraph)]
    # Inside a quotation, a name leads nowhere, but it is no mistake.
    known = {f"#{name}": f"#{block.anchor}" for block in named for name in block.names} | targets
    known |= {f"#{anchor}": f"#{anchor}" for anchor in ("credits", *(block.anchor for block in named)) if anchor}

    def aimed(run: Run) -> Run:
        if not run.link or not run.place or run.link[0] != "#":
            return run
        name = "#" + run.link.rpartition("#")[2]
        chapter = "".join(map(str, run.place.keys[1:2]))
        if target := known.get(run.link if run.link != name else f"#{chapter}{name}") or known.get(name):
            return run._replace(link=target)
        # Links that bagkit makes itself have a dot, and are simply left unlinked when they lead nowhere.
        if "." not in name:
            hint = suggest(name, (link for link in known if link.count("#") == 1))
            findings.append(warning("broken-link", run.place.find(name), f"the booklet has no heading '{name}'", hint))
        return run

    return [with_runs(block, aimed) if _has_links([block]) else block for block in blocks]


def _has_links(blocks: Sequence[Block]) -> bool:
    return any(run.link for block in flatten(blocks) for text in texts(block) for run in text)
