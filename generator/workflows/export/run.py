"""The steps of an export."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from generator.base.findings import Finding
from generator.base.settings import SettingError
from generator.kit import lay_out, open_pack, settings_for
from generator.pack.load import PackName
from generator.press.output.disk import read_if_there, replace_files
from generator.press.output.guard import NOT_AS_MADE, Replaceable
from generator.workflows.export.describe import describe_table
from generator.workflows.export.pictures import check_base_url, named_by_content
from generator.workflows.export.tts import PICTURES, is_exported_save, tts_files
from generator.workflows.export.vassal import is_exported_module, vassal_files

_OWN_PICTURE = re.compile(r"[0-9a-f]{16}\.(png|pdf)")


class Export(NamedTuple):
    folder: Path
    files: list[str]
    findings: list[Finding]


def export(pack: PackName, target: str, out: Path | None = None, base_url: str | None = None) -> Export:
    """`target` is vassal or tts. `base_url` is where the export's folder will be hosted."""
    if base_url and target != "tts":
        raise SettingError("--base-url is for --to tts; a VASSAL module holds its own pictures")
    check_base_url(base_url)
    loaded = open_pack(pack)
    layout, findings = lay_out(loaded, settings_for(loaded, {"ink": "color", "backs": "duplex"}))
    folder, table = out or Path("build", f"{loaded.id}-{target}"), describe_table(layout)
    if target == "vassal":
        files, stale = vassal_files(table), []
    else:
        # The program's own saves have a path as it is, with its spaces and accents.
        home = base_url.rstrip("/") if base_url else unquote(folder.resolve().as_uri())
        files = tts_files(table, f"{home}/{PICTURES}/")
        stale = _unused_pictures(folder, files)
    replace_files(folder, files, stale, over=Replaceable(_is_as_exported, NOT_AS_MADE))
    return Export(folder, list(files), findings)


def _is_as_exported(file: Path) -> bool:
    if file.suffix == ".vmod":
        return is_exported_module(file)
    if file.suffix == ".json":
        return is_exported_save(file.read_bytes())
    return file.name == named_by_content(file.read_bytes(), file.suffix[1:])


def _unused_pictures(folder: Path, files: Collection[str]) -> list[str]:
    """Of earlier exports. A save that stays, of another game or a scenario that has gone, keeps its pictures."""
    earlier = {file.name for file in (folder / PICTURES).glob("*") if _OWN_PICTURE.fullmatch(file.name)}
    unused = {name for name in earlier if f"{PICTURES}/{name}" not in files}
    for save in folder.glob("*.json"):
        if unused and save.name not in files:
            text = (read_if_there(save) or b"").decode(errors="replace")
            unused -= {found[0] for found in _OWN_PICTURE.finditer(text)}
    return sorted(f"{PICTURES}/{name}" for name in unused)
