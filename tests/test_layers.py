"""What import-linter cannot see: an import that works only after another, or one that is hidden from it."""

import re
import subprocess
import sys
from pathlib import Path

import generator

PACKAGE = Path(generator.__file__).parent
SOURCES = sorted(PACKAGE.rglob("*.py"))

# Only a module's own layer is forgotten before it is imported, which keeps this quick.
# That hides nothing, since import-linter proves that the layers below never import it.
IMPORT_EACH = """
import importlib, sys
for name in sys.argv[1:]:
    layer = name.split(".")[:2]
    for loaded in [module for module in sys.modules if module.split(".")[:2] == layer]:
        del sys.modules[loaded]
    try:
        importlib.import_module(name)
    except Exception as problem:
        print(name, repr(problem))
"""


def test_every_module_imports_on_its_own():
    paths = [file.relative_to(PACKAGE.parent).with_suffix("") for file in SOURCES if file.stem != "__main__"]
    names = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    assert "generator.kit" in names
    done = subprocess.run(
        [sys.executable, "-c", IMPORT_EACH, *names], cwd=PACKAGE.parent, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr, done.returncode) == ("", "", 0)


def test_only_the_public_api_and_the_commands_are_imported_by_name():
    by_name = [file for file in SOURCES if re.search("import_module|__import__", file.read_text(encoding="utf-8"))]
    assert by_name == [PACKAGE / "__init__.py", PACKAGE / "cli" / "__init__.py"]


def test_building_the_orks_kit_imports_nothing_that_it_does_not_use(tmp_path):
    script = "import sys; from generator.cli import bagkit; bagkit(standalone_mode=False); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script, "build", "--out", tmp_path], capture_output=True, check=True)
    loaded = set(done.stdout.decode().split())
    assert "generator.graphics.writers.svg" in loaded
    libraries = {"brotli", "fontTools", "pypdfium2", "rapidfuzz", "resvg_py", "uniseg", "watchfiles", "xlfmt"}
    ours = ("play.bots", "graphics.art.raster", "graphics.art.rendered", "pack.spreadsheets", "systems.campaign")
    assert loaded & {*libraries, "generator.workflows", *(f"generator.{name}" for name in ours)} == set()
