"""Packs to test with, and ways to run bagkit on them and read what it prints."""

import json
import shutil
from pathlib import Path
from textwrap import dedent

import pypdfium2
from click.testing import CliRunner

from generator.base.bundled import CONTENT
from generator.cli import bagkit

OUTPOST = Path(__file__).parent / "packs" / "outpost"
FORD = OUTPOST.parent / "ford"
FRONT = OUTPOST.parent / "front"
ORKS = CONTENT / "orks-and-ogre"
POINTS_PER_MM = 72 / 25.4
# About the least that can be printed, exported and played.
TINY = {
    "pack.yaml": """
        id: p
        title: P
        version: "1.0"
        extends: ogre-base
        sides:
          a: {name: Red, color: "#8a2d24"}
          b: {name: Blue, color: "#a9bfd0"}
        """,
    "maps/m.yaml": "{name: M, columns: 4, rows: 5, zones: {north: {rows: 1-2}, south: {rows: 5}}}",
    "scenarios/s.yaml": """
        name: S
        map: m
        turns: 8
        forces:
          a: {enters: south, units: {heavy_tank: 4}}
          b: {setup: north, units: {heavy_tank: 3, command_post: 1}}
        victory: [{side: a, destroy: command_post}, {side: b, survive: command_post}]
        """,
}


def write(folder, files):
    """Writes {relative path: text or bytes} under a folder, and returns the folder."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder


def copy_pack(source, folder):
    return Path(shutil.copytree(source, folder))


def edit(file, old, new):
    """Replaces the first `old`, which must be there, and returns the number of its line."""
    text = file.read_text(encoding="utf-8")
    assert old in text, f"{file.name} has no {old!r}"
    file.write_text(text.replace(old, new, 1), encoding="utf-8", newline="\n")
    return text[: text.index(old)].count("\n") + 1


def run(*arguments):
    """Runs a command in this process. An exception that would be a traceback fails the test."""
    return CliRunner().invoke(bagkit, [str(argument) for argument in arguments], catch_exceptions=False)


def manifest(kit_folder):
    return json.loads((kit_folder / "manifest.json").read_bytes())


def page_texts(pdf):
    """The text of each page, with single spaces."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def pdf_text(pdf):
    return " ".join(page_texts(pdf))
