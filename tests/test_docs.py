"""The manual, held against the product."""

import re
from pathlib import Path

import pytest

from generator import build, check
from generator.cli import COMMANDS
from generator.kit import load, named_blocks
from generator.pack.model import Game
from tests.support import pdf_text, write
from tools.doc_tables import BLOCK, anchor_of, fresh_pages

PROJECT = Path(__file__).parent.parent
FOLDERS = ("generator", "templates", "content", "examples", "tools", "tests")
FILES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/**/*.md"), PROJECT / "content" / "README.md"])
PAGES = {path.relative_to(PROJECT).as_posix(): path.read_text(encoding="utf-8") for path in FILES}


def examples(page):
    return re.findall(r"```(?:yaml|markdown)\n(.*?)```", PAGES[page], re.DOTALL)


def named_files(page):
    named = (re.match(r"(?:# |<!-- )(\S+\.\w+)(?: -->)?\n", text) for text in examples(page))
    return {match[1]: match.string for match in named if match}


@pytest.mark.parametrize(
    ("additions", "count", "printed"),
    [((), 5, "fires with Attack 4"), (("units", "rules", "scenarios", "cards", "text"), 11, "Sung in the taverns")],
)
def test_the_game_like_ogre_and_its_additions_build_with_nothing_to_report(tmp_path, additions, count, printed):
    files = named_files("docs/guides/like-ogre.md")
    for page in additions:
        files |= named_files(f"docs/reference/{page}.md")
    kit = build(write(tmp_path / "ferry", files), tmp_path / "kit")
    assert (len(files), kit.findings) == (count, [])
    assert printed in pdf_text(kit.folder / "booklet.pdf")


def test_the_house_rule_builds(tmp_path):
    (text,) = (text for text in examples("docs/reference/pack.md") if "heavier-wagons" in text)
    kit = build(write(tmp_path / "heavier", {"pack.yaml": text}), tmp_path / "kit", only="booklet")
    assert "Battlewagon 5 2 4 2" in pdf_text(kit.folder / "booklet.pdf")


def test_the_combat_table_suits_the_counters(tmp_path):
    files = named_files("docs/guides/counters.md") | named_files("docs/reference/combat.md")
    assert (len(files), check(write(tmp_path / "river-line", files))) == (2, [])


def test_the_tables_are_those_that_make_docs_writes():
    stale = [page.name for page, text in fresh_pages().items() if text != page.read_text(encoding="utf-8")]
    assert stale == [], "edit the model or the command's help, and run 'make docs'"


def test_every_key_has_a_row():
    schema = Game.model_json_schema()
    keys = {key for model in (schema, *schema["$defs"].values()) for key in model.get("properties", ())}
    tables = "".join(block[0] for text in PAGES.values() for block in BLOCK.finditer(text))
    assert keys - set(re.findall(r"^\| [*[]*`(?:\S+\.)?(\w+)`", tables, re.MULTILINE)) == set()


def test_every_block_and_command_is_documented():
    blocks = {name for pack in ("ogre-2300", "ogre-campaign") for name in named_blocks(load(pack))}
    assert blocks - set(re.findall(r"`(\w+)\(", "".join(PAGES.values()))) == set()
    assert set(re.findall(r"<!-- command: (\w+)", PAGES["docs/reference/commands.md"])) == set(COMMANDS)


def test_the_index_leads_to_every_page():
    linked = {f"docs/{page}" for page in re.findall(r"\]\((.*?)\)", PAGES["docs/README.md"])}
    assert {page for page in PAGES if page.startswith("docs/")} - linked == {"docs/README.md"}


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
    files = (file for folder in FOLDERS for file in (PROJECT / folder).rglob("*"))
    texts = (file.read_bytes() for file in files if file.suffix in (".py", ".js", ".j2", ".yaml", ".md"))
    named = {page.decode() for text in texts for page in re.findall(rb"\bdocs/[\w/-]+\.md", text)}
    assert "docs/classic.md" in named
    assert named - PAGES.keys() == set()


@pytest.mark.parametrize("page", ["docs/architecture.md", "CONTRIBUTING.md"])
def test_the_code_that_a_page_names_is_there(page):
    paths = [path for folder in FOLDERS for path in (PROJECT / folder).rglob("*") if "__pycache__" not in path.parts]
    listing = "".join(f"{path.as_posix()}{'/' * path.is_dir()}\n" for path in paths)
    listing += "".join(f"/{folder}/\n" for folder in FOLDERS)
    named = set(re.findall(r"`([\w/.]+(?:\.py|\.js|\.j2|/))`", PAGES[page]))
    assert len(named) > 10
    assert [name for name in named if f"/{name}\n" not in listing] == []
