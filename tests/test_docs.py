"""The manual, held against the product."""

import re
from pathlib import Path

import pytest

from generator import build
from generator.cli import COMMANDS, bagkit
from generator.kit import load, named_blocks
from generator.pack.model import Game
from tests.support import pdf_text, write
from tools.doc_tables import anchor_of, fresh_pages

PROJECT = Path(__file__).parent.parent
FILES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/**/*.md"), PROJECT / "content" / "README.md"])
PAGES = {path.relative_to(PROJECT).as_posix(): path.read_text(encoding="utf-8") for path in FILES}


def examples(page):
    return re.findall(r"```(?:yaml|markdown)\n(.*?)```", PAGES[page], re.DOTALL)


@pytest.mark.parametrize(("count", "printed"), [(5, "fires with Attack 4"), (11, "Sung in the taverns")])
def test_the_first_game_and_its_additions_build_with_nothing_to_report(tmp_path, count, printed):
    named = (
        re.fullmatch(r"(?:# |<!-- )(\S+\.\w+)(?: -->)?\n(.*)", text, re.DOTALL)
        for text in examples("docs/reference/pack.md")
    )
    files = dict([(match[1], match[0]) for match in named if match][:count])
    kit = build(write(tmp_path / "ferry", files), tmp_path / "kit")
    assert (len(files), kit.findings) == (count, [])
    assert printed in pdf_text(kit.folder / "booklet.pdf")


def test_the_house_rule_builds(tmp_path):
    (text,) = (text for text in examples("docs/reference/pack.md") if "heavier-wagons" in text)
    kit = build(write(tmp_path / "heavier", {"pack.yaml": text}), tmp_path / "kit", only="booklet")
    assert "Battlewagon 5 2 4 2" in pdf_text(kit.folder / "booklet.pdf")


def test_the_tables_are_those_that_make_docs_writes():
    stale = [page.name for page, text in fresh_pages().items() if text != page.read_text(encoding="utf-8")]
    assert stale == [], "edit the model or the command's help, and run 'make docs'"


def test_every_key_and_block_is_documented():
    schema = Game.model_json_schema()
    keys = {key for model in (schema, *schema["$defs"].values()) for key in model.get("properties", ())}
    blocks = {name for pack in ("ogre-2300", "ogre-campaign") for name in named_blocks(load(pack))}
    text = "".join(PAGES.values())
    in_code = set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL))))
    assert (keys | blocks) - in_code == set()


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_documented(name):
    options = [option for parameter in bagkit.get_command(None, name).params for option in parameter.opts]
    assert [
        option for option in options if option[:2] == "--" and option not in PAGES["docs/reference/commands.md"]
    ] == []


def anchors(path):
    prose = re.sub(r"```.*?```", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return set(map(anchor_of, headings))


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]+`", "x", PAGES[page], flags=re.DOTALL)
    broken = []
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = (PROJECT / page).parent / file if file else PROJECT / page
        if not target.exists() or (heading and heading not in anchors(target)):
            broken.append(f"{file}#{heading}")
    assert broken == []


def test_the_pages_that_other_files_name_are_there():
    folders = ("generator", "templates", "content", "examples", "tools", "tests")
    files = (file for folder in folders for file in (PROJECT / folder).rglob("*"))
    texts = (file.read_bytes() for file in files if file.suffix in (".py", ".js", ".j2", ".yaml", ".md"))
    named = {page.decode() for text in texts for page in re.findall(rb"\bdocs/[\w/-]+\.md", text)}
    assert "docs/classic.md" in named
    assert named - PAGES.keys() == set()
