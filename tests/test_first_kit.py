"""The tutorial, followed word for word. Its playtests are cut short, and its slowest commands are only parsed."""

import re
import shlex
from pathlib import Path

from pypdf import PdfReader

from generator.cli import bagkit
from tests.support import edit, pdf_text, run, write
from tests.test_docs import PAGES

STEP = re.compile(
    r"(?P<at_end>end of )?`(?P<file>[^`\s]+)`:\n\n```\w+\n(?P<text>.*?)```"
    r"|In `(?P<edited>[^`]+)`, change `(?P<old>[^`]+)` to `(?P<new>[^`]+)`"
    r"|```sh\n(?P<command>.*?)\n```(?:\n\n```text\n(?P<said>.*?)```)?"
    r"|Open `(?P<opened>[^`]+)`",
    re.DOTALL,
)


def follow(command, said):
    _, name, pack, *options = shlex.split(command)
    if name in ("edit", "play", "balance"):
        assert bagkit.get_command(None, name).make_context(name, [pack, *options]).params["pack"] == "salt-war"
        return
    if name == "playtest":
        options += ["--games", "4", "--jobs", "1"]
    result = run(name, pack, *options)
    assert result.exit_code == (1 if "error" in said else 0), result.output
    assert " ".join(said.split()) in " ".join(result.output.split())
    assert "warning:" not in result.output


def test_a_spreadsheet_becomes_a_kit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page, opened = PAGES["docs/first-kit.md"], []
    steps = list(STEP.finditer(page))
    assert sum(step[0].count("```") for step in steps) == page.count("```")
    for step in steps:
        if step["file"]:
            before = Path(step["file"]).read_text(encoding="utf-8") if step["at_end"] else ""
            write(tmp_path, {step["file"]: before + step["text"]})
        elif step["edited"]:
            edit(Path(step["edited"]), step["old"], step["new"])
        elif step["opened"]:
            opened.append(pdf_text(Path(step["opened"])))
        else:
            follow(step["command"], step["said"] or "")
    counters, guide = opened
    assert {"6-4", "3-4", "2-7"} <= set(counters.split())
    assert "Letter" in guide
    booklet = tmp_path / "build" / "salt-war" / "booklet.pdf"
    assert "The Scouts have Move 7" in pdf_text(booklet)
    assert [pdf_text(booklet).count(log) for log in ("Turn log", "Battle log")] == [1, 1]
    back = PdfReader(booklet).pages[-1].extract_text()
    assert ("Quick reference" in back, "Defender eliminated" in back) == (True, True)
    assert "Even" in (tmp_path / "playtest.html").read_text(encoding="utf-8")
