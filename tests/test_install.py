"""The wheel, in a new environment and an empty folder."""

import ast
import os
import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PROJECT = Path(__file__).parent.parent


def test_the_wheel_builds_the_whole_kit_under_the_c_locale(tmp_path, orks_kit):
    home, empty = tmp_path / "mes jeux é", tmp_path / "dossier vide à moi"
    empty.mkdir()
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=PROJECT, check=True)
    venv.create(home)
    folders = sysconfig.get_paths("venv", vars={"base": home})
    python = next(Path(folders["scripts"]).glob("python*"))
    install = ["--python", python, "install", "--quiet", "--no-index", "--no-deps", *tmp_path.glob("*.whl")]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    # The dependencies are borrowed from this environment, so the test needs no network. bagkit itself is not.
    Path(folders["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "LC_"))}
    environment |= {"LC_ALL": "C"}

    def run(*command):
        return subprocess.run(command, cwd=empty, env=environment, check=True, capture_output=True)

    where = run(python, "-c", "from generator.base.bundled import CONTENT; print(CONTENT)").stdout
    assert os.fsdecode(where).startswith(str(home))
    assert run(Path(folders["scripts"], "bagkit"), "build").stderr == b""
    for name in ("manifest.json", "booklet.pdf", "counters.pdf", "svg/map-field.svg"):
        assert (empty / "build/orks-and-ogre" / name).read_bytes() == (orks_kit / name).read_bytes()


def test_every_import_is_a_declared_dependency():
    required = (Requirement(line) for line in metadata.requires("bagkit"))
    # pydantic pins its own core, and Jinja brings MarkupSafe.
    declared = {canonicalize_name(r.name) for r in required if not r.marker} | {"pydantic-core", "markupsafe"}
    imported = set()
    for file in (PROJECT / "generator").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                imported |= {(getattr(node, "module", None) or name.name).split(".")[0] for name in node.names}
    providers = metadata.packages_distributions()
    outside = imported - sys.stdlib_module_names - {"generator"}
    assert {name for name in outside if not declared & set(map(canonicalize_name, providers[name]))} == set()
