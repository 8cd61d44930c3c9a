"""The manual, held against the product."""

import re
from pathlib import Path

import pytest

from generator import build
from generator.cli import COMMANDS, bagkit
from generator.kit import load, named_blocks
from generator.pack.model import Game
from tests.support import pdf_text, write

PROJECT = Path(__file__).parent.parent
PAGES = {path.name: path.read_text(encoding="utf-8") for path in [PROJECT / "README.md", *PROJECT.glob("docs/*.md")]}


def examples(page):
    return re.findall(r"```(?:yaml|markdown)\n(.*?)```", PAGES[page], re.DOTALL)


@pytest.mark.parametrize(("count", "printed"), [(5, "fires with Attack 4"), (11, "Sung in the taverns")])
def test_the_first_game_and_its_additions_build_with_nothing_to_report(tmp_path, count, printed):
    named = (re.fullmatch(r"(?:# |<!-- )(\S+\.\w+)(?: -->)?\n(.*)", text, re.DOTALL) for text in examples("pack.md"))
    files = dict([(match[1], match[0]) for match in named if match][:count])
    kit = build(write(tmp_path / "ferry", files), tmp_path / "kit")
    assert (len(files), kit.findings) == (count, [])
    assert printed in pdf_text(kit.folder / "booklet.pdf")


def test_the_house_rule_builds(tmp_path):
    (text,) = (text for text in examples("pack.md") if "heavier-wagons" in text)
    kit = build(write(tmp_path / "heavier", {"pack.yaml": text}), tmp_path / "kit", only="booklet")
    assert "Battlewagon 5 2 4 2" in pdf_text(kit.folder / "booklet.pdf")


def test_every_key_and_block_is_documented():
    schema = Game.model_json_schema()
    keys = {key for model in (schema, *schema["$defs"].values()) for key in model.get("properties", ())}
    blocks = {name for pack in ("ogre-2300", "ogre-campaign") for name in named_blocks(load(pack))}
    text = (
        PAGES["pack.md"]
        + PAGES["counters.md"]
        + PAGES["examples.md"]
        + PAGES["combat.md"]
        + PAGES["classic.md"]
        + PAGES["effects.md"]
        + PAGES["ogre-2300.md"]
        + PAGES["ogre-campaign.md"]
    )
    in_code = set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL))))
    assert (keys | blocks) - in_code == set()


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_documented(name):
    options = [option for parameter in bagkit.get_command(None, name).params for option in parameter.opts]
    assert [option for option in options if option[:2] == "--" and option not in PAGES["commands.md"]] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    folder = PROJECT if page == "README.md" else PROJECT / "docs"
    prose = re.sub(r"```.*?```|`[^`]+`", "x", PAGES[page], flags=re.DOTALL)
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        assert (folder / file).exists(), file
        headings = re.findall(r"^#+ (.*)", PAGES.get(Path(file).name or page, ""), re.MULTILINE)
        assert not heading or heading in {re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings}
