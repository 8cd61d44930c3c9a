"""The values in another release's manifest -> the same game, as this release would write it."""

import hashlib
import re
from collections.abc import Mapping
from typing import Any

from generator.base.findings import PackError
from generator.pack.assets import Asset
from generator.pack.from_values import game_from
from generator.pack.pack import values_of

_PLURAL = re.compile(r"(\{\{[^{}]{1,300}?) \| plural\('([a-z ]+)'\) \}\}")
_AS_STORED = r"\1 }} \2"


def migrated(values: dict[str, Any], today: dict[str, Any]) -> dict[str, Any]:
    """`today` are the values that they are to be compared with.

    Reading and writing them again fills in the keys that have been added since, and respells the rest.
    """
    values = dict(_with_plurals(values, today))
    try:
        return values_of(game_from(values)) | {key: values[key] for key in ("booklet", "files") if key in values}
    except PackError:
        return values


def _with_plurals(old: Any, today: Any) -> Any:
    """Release 1.0.0 stored `{{ n | plural('boxes') }}` as `{{ n }} boxes`, so only today's text can tell them apart."""
    if isinstance(old, dict) and isinstance(today, dict):
        return {key: _with_plurals(value, today.get(key)) for key, value in old.items()}
    if isinstance(old, list) and isinstance(today, list) and len(old) == len(today):
        return list(map(_with_plurals, old, today))
    if isinstance(old, str) and isinstance(today, str):
        if old == _PLURAL.sub(_AS_STORED, today):
            return today
        for asked in _PLURAL.finditer(today):
            old = old.replace(asked.expand(_AS_STORED), asked[0])
    return old


def has_outline(manifest: Mapping[str, Any]) -> bool:
    """The earliest manifests list only a booklet's paragraphs, which is too little to correct it by."""
    return "outline" in manifest


def outline_of(manifest: Mapping[str, Any]) -> list[dict[str, Any]]:
    """As much of it as the manifest has."""
    entries = list(manifest.get("outline") or manifest["booklet"])
    on_the_cover = [entry for entry in entries if entry["page"] == 1 and not entry.get("picture")]
    if entries and on_the_cover == entries[:1]:
        entries[:1] = [entries[0] | {"text": text} for text in _cover_texts(entries[0]["text"], manifest["values"])]
    return entries


def _cover_texts(words: str, values: Mapping[str, Any]) -> list[str]:
    """Earlier manifests have the title, the subtitle and the blurb as one passage."""
    texts = []
    for key in ("title", "subtitle"):
        text = " ".join(str(values.get(key) or "").split())
        if not words.startswith(f"{text} "):
            break
        texts.append(text)
        words = words.removeprefix(f"{text} ")
    return [*texts, words]


def with_todays_hashes(values: dict[str, Any], assets: Mapping[str, Asset]) -> dict[str, Any]:
    """Release 1.0.0 hashed a picture's metadata too, so only today's file can tell that it is the same picture."""
    if not isinstance(files := values.get("files"), dict):
        return values
    same = {name: asset.digest for name, asset in assets.items() if files.get(name) == _whole_hash(asset)}
    return values | {"files": files | same}


def _whole_hash(asset: Asset) -> str:
    is_text = asset.source.path.suffix.lower() == ".svg"
    return hashlib.sha256(asset.data.replace(b"\r\n", b"\n") if is_text else asset.data).hexdigest()[:16]
