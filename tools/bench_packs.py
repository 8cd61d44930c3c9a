"""The packs that the benchmarks build."""

import re
import shutil
import subprocess
from pathlib import Path

KINDS = ("armor", "hover", "artillery", "transport")
BRANCHES = ("infantry", "cavalry", "armor", "artillery", "engineer")
SIZES = ("regiment", "brigade", "division")
SIDES = 'sides:\n  blue: {name: Blue, color: "#1f4a73"}\n  red: {name: Red, color: "#ea9999"}\n'
STATS_AND_FACE = """\
stats:
  power: {name: Power}
  morale: {name: Morale}
faces:
  line:
    left: "{{ this.name }}"
    middle: symbol
    right: "{{ this.morale }}"
    bottom: "{{ this.power }}-{{ this.move }}"
"""
AS_YAML = "  {}: {{name: {}, side: {}, kind: {}, size: {}, power: {}, morale: {}, move: {}, back: {{power: {}}}}}"
WIDE_MAP = """
id: wide
title: Wide
terrain:
  woods: {name: Woods, art: forest}
  hills: {name: Hills, art: hills}
  sea: {name: Sea, art: water, line: shore}
  road: {name: Road, line: road}
maps:
  wide:
    name: Wide
    columns: 30
    rows: 30
    hexes:
      woods: [0401-0420, 0501-0520, 0601-0615, 1510-1525, 1610-1625, 1710-1725, 2201-2220, 2301-2320]
      sea: [0129-3029, 0130-3030]
    routes: {road: [[0105-3005], [1001-1028], [0120-3010]]}
    zones: {north: {rows: 1-4}}
    scenery: [grass]
"""


def write_packs(bagkit: str) -> None:
    """All of them, in the current folder."""
    for name, template in (("small", "game"), ("classic", "classic")):
        subprocess.run([bagkit, "new", name, "--template", template], check=True, capture_output=True)
    raise_an_attack(shutil.copytree(Path("small"), Path("small-edited")))
    shutil.copytree(Path(__file__).resolve().parents[1] / "content/orks-and-ogre", "orks-copy")
    write_war(Path("large"))
    write_war(Path("large-edited"), attack=2)
    for counters in (100, 1000, 10_000):
        write_fleet(Path(f"fleet-{counters}"), counters, counters * 8 // 100)
    for kind in ("csv", "yaml"):
        write_army(Path(f"army-{kind}"), 1000, f"roster.{kind}")
    _written(Path("wide"), {"pack.yaml": WIDE_MAP})


def raise_an_attack(pack: Path, unit: str = "") -> int:
    """That of this unit, or of the first, goes up by one, and from 9 to 1. Gives the new figure."""
    roster = pack / "roster.yaml"
    text = roster.read_text(encoding="utf-8")
    figure = re.search(rf"(?ms)^  {unit or '[a-z_]+'}:.*?\battack: ([0-9])", text)
    assert figure
    attack = int(figure[1]) % 9 + 1
    roster.write_text(f"{text[: figure.start(1)]}{attack}{text[figure.end(1) :]}", encoding="utf-8")
    return attack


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
        "pack.yaml": f"id: fleet\ntitle: Fleet\n{SIDES}",
        "roster.yaml": "units:\n" + "".join(units),
        "records.yaml": "records:\n" + "".join(records),
        "maps/sea.yaml": "name: Sea\ncolumns: 15\nrows: 22\n",
    }
    return _written(folder, files)


def write_army(folder: Path, counters: int, roster: str) -> Path:
    """Two-sided counters with symbols, all different, and nothing else. `roster` is roster.csv or roster.yaml."""
    rows = [
        {
            "id": f"unit_{n}",
            "name": n + 1,
            "side": ("blue", "red")[n % 2],
            "kind": BRANCHES[n % 5],
            "size": SIZES[n % 3],
            "power": n % 9 + 2,
            "morale": n % 4 + 1,
            "move": n % 7 + 1,
            "back.power": n % 9 // 2 + 1,
        }
        for n in range(counters)
    ]
    kinds = "".join(f"  {branch}: {{name: {branch.title()}, symbol: {branch}, face: line}}\n" for branch in BRANCHES)
    files = {"pack.yaml": f"id: army\ntitle: Army\n{SIDES}{STATS_AND_FACE}kinds:\n{kinds}"}
    if roster.endswith(".csv"):
        files["pack.yaml"] += f"spreadsheets: {{units: {roster}}}\n"
        lines = [",".join(rows[0]), *(",".join(map(str, row.values())) for row in rows)]
    else:
        lines = ["units:", *(AS_YAML.format(*row.values()) for row in rows)]
    return _written(folder, files | {roster: "\n".join(lines) + "\n"})


def write_war(folder: Path, units: int = 400, scenarios: int = 30, cards: int = 500, attack: int = 1) -> Path:
    """A large game with a booklet. Each scenario has its share of the units. `attack` is the first unit's, to edit."""
    roster = (
        f"  unit_{n}: {{name: Unit {n}, side: {('blue', 'red')[n % 2]}, kind: {KINDS[n // 2 % 4]}, "
        f"attack: {n % 9 + 1 if n else attack}, range: {n % 4 + 1}, defense: {n % 5 + 1}, move: {n % 7 + 1}}}\n"
        for n in range(units)
    )
    deck = (
        f"  event_{n}:\n    title: Event {n}\n    subtitle: Play at once\n    blocks:\n"
        f'      - text: "**{{{{ units.unit_{n % units}.name }}}}** fires again, at Attack '
        f'{{{{ units.unit_{n % units}.attack }}}}. Then discard this card."\n'
        for n in range(cards)
    )
    files = {
        "pack.yaml": f"id: war\ntitle: War\nextends: ogre-base\n{SIDES}",
        "roster.yaml": "units:\n" + "".join(roster),
        "cards.yaml": "cards:\n" + "".join(deck),
        "maps/plain.yaml": "name: Plain\ncolumns: 15\nrows: 22\nzones: {blue: {rows: 1-4}, red: {rows: 19-22}}\n",
        "booklet/rules.md": "# Units\n\n{{ roster_table() }}\n\n# Scenarios\n\n{{ scenarios() }}\n",
    }
    for number in range(scenarios):
        lines = [f"name: Battle {number}", "map: plain", "turns: 8", "forces:"]
        for first, side in enumerate(("blue", "red")):
            force = ", ".join(f"unit_{n}: 2" for n in range(first, units, 2)[number::scenarios])
            lines.append(f"  {side}: {{setup: {side}, units: {{{force}}}}}")
        lines.append("victory: [{side: blue, eliminate: red}, {side: red, eliminate: blue}]")
        files[f"scenarios/battle-{number}.yaml"] = "\n".join(lines) + "\n"
    return _written(folder, files)


def _written(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder
