"""Changes to effects and ramming are told, and reprint nothing."""

from copy import deepcopy

from generator import diff, load
from generator.workflows.changes.differences import compare_values
from generator.workflows.changes.narrator import narrate
from tests.support import edit


def test_a_change_to_what_no_page_prints(orks, orks_kit):
    edit(orks / "rules.yaml", "{set: move, to: move}", "{set: move, to: 6}")
    found = diff(orks_kit, orks)
    told = {line.subject: line.text for line in found.lines}
    assert told.keys() == {"Red paint job (Buggy)"}
    assert "to 6" in told["Red paint job (Buggy)"]
    assert (found.reprint, found.errata, found.patch()) == ([], [], None)


def test_a_change_to_ramming_reprints_the_card_that_gives_it(orks, orks_kit):
    edit(orks / "rules.yaml", "battlewagon: 2,", "battlewagon: 3,")
    found = diff(orks_kit, orks)
    assert [(line.subject, line.text) for line in found.lines] == [("Ramming", "treads for Battlewagon 2 -> 3")]
    assert found.reprint == ["card-doom_tracks"]


def test_a_manifest_from_before_effects_gets_one_line():
    new = load("orks-and-ogre").values
    old = deepcopy(new)
    entries = [*old["rules"].values(), *old["score"]["events"].values()]
    for entry in (*entries, *(row for rule in old["rules"].values() for row in rule["roll"])):
        for key in ("effects", "optional", "when", "if", "do"):
            entry.pop(key, None)
    (line,) = narrate(old, new, compare_values(old, new))
    assert line.text == f"effects added to {len(entries)} rules and score events"
