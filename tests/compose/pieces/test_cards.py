from generator import build
from tests.measure import objects, pieces, printed
from tests.support import edit, manifest, write


def test_a_record_too_large_for_one_card_goes_on_to_another(outpost, tmp_path):
    edit(outpost / "records.yaml", "total: 16", "total: 400")
    edit(outpost / "records.yaml", "16-9", "400-9")
    edit(outpost / "records.yaml", "count: 3", "count: 23")
    kit = build(outpost, tmp_path / "kit")
    cards = pieces(manifest(kit.folder), kind="card", of="colossus")
    assert kit.findings == []
    assert [card["id"] for card in cards] == ["record-colossus", "record-colossus.2"]
    assert "2 of 2" in " ".join(printed(kit.folder, cards[1]))
    found = [r for card in cards for r in objects(kit.folder / "cards.pdf", card["page"], "rect", card["box_mm"])]
    assert sum(r["stroke"] and 4 <= r["mm"][2] < 5 for r in found) == 400 + 23 + 2


def test_each_big_unit_in_play_has_a_card_with_its_letter(outpost, tmp_path):
    edit(outpost / "scenarios/hold-the-pass.yaml", "colossus: 1", "colossus: 2")
    kit = build(outpost, tmp_path / "kit").folder
    assert [printed(kit, card)[:2] for card in pieces(manifest(kit), kind="card", of="colossus")] == [
        ["Colossus", "A"],
        ["Colossus", "B"],
    ]
    assert [printed(kit, face)[-1] for face in pieces(manifest(kit), kind="counter", of="colossus", face="front")] == [
        "A",
        "B",
    ]


def test_a_card_of_blocks_repeats_and_its_track_holds_a_counter(outpost, tmp_path):
    cards = """
        cards:
          log:
            title: "{{ each.name }}"
            each: records.colossus.systems
            blocks:
              - track: {name: Heat, first: 0, last: "{{ each.attack }}"}
              - boxes: {name: Shots, count: "{{ each.count * 2 }}"}
              - blanks: {labels: [Turn, Target], rows: 2}
        """
    kit = build(write(outpost, {"cards.yaml": cards}), tmp_path / "kit", counter_size=19).folder
    (card,) = pieces(manifest(kit), id="card-log-lance")
    sizes = [r["mm"][2:] for r in objects(kit / "cards.pdf", card["page"], "rect", card["box_mm"]) if r["stroke"]]
    assert sum(19 <= min(size) <= max(size) < 25 for size in sizes) == 7
    assert sum(max(size) < 5 for size in sizes) == 4
    assert {"Lance", "Heat", "Shots", "Turn", "Target"} <= set(printed(kit, card))
    assert pieces(manifest(kit), id="card-log-burner")
