import json
import shutil
import sys

import pytest

from generator.workflows.watch import redraw as redraw_module
from generator.workflows.watch.preview import Preview
from generator.workflows.watch.redraw import redraw
from tests.support import edit, write
from tests.watching import marks, until, watching

TANKS = {"tank-1", "tank-2", "tank-3"}


def changed_counters(state):
    return {item["id"] for item in state["sections"]["counters"]["items"] if item.get("mark") == "changed"}


def tanks_changed(state):
    return changed_counters(state) == TANKS


class Recording(Preview):
    states = ()

    def show(self, *arguments):
        super().show(*arguments)
        self.states = [*self.states, json.loads(self.next_state(b"", 0))]


@pytest.fixture
def preview(outpost):
    preview = Recording()
    redraw(outpost, preview)
    return preview


def test_counters_go_out_before_the_rest_is_drawn(outpost, preview):
    edit(outpost / "roster.yaml", "attack: 5", "attack: 6")
    assert redraw(outpost, preview).summary.startswith("Changed: 3 counters, ")
    early, whole = preview.states[-2:]
    assert (early["status"], set(marks(early))) == ("drawing", TANKS)
    assert (whole["status"], changed_counters(whole)) == ("ready", TANKS)
    assert any(id_.startswith("page-") for id_ in marks(whole))


def test_marks_add_up_and_an_undo_clears_its_own(outpost, preview):
    for old, new, expected in [
        ("attack: 5", "attack: 6", TANKS),
        ("move: 4/2", "move: 4/3", TANKS | {"skimmer-1", "skimmer-2"}),
        ("attack: 6", "attack: 5  # as it was", {"skimmer-1", "skimmer-2"}),
    ]:
        edit(outpost / "roster.yaml", old, new)
        redraw(outpost, preview)
        assert changed_counters(preview.states[-1]) == expected


def test_pieces_that_come_and_go_are_told(outpost, preview):
    edit(outpost / "scenarios" / "hold-the-pass.yaml", "skimmer: 2, tank: 3", "skimmer: 3, tank: 2")
    redraw(outpost, preview)
    assert marks(preview.states[-1])["skimmer-3"] == "new"
    assert preview.states[-1]["sections"]["counters"]["removed"] == ["Siege Tank C"]


def test_a_late_error_takes_back_the_early_counters(outpost, preview):
    edit(outpost / "roster.yaml", "attack: 5", "attack: 6")
    edit(outpost / "booklet" / "10-orders.md", "units.tank", "units.tnak")
    redraw(outpost, preview)
    assert (preview.states[-1]["status"], marks(preview.states[-1])) == ("broken", {})


def test_a_fault_in_bagkit_is_shown_and_not_raised(outpost, preview, monkeypatch):
    monkeypatch.setattr(redraw_module, "lay_out", lambda *_: 1 / 0)
    redraw(outpost, preview)
    assert "ZeroDivisionError" in preview.states[-1]["findings"][0]["message"]


def test_follows_saves_by_rename_again_and_again(outpost):
    roster, original = outpost / "roster.yaml", (outpost / "roster.yaml").read_text()
    with watching(outpost) as (preview, _):
        until(preview, "ready")
        write(outpost, {".roster.yaml.new": original.replace("attack: 5", "attack: 6")})
        (outpost / ".roster.yaml.new").replace(roster)
        until(preview, "ready", tanks_changed)
        roster.rename(outpost / "roster.yaml~")
        roster.write_text(original)
        (outpost / "roster.yaml~").unlink()
        until(preview, "ready", lambda state: not marks(state))


def test_a_pack_that_starts_broken_appears_once_its_parent_is_mended(outpost, tmp_path):
    variant = write(tmp_path / "variant", {"pack.yaml": "id: variant\ntitle: Variant\nextends: ../outpost\n"})
    edit(outpost / "pack.yaml", "title: Outpost", "title: [Outpost")
    with watching(variant) as (preview, _):
        assert until(preview, "broken")["findings"][0]["code"] == "yaml-syntax"
        edit(outpost / "pack.yaml", "title: [Outpost", "title: Outpost")
        assert until(preview, "ready")["title"] == "Variant"
        edit(outpost / "roster.yaml", "attack: 5", "attack: 6")
        until(preview, "ready", tanks_changed)


def test_outlives_its_folder_being_replaced(outpost, tmp_path):
    spare = shutil.copytree(outpost, tmp_path / "spare")
    with watching(outpost) as (preview, _):
        until(preview, "ready")
        shutil.rmtree(outpost)
        until(preview, "broken", lambda state: state["findings"][0]["code"] == "unknown-pack")
        spare.rename(outpost)
        until(preview, "ready")
        edit(outpost / "roster.yaml", "attack: 5", "attack: 6")
        until(preview, "ready", tanks_changed)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not allow such a name")
def test_outlives_a_file_name_that_is_not_utf8(outpost):
    with watching(outpost) as (preview, _):
        until(preview, "ready")
        (outpost / "caf\udce9.txt").touch()
        edit(outpost / "roster.yaml", "attack: 5", "attack: 6")
        until(preview, "ready", tanks_changed)
        edit(outpost / "roster.yaml", "attack: 6", "attack: 5")
        until(preview, "ready", lambda state: not marks(state))
