"""The packs that the counter benchmarks build."""

from pathlib import Path

KINDS = ("armor", "hover", "artillery", "transport")


def write_fleet(folder: Path, counters: int, cards: int) -> Path:
    """Every counter and every record card differs from the others. There is a 15 x 22 map, and no booklet."""
    units = (
        f"  ship_{n}: {{name: Ship {n}, side: {('blue', 'red')[n % 2]}, kind: {KINDS[n % 4]}, "
        f"attack: {n % 9 + 1}, range: {n % 4 + 1}, defense: {n % 5 + 1}, move: {n % 7 + 1}}}\n"
        for n in range(counters - cards)
    )
    records = (
        f"  cruiser_{n}:\n    name: Cruiser {n}\n    side: blue\n    systems:\n"
        f"      guns: {{name: Guns, attack: {6 + n % 4}, range: {8 + n % 6}, defense: {2 + n % 5}, count: 4}}\n"
        "    track:\n      name: Hull\n      total: 40\n"
        "      bands: [{left: 40-21, move: 2}, {left: 20-1, move: 1}, {left: 0, move: 0}]\n"
        for n in range(cards)
    )
    files = {
        "pack.yaml": "id: fleet\ntitle: Fleet\nsides:\n"
        '  blue: {name: Blue, color: "#1f4a73"}\n  red: {name: Red, color: "#ea9999"}\n',
        "roster.yaml": "units:\n" + "".join(units),
        "records.yaml": "records:\n" + "".join(records),
        "maps/sea.yaml": "name: Sea\ncolumns: 15\nrows: 22\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder
