"""A release's page of play: one file, which has the engine's own source and runs it under Pyodide."""

from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path

from generator.base.settings import SettingError
from generator.compose.artwork import Artwork
from generator.game.playable import why_unplayable
from generator.workflows.playtest.choices import fielded_ids
from generator.workflows.web import import_map, render, scripts

PLAY_PAGE = "play/index.html"
PYODIDE_VERSION = "314.0.8"
_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_PYODIDE_NOTICE = """These files are Pyodide, unchanged. It is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/,
and its source is at https://github.com/pyodide/pyodide. It holds Python, under the Python Software Foundation License.
"""


def read_runtime(folder: str | None) -> dict[str, bytes]:
    """Only the files that the page loads, by their paths in the release."""
    if folder is None:
        return {}
    if missing := [name for name in _RUNTIME if not Path(folder, name).is_file()]:
        raise SettingError(f"--pyodide needs a copy of Pyodide {PYODIDE_VERSION}, and {folder} has no {missing[0]}")
    files = {name: Path(folder, name).read_bytes() for name in _RUNTIME} | {"NOTICE.txt": _PYODIDE_NOTICE.encode()}
    return {f"play/pyodide/{name}": data for name, data in files.items()}


def why_no_page(artwork: Artwork) -> str | None:
    pack, withheld = artwork.scope.prose.pack, artwork.scope.withheld
    game, fielded = pack.game, fielded_ids(pack.game)
    if not (game.scenarios and game.combat) or why_unplayable(game, fielded):
        return "bagkit cannot play this game"
    if withheld & {("combat",), *(("records", id_) for id_ in fielded)}:
        return "it would show base-game aids; --base-game allows that"
    return None


def play_files(
    artwork: Artwork, rendered: Mapping[str, str], runtime: dict[str, bytes], booklet: str
) -> dict[str, bytes]:
    """`rendered` has the path of each card's picture that the release has already, by its drawing's digest."""
    # A release with no such page need not wait for these.
    from generator.play import session
    from generator.workflows.play_page.contents import play_contents
    from generator.workflows.play_page.studies import strategy_for
    from generator.workflows.web_box import GameBox

    pack = artwork.scope.prose.pack
    box = GameBox(artwork.style, artwork.scope, artwork.cards, {id_: ways[0] for id_, ways in artwork.maps.items()})
    box.addresses = {digest: f"../{path}" for digest, path in rendered.items()}
    aids: dict[str, list[str]] = {}
    for card in artwork.cards:
        if card.role == "aid":
            aids.setdefault(card.of, []).append(box.picture(card.front.drawing))
    page, battles, faces = play_contents(box, aids)
    for id_, battle in battles.items():
        box.add_faces(faces[id_])
        battle["strategy"] = strategy_for(pack, battle["rulebook"])
    package = Path(session.__file__).parent
    engine = {
        "pyodide": "pyodide/" if runtime else _CDN,
        "worker": scripts("play")["scripts/play/worker.js"].decode(),
        "sources": {
            f"generator/play/{file.relative_to(package).as_posix()}": file.read_text(encoding="utf-8")
            for file in sorted(package.rglob("*.py"))
        },
        "battles": battles,
    }
    page |= {"booklet": f"../{booklet}" if artwork.booklet else None, "engine": engine}
    values = {"pack": pack, "page": page, "stylesheet": "../style/play.css", "modules": import_map("table", "play")}
    terms = distribution("bagkit").read_text("licenses/LICENSE") or ""
    return {PLAY_PAGE: render("play.html.j2", **values), "play/LICENSE-bagkit.txt": terms.encode(), **runtime}
